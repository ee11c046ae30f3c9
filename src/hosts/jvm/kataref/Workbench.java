package kataref;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Holds one scenario's objects, and performs instructions on them. */
final class Workbench {

  private static final Object NO_SUCH_METHOD = new Object();

  private final Submission submission;
  private final Watch watch;
  private final Map<Object, Object> objects = new HashMap<>();
  private int callsReturned;

  Workbench(Submission submission, Watch watch) {
    this.submission = submission;
    this.watch = watch;
  }

  Object perform(List<?> instruction) {
    callsReturned = 0;
    watch.beginCall();
    try {
      return Collections.singletonMap("value", Values.toJson(evaluate(instruction), 0));
    } catch (Exception | LinkageError error) {
      Throwable thrown = error instanceof InvocationTargetException ? error.getCause() : error;
      return submission.errors.resultOf(thrown, callsReturned);
    }
  }

  private Object evaluate(List<?> instruction) throws ReflectiveOperationException {
    Object ref = instruction.get(1);
    Object name = instruction.size() > 2 ? instruction.get(2) : null;
    Object operand = instruction.size() > 3 ? instruction.get(3) : null;
    switch ((String) instruction.get(0)) {
      case "new":
        objects.remove(ref);
        objects.put(ref, construct(submission.findClass((String) name), (List<?>) operand));
        return null;
      case "call":
        return call(object(ref), (String) name, (List<?>) operand);
      case "each":
        for (Object value : (List<?>) operand) {
          watch.beginCall();
          call(object(ref), (String) name, List.of(value));
          callsReturned++;
        }
        return null;
      case "get":
        return read(object(ref), (String) name);
      case "set":
        assign(object(ref), (String) name, operand);
        return null;
      case "double":
        objects.put(ref, new ScriptedDouble((Map<?, ?>) name));
        return null;
      default:
        return ((ScriptedDouble) object(ref)).calls;
    }
  }

  private Object construct(Class<?> type, List<?> args) throws ReflectiveOperationException {
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      Object[] fitted = fit(withScalaDefaults(type, null, args, constructor), constructor);
      if (fitted != null && constructor.trySetAccessible()) return constructor.newInstance(fitted);
    }
    throw new Missing(
      type.getSimpleName() + " has no constructor that takes " + describe(args) + "."
    );
  }

  /** Scala compiles each default argument to a method. The target is null for a constructor. */
  private static List<?> withScalaDefaults(
    Class<?> type,
    Object target,
    List<?> args,
    Executable called
  ) throws ReflectiveOperationException {
    if (args.size() >= called.getParameterCount()) return args;
    String name = target == null ? "$lessinit$greater" : called.getName();
    List<Object> all = new ArrayList<>(args);
    while (all.size() < called.getParameterCount()) {
      List<Method> defaults = Members.methods(type, name + "$default$" + (all.size() + 1));
      if (defaults.isEmpty()) break;
      all.add(defaults.get(0).invoke(target));
    }
    return all;
  }

  private Object call(Object target, String name, List<?> args)
    throws ReflectiveOperationException {
    Object returned = tryCall(target, args, name);
    if (returned != NO_SUCH_METHOD) return returned;
    throw Members.missing(target.getClass(), name + " that takes " + describe(args));
  }

  /** What is public wins, and then a method over a field. */
  private Object read(Object target, String name) throws ReflectiveOperationException {
    Method getter = null;
    for (String spelling : List.of(
      name,
      "get" + name,
      name.startsWith("is") ? "get" + name.substring(2) : name
    )) {
      for (Method method : Members.methods(target.getClass(), spelling)) {
        if (method.getParameterCount() > 0 || method.getReturnType() == void.class) continue;
        if (!Modifier.isPrivate(method.getModifiers())) return method.invoke(target);
        if (getter == null) getter = method;
      }
    }
    return getter != null
      ? getter.invoke(target)
      : Members.field(target.getClass(), name).get(target);
  }

  private void assign(Object target, String name, Object value)
    throws ReflectiveOperationException {
    String[] setters = { "set" + name, name.replaceFirst("^is", "set"), name + "_$eq" };
    if (tryCall(target, List.of(value), setters) != NO_SUCH_METHOD) return;
    Field field = Members.field(target.getClass(), name);
    Object converted = Values.convert(value, field.getType());
    if (converted == Values.UNFIT) throw new Missing(
      target.getClass().getSimpleName() + " has no way to set " + name + "."
    );
    field.set(target, converted);
  }

  private Object tryCall(Object target, List<?> args, String... names)
    throws ReflectiveOperationException {
    for (String name : names) {
      for (Method method : Members.methods(target.getClass(), name)) {
        Object[] fitted = fit(args, method);
        if (fitted != null) return method.invoke(target, fitted);
      }
      // Only where no overload takes the arguments as they are.
      for (Method method : Members.methods(target.getClass(), name)) {
        Object[] fitted = fit(
          method.isVarArgs()
            ? withRestGathered(args, method)
            : withScalaDefaults(target.getClass(), target, args, method),
          method
        );
        if (fitted != null) return method.invoke(target, fitted);
      }
    }
    return NO_SUCH_METHOD;
  }

  private static List<?> withRestGathered(List<?> args, Method method) {
    int fixed = Math.min(args.size(), method.getParameterCount() - 1);
    List<Object> all = new ArrayList<>(args.subList(0, fixed));
    all.add(args.subList(fixed, args.size()));
    return all;
  }

  /** The arguments as the parameters' types, or null where they do not fit. */
  private Object[] fit(List<?> args, Executable executable) throws ReflectiveOperationException {
    if (executable.getParameterCount() != args.size()) return null;
    Class<?>[] types = executable.getParameterTypes();
    Object[] fitted = new Object[types.length];
    for (int at = 0; at < types.length; at++) {
      Object arg = args.get(at);
      fitted[at] = Values.convert(
        arg instanceof Map ? object(((Map<?, ?>) arg).get("ref")) : arg,
        types[at]
      );
      if (fitted[at] == Values.UNFIT) return null;
    }
    return fitted;
  }

  private Object object(Object ref) {
    if (!objects.containsKey(ref)) throw new Missing("The " + ref + " could not be made.");
    return objects.get(ref);
  }

  private String describe(List<?> args) {
    List<String> types = new ArrayList<>();
    for (Object arg : args) {
      Object value = arg instanceof Map ? object(((Map<?, ?>) arg).get("ref")) : arg;
      types.add(
        value instanceof ScriptedDouble ? "an interface" : value.getClass().getSimpleName()
      );
    }
    return "(" + String.join(", ", types) + ")";
  }
}
