package kataref;

import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.List;

/** Calls, reads and assigns the members of objects, by the names that a kata has for them. */
final class MemberAccess {

  private final Submission submission;
  private final Invoker invoker;

  MemberAccess(Submission submission, Invoker invoker) {
    this.submission = submission;
    this.invoker = invoker;
  }

  /** One language's getter is another's field, so a call with no arguments falls back on a read. */
  Object call(Object target, String name, List<?> args)
    throws ReflectiveOperationException {
    Object returned = tryCall(target, args, submission.namesOf(name));
    if (returned != Invoker.NONE_FITS) return returned;
    if (args.isEmpty()) return read(target, name);
    throw Members.missing(target.getClass(), name + " that takes " + invoker.describe(args));
  }

  Object read(Object target, String name) throws ReflectiveOperationException {
    List<String> names = submission.namesOf(name);
    Member member = Members.readable(target.getClass(), names);
    if (member instanceof Method) return ((Method) member).invoke(target);
    Field field = (Field) member;
    if (field != null && Members.isPrivateOrConstant(field) && submission.mustBePublic(name)) {
      throw new Missing(
        target.getClass().getSimpleName() + " has no method " + name + ".",
        "The assignment asks for one, and the field " + field.getName() + " does not count."
      );
    }
    Object value = field == null ? tryCall(target, List.of(), names) : field.get(target);
    if (value == Invoker.NONE_FITS) throw Members.missing(target.getClass(), name);
    return value;
  }

  void assign(Object target, String name, Object value)
    throws ReflectiveOperationException {
    List<String> names = submission.namesOf(name);
    for (String one : names) {
      List<String> setters = List.of("set" + one, one.replaceFirst("^is", "set"), one + "_$eq");
      if (tryCall(target, Collections.singletonList(value), setters) != Invoker.NONE_FITS) return;
    }
    Field field = Members.field(target.getClass(), names);
    if (field == null) throw Members.missing(target.getClass(), name);
    try {
      field.set(target, invoker.convert(value, field.getGenericType()));
    } catch (Arguments.Unfit | IllegalAccessException unfit) {
      throw new Missing(target.getClass().getSimpleName() + " has no way to set " + name + ".");
    }
  }

  private Object tryCall(Object target, List<?> args, List<String> names)
    throws ReflectiveOperationException {
    for (String name : names) {
      Object returned = invoker.invoke(Members.methods(target.getClass(), name), target, args);
      if (returned != Invoker.NONE_FITS) return returned;
    }
    return Invoker.NONE_FITS;
  }
}
