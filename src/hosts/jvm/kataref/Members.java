package kataref;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Finds members in any spelling and of any visibility. */
final class Members {

  private static final ClassValue<Map<String, List<Method>>> METHODS = new ClassValue<>() {
    @Override
    protected Map<String, List<Method>> computeValue(Class<?> type) {
      List<Method> all = new ArrayList<>();
      for (Class<?> level = type; level != null; level = level.getSuperclass()) {
        Method[] declared = level.getDeclaredMethods();
        // The JVM lists overloads in no fixed order.
        Arrays.sort(declared, Comparator.comparing(Method::toString));
        all.addAll(Arrays.asList(declared));
      }
      all.addAll(Arrays.asList(type.getMethods()));
      Map<String, List<Method>> byName = new HashMap<>();
      for (Method method : all) {
        if (method.trySetAccessible()) byName
          .computeIfAbsent(loose(method.getName()), name -> new ArrayList<>())
          .add(method);
      }
      return byName;
    }
  };

  static String loose(String name) {
    return name.replace("_", "").toLowerCase(Locale.ROOT);
  }

  static boolean isConcrete(Class<?> type) {
    return !Modifier.isAbstract(type.getModifiers());
  }

  static List<Method> methods(Class<?> type, String name) {
    return METHODS.get(type).getOrDefault(loose(name), List.of());
  }

  /** The fields of the class and of its ancestors outside the JDK. */
  static List<Field> fields(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> level = type; !level.getModule().isNamed(); level = level.getSuperclass()) {
      fields.addAll(Arrays.asList(level.getDeclaredFields()));
    }
    return fields;
  }

  static Field field(Class<?> type, List<String> names) {
    for (String name : names) {
      for (Field field : fields(type)) {
        if (loose(field.getName()).equals(loose(name)) && field.trySetAccessible()) return field;
      }
    }
    return null;
  }

  /** A method with no parameters that has one of the names, or "get" before it. What is not private wins. */
  static Method getter(Class<?> type, List<String> names) {
    Method hidden = null;
    for (String name : names) {
      for (String spelling : List.of(
        name,
        "get" + name,
        name.startsWith("is") ? "get" + name.substring(2) : "is" + name
      )) {
        for (Method method : methods(type, spelling)) {
          if (method.getParameterCount() > 0 || method.getReturnType() == void.class) continue;
          if (!Modifier.isPrivate(method.getModifiers())) return method;
          if (hidden == null) hidden = method;
        }
      }
    }
    return hidden;
  }

  /** The static methods that have the first of the names that any has. */
  static List<Method> functions(Class<?> type, List<String> names) {
    List<Method> found = new ArrayList<>();
    for (String name : names) {
      for (Method method : methods(type, name))
        if (Modifier.isStatic(method.getModifiers())) found.add(method);
      if (!found.isEmpty()) break;
    }
    return found;
  }

  static List<Constructor<?>> constructors(Class<?> type) {
    List<Constructor<?>> all = Arrays.asList(type.getDeclaredConstructors());
    if (all.size() > 1) all.sort(Comparator.comparing(Constructor::toString));
    return all;
  }

  static Missing missing(Class<?> type, String name) {
    List<Member> members = new ArrayList<>(fields(type));
    members.addAll(Arrays.asList(type.getDeclaredMethods()));
    Set<String> names = new TreeSet<>();
    for (Member member : members) if (!member.getName().contains("$")) names.add(member.getName());
    return new Missing(
      type.getSimpleName() + " has no " + name + ". It has: " + String.join(", ", names) + "."
    );
  }
}
