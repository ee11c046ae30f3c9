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

  /** Those with exactly this name or, where there are none, those with another spelling of it. */
  static List<Method> methods(Class<?> type, String name) {
    List<Method> alike = METHODS.get(type).getOrDefault(loose(name), List.of());
    if (alike.size() < 2) return alike;
    List<Method> exact = new ArrayList<>();
    for (Method method : alike) if (method.getName().equals(name)) exact.add(method);
    return exact.isEmpty() ? alike : exact;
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
    List<Member> found = new ArrayList<>();
    for (String name : names) {
      for (Field field : fields(type)) {
        if (loose(field.getName()).equals(loose(name)) && field.trySetAccessible()) found.add(field);
      }
    }
    return (Field) likeliest(found, names.get(0));
  }

  static Field staticField(Class<?> type, List<String> names) {
    for (String name : names) {
      for (Field field : type.getDeclaredFields()) {
        boolean isNamed = loose(field.getName()).equals(loose(name));
        if (isNamed && Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) return field;
      }
    }
    return null;
  }

  /** A field, or a method with no parameters that has one of the names or "get" before it. */
  static Member readable(Class<?> type, List<String> names) {
    List<Member> found = new ArrayList<>();
    for (String name : names) {
      for (String spelling : List.of(
        name,
        "get" + name,
        name.startsWith("is") ? "get" + name.substring(2) : "is" + name
      )) {
        for (Method method : methods(type, spelling)) {
          if (method.getParameterCount() > 0 || method.getReturnType() == void.class) continue;
          found.add(method);
        }
      }
    }
    Field field = field(type, names);
    if (field != null) found.add(field);
    return likeliest(found, names.get(0));
  }

  static boolean isPrivateOrConstant(Field field) {
    return (field.getModifiers() & (Modifier.PRIVATE | Modifier.PROTECTED)) != 0 || isConstant(field);
  }

  private static boolean isConstant(Member field) {
    return Modifier.isStatic(field.getModifiers()) && Modifier.isFinal(field.getModifiers());
  }

  /** The one that is most open to callers. Among equals, the exact name wins, and then the first. */
  private static Member likeliest(List<Member> members, String name) {
    Member best = null;
    int least = Integer.MAX_VALUE;
    for (Member member : members) {
      int rank = 2 * hiddenness(member, name) + (member.getName().equals(name) ? 0 : 1);
      if (rank < least) {
        best = member;
        least = rank;
      }
    }
    return best;
  }

  private static int hiddenness(Member member, String name) {
    if (member instanceof Method) return Modifier.isPrivate(member.getModifiers()) ? 2 : 0;
    if (isConstant(member) && !member.getName().equals(name)) return 4;
    if (Modifier.isPublic(member.getModifiers())) return 0;
    return isPrivateOrConstant((Field) member) ? 3 : 1;
  }

  /**
   * The static methods that have the first of the names that any has. Where there are none, the
   * methods of a class that can be made with no arguments will do.
   */
  static List<Method> functions(Class<?> type, List<String> names) {
    List<Method> found = methodsOfKind(type, names, true);
    if (!found.isEmpty() || !isConcrete(type)) return found;
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (constructor.getParameterCount() == 0) return methodsOfKind(type, names, false);
    }
    return found;
  }

  private static List<Method> methodsOfKind(Class<?> type, List<String> names, boolean areStatic) {
    List<Method> found = new ArrayList<>();
    for (String name : names) {
      for (Method method : methods(type, name)) {
        boolean isOfJdk = method.getDeclaringClass().getModule().isNamed();
        if (Modifier.isStatic(method.getModifiers()) == areStatic && !isOfJdk) found.add(method);
      }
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
      type.getSimpleName() + " has no " + name + ".",
      "It has: " + String.join(", ", names) + "."
    );
  }
}
