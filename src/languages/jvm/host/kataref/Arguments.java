package kataref;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/** Makes a fresh copy of a value of the protocol, in the type that a parameter asks for. */
final class Arguments {

  /** The value cannot be of that type. */
  static final class Unfit extends Exception {

    private static final long serialVersionUID = 1L;

    Unfit() {
      this(null);
    }

    Unfit(String reason) {
      super(reason, null, false, false);
    }
  }

  private static final List<Class<?>> LISTS = List.of(ArrayList.class, LinkedList.class);
  private static final List<Class<?>> SETS = List.of(LinkedHashSet.class, TreeSet.class);
  private static final List<Class<?>> MAPS = List.of(LinkedHashMap.class, TreeMap.class);

  private final Function<Object, Held> objects;
  /** Takes only the nearest type, so that the likeliest of several overloads is found first. */
  private final boolean isExact;
  private final boolean needsOwnSpelling;

  Arguments(Function<Object, Held> objects) {
    this(objects, false, false);
  }

  Arguments(Function<Object, Held> objects, boolean isExact, boolean needsOwnSpelling) {
    this.objects = objects;
    this.needsOwnSpelling = needsOwnSpelling;
    this.isExact = isExact;
  }

  Object convert(Object value, Type type) throws Unfit, ReflectiveOperationException {
    Class<?> raw = rawOf(type);
    if (isExact && raw == Object.class) throw new Unfit();
    if (raw == Optional.class && !isKept(value)) {
      return value == null ? Optional.empty() : Optional.of(convert(value, partOf(type, 0)));
    }
    if (value instanceof List) return collection((List<?>) value, type, LISTS);
    if (!(value instanceof Map)) return simple(value, raw);
    Map.Entry<?, ?> only = ((Map<?, ?>) value).entrySet().iterator().next();
    Object content = only.getValue();
    switch ((String) only.getKey()) {
      case "ref":
        return held(objects.apply(content), type);
      case "number":
      case "float":
        boolean isWhole = ((String) content).matches("-?\\d+");
        return simple(
          isWhole ? new BigInteger((String) content) : Double.valueOf((String) content),
          raw
        );
      case "map":
        return map((List<?>) content, type);
      case "fields":
        return record((Map<?, ?>) content, type);
      case "set":
        return collection((List<?>) content, type, SETS);
      case "tuple":
        return collection((List<?>) content, type, LISTS);
      default:
        return simple(content, raw);
    }
  }

  private static boolean isKept(Object value) {
    return value instanceof Map && ((Map<?, ?>) value).containsKey("ref");
  }

  private Object held(Held held, Type type) throws Unfit, ReflectiveOperationException {
    Object object = held.object;
    if (held.isUntyped) return convert(object, type);
    if (object instanceof ScriptedDouble) {
      if (!rawOf(type).isInterface()) throw new Unfit();
      return ((ScriptedDouble) object).as(rawOf(type));
    }
    if (rawOf(type).isInstance(object)) return object;
    Object copy = Results.of(object);
    if (copy instanceof Map && ((Map<?, ?>) copy).containsKey("object")) throw new Unfit();
    return convert(copy, type);
  }

  private Object simple(Object value, Class<?> raw) throws Unfit {
    Class<?> type = MethodType.methodType(raw).wrap().returnType();
    if (value == null ? !raw.isPrimitive() : type.isInstance(value)) return value;
    if (value instanceof Number) return number((Number) value, type);
    if (!(value instanceof String) || isExact) throw new Unfit();
    String text = (String) value;
    if (type == Character.class && text.length() == 1) return text.charAt(0);
    if (type == char[].class) return text.toCharArray();
    if (type == StringBuilder.class) return new StringBuilder(text);
    if (!type.isEnum()) throw new Unfit();
    List<String> names = new ArrayList<>();
    for (Object member : type.getEnumConstants()) {
      String name = ((Enum<?>) member).name();
      if (
        needsOwnSpelling ? name.equals(text) : Members.loose(name).equals(Members.loose(text))
      ) return member;
      names.add(name);
    }
    throw new Unfit(text + " is not one of: " + String.join(", ", names) + ".");
  }

  private Object number(Number value, Class<?> type) throws Unfit {
    boolean isWhole = !(value instanceof Double);
    if (!isExact && type == Float.class) return value.floatValue();
    if (!isWhole && !Double.isFinite((Double) value)) throw new Unfit();
    BigDecimal exact = new BigDecimal(value.toString());
    try {
      if (type == Long.class && (isWhole || !isExact)) return exact.longValueExact();
      if (isExact) throw new Unfit();
      if (type == Integer.class) return exact.intValueExact();
      if (type == Short.class) return exact.shortValueExact();
      if (type == Byte.class) return exact.byteValueExact();
      if (type == BigInteger.class) return exact.toBigIntegerExact();
    } catch (ArithmeticException tooLargeOrNotWhole) {
      throw new Unfit();
    }
    if (type == Double.class) return value.doubleValue();
    if (type == BigDecimal.class) return exact;
    throw new Unfit();
  }

