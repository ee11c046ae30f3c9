package kataref;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Holds one scenario's objects, and performs instructions on them. */
final class Workbench {

  private final Submission submission;
  private final Watch watch;
  private final Printed printed;
  private final Map<Object, Held> objects = new HashMap<>();
  private final Invoker invoker;
  private final MemberAccess members;
  private int callsReturned;

  Workbench(Submission submission, Watch watch, Printed printed) {
    this.submission = submission;
    this.watch = watch;
    this.printed = printed;
    invoker = new Invoker(this::held, submission.isModel, !submission.isExtended);
    members = new MemberAccess(submission, invoker);
  }

  Object perform(List<?> instruction) {
    callsReturned = 0;
    watch.beginCall();
    try {
      Object result = evaluate(instruction);
      Object value = submission.isExtended
        ? Results.of(result, submission.listed, members::read)
        : Values.toJson(result, 0);
      if (!invoker.takeHasChangedList()) return Collections.singletonMap("value", value);
      Map<String, Object> fields = new HashMap<>(Map.of("hasChangedList", true));
      fields.put("value", value);
      return fields;
    } catch (Exception | LinkageError | AssertionError error) {
      return error instanceof InvocationTargetException
        ? submission.errors.resultOf(error.getCause(), callsReturned)
        : submission.errors.resultOutsideCall(error, callsReturned);
    }
  }

  private Object evaluate(List<?> instruction) throws ReflectiveOperationException {
    Object ref = instruction.size() > 1 ? instruction.get(1) : null;
    Object name = instruction.size() > 2 ? instruction.get(2) : null;
    Object operand = instruction.size() > 3 ? instruction.get(3) : null;
    switch ((String) instruction.get(0)) {
      case "new":
        objects.remove(ref);
        objects.put(
          ref,
          new Held(construct(submission.findClass((String) name), (List<?>) operand), false)
        );
        return null;
      case "call":
        return members.call(object(ref), (String) name, (List<?>) operand);
      case "get":
        return members.read(object(ref), (String) name);
      case "each":
        for (Object value : (List<?>) operand) {
          watch.beginCall();
          members.call(object(ref), (String) name, List.of(value));
          callsReturned++;
        }
        return null;
      case "set":
        members.assign(object(ref), (String) name, operand);
        return null;
      case "double":
        objects.put(ref, new Held(new ScriptedDouble((Map<?, ?>) name), false));
        return null;
      case "calls":
        return ((ScriptedDouble) object(ref)).calls;
      case "write":
        DataFiles.write((String) ref, ((String) name).getBytes(StandardCharsets.UTF_8));
        return null;
      case "read":
        byte[] content = DataFiles.read((String) ref);
        return content == null ? null : new String(content, StandardCharsets.UTF_8);
      case "constant":
        return submission.findConstant((String) ref, (String) name);
      case "cover":
        return Coverage.cover((Integer) ref, (List<?>) name);
      default:
        return evaluateAdded((String) instruction.get(0), ref, (List<?>) name);
    }
  }

  /** What version 2 of the protocol adds. */
  private Object evaluateAdded(String verb, Object first, List<?> second)
    throws ReflectiveOperationException {
    switch (verb) {
      case "apply":
        return apply((String) first, second);
      case "value":
        return untyped(first);
      case "keep":
        objects.put(first, "value".equals(second.get(0)) ? hold(second.get(1)) : resultOf(second));
        return null;
      case "invoke":
        return KeptFunction.call(object(first), held(first).declared, second, invoker);
      case "length":
        return lengthOf(object(first));
      case "sequence":
        Object result = null;
        for (Object part : (List<?>) first) result = evaluate((List<?>) part);
        return result;
      case "listen":
        printed.listen();
        return null;
      default:
        return printed.heard();
    }
  }

  private Object construct(Class<?> type, List<?> args) throws ReflectiveOperationException {
    Object made = invoker.invoke(Members.constructors(type), null, args);
    if (made != Invoker.NONE_FITS) return made;
    throw new Missing(
      type.getSimpleName() + " has no constructor that takes " + invoker.describe(args) + "."
    );
  }

  private Object apply(String name, List<?> args) throws ReflectiveOperationException {
    Class<?> type = submission.findClass(name);
    if (submission.isConstructor(name)) return construct(type, args);
    List<Method> functions = Members.functions(type, submission.namesOf(name));
    boolean isStatic = Modifier.isStatic(functions.get(0).getModifiers());
    if (!isStatic && !objects.containsKey(type)) {
      objects.put(type, new Held(construct(type, List.of()), false));
    }
    Object returned = invoker.invoke(functions, isStatic ? null : objects.get(type).object, args);
    if (returned != Invoker.NONE_FITS) return returned;
    throw Members.missing(type, name + " that takes " + invoker.describe(args));
  }

  private Held resultOf(List<?> instruction) throws ReflectiveOperationException {
    Held held = new Held(evaluate(instruction), false);
    held.declared = invoker.returnedType;
    return held;
  }

  private static int lengthOf(Object value) throws ReflectiveOperationException {
    if (value instanceof CharSequence) return ((CharSequence) value).length();
    if (value instanceof Map) return ((Map<?, ?>) value).size();
    List<Object> items = Values.itemsOf(value, Integer.MAX_VALUE);
    if (items == null) throw Members.missing(value.getClass(), "length");
    return items.size();
  }

  private Held hold(Object value) {
    Object ref = value instanceof Map ? ((Map<?, ?>) value).get("ref") : null;
    return ref == null ? new Held(value, true) : held(ref);
  }

  /** The value in Java's usual type for it. */
  private Object untyped(Object value) throws ReflectiveOperationException {
    try {
      return new Arguments(this::held).convert(value, Object.class);
    } catch (Arguments.Unfit aDouble) {
      throw new Missing("A test double is no value.");
    }
  }

  private Object object(Object ref) throws ReflectiveOperationException {
    Held held = held(ref);
    if (held.isUntyped) held.settle(untyped(held.object));
    if (held.object == null) throw new IsNothing(ref);
    return held.object;
  }

  private Held held(Object ref) {
    if (!objects.containsKey(ref)) throw new Missing("The " + ref + " could not be made.");
    return objects.get(ref);
  }
}
