package kataref;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Calls a function that a method has returned, which in Java is an object with one abstract method. */
final class KeptFunction {

  private KeptFunction() {}

  static Object call(Object function, Type declared, List<?> args, Invoker invoker)
    throws ReflectiveOperationException {
    Map<Type, Type> known = new HashMap<>();
    if (declared != null) bind(declared, known);
    Method method = methodOf(function.getClass(), args.size());
    Object[] fitted = new Object[args.size()];
    try {
      for (int at = 0; at < fitted.length; at++) {
        Type type = method.getGenericParameterTypes()[at];
        fitted[at] = invoker.convert(args.get(at), known.getOrDefault(type, type));
      }
    } catch (Arguments.Unfit unfit) {
      throw new Missing("The function that was returned does not take " + invoker.describe(args) + ".");
    }
    invoker.returnedType = known.getOrDefault(method.getGenericReturnType(), method.getGenericReturnType());
    return method.invoke(function, fitted);
  }

  private static Method methodOf(Class<?> type, int parameters) {
    for (Class<?> level = type; level != null; level = level.getSuperclass()) {
      for (Class<?> face : level.getInterfaces()) {
        for (Method method : face.getMethods()) {
          boolean isIt = Modifier.isAbstract(method.getModifiers()) && !method.getName().equals("equals");
          if (isIt && method.getParameterCount() == parameters && method.trySetAccessible()) return method;
        }
      }
    }
    throw new Missing("What was returned is not a function with " + parameters + " parameter(s).");
  }

  /** Notes what each type variable stands for, as T does for Long in UnaryOperator of Long. */
  private static void bind(Type type, Map<Type, Type> known) {
    Class<?> raw = Arguments.rawOf(type);
    if (type instanceof ParameterizedType) {
      TypeVariable<?>[] variables = raw.getTypeParameters();
      Type[] given = ((ParameterizedType) type).getActualTypeArguments();
      for (int at = 0; at < given.length; at++) {
        known.put(variables[at], known.getOrDefault(given[at], given[at]));
      }
    }
    for (Type above : raw.getGenericInterfaces()) bind(above, known);
  }
}
