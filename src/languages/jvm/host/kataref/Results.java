package kataref;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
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
  private static final int MOST_LEVELS = 8;
  private static final int EXACT_BITS = 53;

  private int itemsLeft = MOST_ITEMS;

  private Results() {}

  static Object of(Object result) throws ReflectiveOperationException {
    Results results = new Results();
    Object value = results.write(result, 0);
    return results.itemsLeft < 0 ? Map.of("object", "over 10,000 items or 8 levels") : value;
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
    boolean isMap = value instanceof Map || ScalaValues.is("collection.Map", value);
    List<Object> items = partsOf(value);
    if (items == null) return Map.of("object", value.getClass().getSimpleName());
    itemsLeft = depth == MOST_LEVELS ? -1 : itemsLeft - items.size();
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
