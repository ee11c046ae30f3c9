package kataref;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Calls whichever of some constructors or methods takes the arguments best. */
final class Invoker {

  /** What `invoke` gives where none takes them. */
  static final Object NONE_FITS = new Object();

  /** What the last method that it called is declared to return. */
  Type returnedType;

  private final Function<Object, Held> objects;
  private final boolean isModel;
  private final boolean watchesLists;
  private boolean hasChangedList;
  /** Why the arguments did not fit, where their types alone would not show it. */
  private String reason;

  Invoker(Function<Object, Held> objects, boolean isModel, boolean watchesLists) {
    this.watchesLists = watchesLists;
    this.isModel = isModel;
    this.objects = objects;
  }

  /** The target is null for constructors and static methods. */
  Object invoke(List<? extends Executable> overloads, Object target, List<?> args)
    throws ReflectiveOperationException {
    reason = null;
    for (int leniency = overloads.size() > 1 ? 0 : 1; leniency <= 2; leniency++) {
      Arguments arguments = new Arguments(objects, leniency == 0, isModel);
      for (Executable called : overloads) {
        List<?> all = leniency < 2 || !called.isVarArgs() ? args : withRestGathered(args, called);
        Object[] fitted = fit(all, called, arguments);
        if (fitted == null || !called.trySetAccessible()) continue;
        if (leniency < 2 && fitted.length > args.size()) continue;
        if (
          fitted.length > all.size() && !addScalaDefaults(fitted, all.size(), called, target)
        ) continue;
        for (int at = 0; at < all.size(); at++) settle(all.get(at), fitted[at]);
        Object before = listsAmong(all, fitted);
        Object returned = called instanceof Method
          ? ((Method) called).invoke(target, fitted)
          : ((Constructor<?>) called).newInstance(fitted);
        returnedType = called instanceof Method ? ((Method) called).getGenericReturnType() : null;
        hasChangedList = !before.equals(listsAmong(all, fitted));
        return returned;
      }
    }
    if (reason != null) throw new Missing(reason);
    return NONE_FITS;
  }

  Object convert(Object value, Type type) throws Arguments.Unfit, ReflectiveOperationException {
    return new Arguments(objects, false, isModel).convert(value, type);
  }

  /** Whether the last call has changed a list that it was given. It tells of that only once. */
  boolean takeHasChangedList() {
    boolean result = hasChangedList;
    hasChangedList = false;
    return result;
  }

  private List<Object> listsAmong(List<?> args, Object[] fitted) throws ReflectiveOperationException {
    List<Object> lists = new ArrayList<>();
    for (int at = 0; watchesLists && at < args.size(); at++) {
      if (args.get(at) instanceof List) lists.add(Values.toJson(fitted[at], 0));
    }
    return lists;
  }

  /** The arguments as the first parameters' types, or null where they do not fit. */
  private Object[] fit(List<?> args, Executable called, Arguments arguments)
    throws ReflectiveOperationException {
    Type[] generic = called.getGenericParameterTypes();
    Type[] types =
      generic.length == called.getParameterCount() ? generic : called.getParameterTypes();
    if (args.size() > types.length) return null;
    Object[] fitted = new Object[types.length];
    try {
      for (int at = 0; at < args.size(); at++) fitted[at] = arguments.convert(
        args.get(at),
        types[at]
      );
    } catch (Arguments.Unfit unfit) {
      if (unfit.getMessage() != null) reason = unfit.getMessage();
      return null;
    }
    return fitted;
  }

  /** Scala compiles each default argument to a method. */
  private static boolean addScalaDefaults(
    Object[] fitted,
    int given,
    Executable called,
    Object target
  ) throws ReflectiveOperationException {
    String name = called instanceof Method ? called.getName() : "$lessinit$greater";
    for (int at = given; at < fitted.length; at++) {
      List<Method> defaults = Members.methods(
        called.getDeclaringClass(),
        name + "$default$" + (at + 1)
      );
      if (defaults.isEmpty()) return false;
      fitted[at] = defaults.get(0).invoke(target);
    }
    return true;
  }

  private static List<?> withRestGathered(List<?> args, Executable called) {
    int fixed = Math.min(args.size(), called.getParameterCount() - 1);
    List<Object> all = new ArrayList<>(args.subList(0, fixed));
    all.add(args.subList(fixed, args.size()));
    return all;
  }

  /** Later instructions must see what the call does to a list that was kept. */
  private void settle(Object arg, Object fitted) {
    Object ref = arg instanceof Map ? ((Map<?, ?>) arg).get("ref") : null;
    if (ref != null) objects.apply(ref).settle(fitted);
  }

  String describe(List<?> args) throws ReflectiveOperationException {
    List<String> types = new ArrayList<>();
    for (Object arg : args) {
      try {
        Object value = new Arguments(objects).convert(arg, Object.class);
        types.add(value == null ? "null" : value.getClass().getSimpleName());
      } catch (Arguments.Unfit aDouble) {
        types.add("an interface");
      }
    }
    return "(" + String.join(", ", types) + ")";
  }
}