  private Object collection(List<?> items, Type type, List<Class<?>> usual)
    throws Unfit, ReflectiveOperationException {
    Class<?> raw = rawOf(type);
    boolean isTuple = raw == Map.Entry.class || raw.getName().startsWith("scala.Tuple");
    Arguments inner = new Arguments(
      objects,
      isExact && partOf(type, 0) != Object.class,
      needsOwnSpelling
    );
    List<Object> converted = new ArrayList<>();
    for (Object item : items) {
      converted.add(inner.convert(item, partOf(type, isTuple ? converted.size() : 0)));
    }
    if (raw.isArray()) {
      Object array = Array.newInstance(raw.getComponentType(), items.size());
      for (int at = 0; at < items.size(); at++) Array.set(array, at, converted.get(at));
      return array;
    }
    if (ScalaValues.isScala(raw)) return ScalaValues.make(raw, converted);
    if (isTuple && items.size() == 2) return Map.entry(converted.get(0), converted.get(1));
    @SuppressWarnings("unchecked")
    Collection<Object> made = (Collection<Object>) empty(
      raw,
      Collection.class,
      List.of(usual, LISTS, SETS)
    );
    made.addAll(converted);
    return made;
  }

  /** An object for a check, which may take it as a record of its own or as a map. */
  private Object record(Map<?, ?> members, Type type) throws Unfit, ReflectiveOperationException {
    List<?> values = new ArrayList<>(members.values());
    if (rawOf(type).getModule().isNamed()) {
      List<Object> pairs = new ArrayList<>();
      members.forEach((name, value) -> pairs.add(Arrays.asList(name, value)));
      return map(pairs, type);
    }
    Object made = new Invoker(objects, false, false).invoke(Members.constructors(rawOf(type)), null, values);
    if (made == Invoker.NONE_FITS) throw new Unfit();
    return made;
  }

  private Object map(List<?> pairs, Type type) throws Unfit, ReflectiveOperationException {
    Class<?> raw = rawOf(type);
    // {} is how an empty set is written too.
    if (pairs.isEmpty() && Collection.class.isAssignableFrom(raw)) return collection(
      pairs,
      type,
      SETS
    );
    Arguments inner = new Arguments(objects, false, needsOwnSpelling);
    Map<Object, Object> converted = new LinkedHashMap<>();
    for (Object pair : pairs) {
      converted.put(
        inner.convert(((List<?>) pair).get(0), partOf(type, 0)),
        inner.convert(((List<?>) pair).get(1), partOf(type, 1))
      );
    }
    if (ScalaValues.isScala(raw)) return ScalaValues.makeMap(raw, converted);
    @SuppressWarnings("unchecked")
    Map<Object, Object> made = (Map<Object, Object>) empty(raw, Map.class, List.of(MAPS));
    made.putAll(converted);
    return made;
  }

  /** The first of the candidates that the parameter takes, or else its own type. */
  private static Object empty(Class<?> wanted, Class<?> kind, List<List<Class<?>>> candidates)
    throws Unfit, ReflectiveOperationException {
    for (List<Class<?>> group : candidates) {
      for (Class<?> one : group) {
        if (wanted.isAssignableFrom(one)) return one.getConstructor().newInstance();
      }
    }
    if (!kind.isAssignableFrom(wanted) || !Members.isConcrete(wanted)) throw new Unfit();
    return wanted.getConstructor().newInstance();
  }

  /** An array's component, or one of a generic type's arguments. */
  private static Type partOf(Type type, int index) {
    if (type instanceof GenericArrayType) return (
      (GenericArrayType) type
    ).getGenericComponentType();
    if (type instanceof ParameterizedType) {
      Type[] parts = ((ParameterizedType) type).getActualTypeArguments();
      return index < parts.length ? parts[index] : Object.class;
    }
    return rawOf(type).isArray() ? rawOf(type).getComponentType() : Object.class;
  }

  static Class<?> rawOf(Type type) {
    if (type instanceof Class) return (Class<?>) type;
    if (type instanceof ParameterizedType) return rawOf(((ParameterizedType) type).getRawType());
    if (type instanceof WildcardType) return rawOf(((WildcardType) type).getUpperBounds()[0]);
    if (type instanceof TypeVariable) return rawOf(((TypeVariable<?>) type).getBounds()[0]);
    return Array.newInstance(rawOf(partOf(type, 0)), 0).getClass();
  }
}
