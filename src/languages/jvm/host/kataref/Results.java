package kataref;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;

/** Copies a result, as it is now, into a value of protocol 2. */
final class Results {

  private static final int MOST_ITEMS = 10_000;
  private static final int EXACT_BITS = 53;

  private int itemsLeft = MOST_ITEMS;

  private final ListedObjects listed;
  private final Reader reader;
  /** All that the value being written lies inside. */
  private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>(4));

  /** Reads a member of an object. */
  interface Reader {
    Object read(Object target, String name) throws ReflectiveOperationException;
  }

  private Results(ListedObjects listed, Reader reader) {
    this.listed = listed;
    this.reader = reader;
  }

  static Object of(Object result) throws ReflectiveOperationException {
    return of(result, ListedObjects.NONE, null);
  }

  static Object of(Object result, ListedObjects listed, Reader reader) throws ReflectiveOperationException {
    Results results = new Results(listed, reader);
    Object value = results.write(result, 0);
    if (results.itemsLeft >= 0) return value;
    return Map.of("object", "over 10,000 items or " + listed.mostLevels + " levels");
  }

  private Object write(Object value, int depth) throws ReflectiveOperationException {
    if (value == null || value instanceof Boolean) return value;
    if (value instanceof CharSequence || value instanceof Character) return value.toString();
    if (value instanceof char[]) return Map.of("chars", new String((char[]) value));
    if (value instanceof Enum) return Map.of("enum", ((Enum<?>) value).name());
    if (value instanceof Number) return number((Number) value);
    if (value instanceof Optional) return write(((Optional<?>) value).orElse(null), depth);
    if (value instanceof OptionalInt) return first(((OptionalInt) value).stream(), depth);
    if (value instanceof OptionalLong) return first(((OptionalLong) value).stream(), depth);
    if (value instanceof OptionalDouble) return first(((OptionalDouble) value).stream(), depth);
    if (ScalaValues.is("Option", value)) return first(ScalaValues.itemsOf(value, 1), depth);
    if (!open.add(value)) return Map.of("object", "a cycle");
    String name = listed.nameOf(value.getClass());
    Object written = name == null ? container(value, depth) : instance(name, value, depth);
    open.remove(value);
    return written;
  }

  private Object instance(String name, Object value, int depth) throws ReflectiveOperationException {
    Map<Object, Object> members = new LinkedHashMap<>();
    for (Object member : listed.membersOf(name)) {
      itemsLeft = depth == listed.mostLevels ? -1 : itemsLeft - 1;
      if (itemsLeft >= 0) members.put(member, write(reader.read(value, (String) member), depth + 1));
    }
    return Map.of("instance", List.of(name, members));
  }

  private Object container(Object value, int depth) throws ReflectiveOperationException {
    boolean isMap = value instanceof Map || ScalaValues.is("collection.Map", value);
    List<Object> items = partsOf(value);
    if (items == null) return Map.of("object", value.getClass().getSimpleName());
    itemsLeft = depth == listed.mostLevels ? -1 : itemsLeft - items.size();
    List<Object> written = new ArrayList<>();
    for (int at = 0; at < items.size() && itemsLeft >= 0; at++) {
      written.add(isMap ? pair(items.get(at), depth + 1) : write(items.get(at), depth + 1));
    }
    if (isMap) return Map.of("map", written);
    boolean isSet = value instanceof Set || ScalaValues.is("collection.Set", value);
    return isSet ? Map.of("set", written) : written;
  }

  private List<Object> pair(Object entry, int depth) throws ReflectiveOperationException {
    List<Object> parts = partsOf(entry);
    return Arrays.asList(write(parts.get(0), depth), write(parts.get(1), depth));
  }

  private Object first(Object noneOrOne, int depth) throws ReflectiveOperationException {
    List<Object> items = partsOf(noneOrOne);
    return items.isEmpty() ? null : write(items.get(0), depth);
  }

  private static List<Object> partsOf(Object value) throws ReflectiveOperationException {
    if (value instanceof Map) return partsOf(((Map<?, ?>) value).entrySet());
    if (value instanceof Map.Entry) {
      return Arrays.asList(
        ((Map.Entry<?, ?>) value).getKey(),
        ((Map.Entry<?, ?>) value).getValue()
      );
    }
    boolean isTuple = value.getClass().getName().startsWith("scala.Tuple");
    return isTuple ? ScalaValues.itemsOf(value, MOST_ITEMS) : Values.itemsOf(value, MOST_ITEMS + 1);
  }

  /** Unlike a double, it is exact where it is whole. */
  private static String plainText(BigDecimal value) {
    BigDecimal bare = value.stripTrailingZeros();
    return Math.abs(bare.scale()) > MOST_ITEMS ? value.toString() : bare.toPlainString();
  }

  private static Object number(Number value) {
    if (value instanceof Integer) return value;
    String text = value.toString();
    if (value instanceof Float) return Map.of("float", text);
    if (!text.matches("-?\\d+")) {
      double nearest = value.doubleValue();
      if (nearest != Math.rint(nearest) && !Double.isNaN(nearest)) return nearest;
      return Map.of("number", value instanceof BigDecimal ? plainText((BigDecimal) value) : text);
    }
    boolean isExact = new BigInteger(text).abs().bitLength() <= EXACT_BITS;
    return isExact ? (Object) value.longValue() : Map.of("number", text);
  }
}
