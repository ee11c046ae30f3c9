package kataref;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.BaseStream;

/** Copies a result into a value of protocol 1. */
final class Values {

  private static final int MAX_DEPTH = 8;
  private static final int MAX_ITEMS = 10_000;

  static Object toJson(Object value, int depth) throws ReflectiveOperationException {
    if (value == null || value instanceof Boolean || value instanceof String) return value;
    if (value instanceof Number) {
      double number = ((Number) value).doubleValue();
      if (!Double.isFinite(number)) return value.toString();
      return number == (long) number ? (Object) (long) number : (Object) number;
    }
    if (
      value instanceof CharSequence || value instanceof Character || value instanceof Enum
    ) return value.toString();
    List<Object> items = depth < MAX_DEPTH ? itemsOf(value, MAX_ITEMS) : null;
    if (items == null) return Map.of("object", value.getClass().getSimpleName());
    for (int at = 0; at < items.size(); at++) items.set(at, toJson(items.get(at), depth + 1));
    return items;
  }

  /** The first items of whatever has any, or else null. */
  static List<Object> itemsOf(Object value, int most) throws ReflectiveOperationException {
    if (value.getClass().getName().startsWith("scala.collection.")) return ScalaValues.itemsOf(
      value,
      most
    );
    List<Object> items = new ArrayList<>();
    if (value.getClass().isArray()) {
      for (int at = 0; at < Math.min(Array.getLength(value), most); at++) items.add(
        Array.get(value, at)
      );
      return items;
    }
    Object all = value instanceof Iterable ? ((Iterable<?>) value).iterator() : value;
    if (all instanceof BaseStream) all = ((BaseStream<?, ?>) all).iterator();
    if (!(all instanceof Iterator)) return null;
    while (items.size() < most && ((Iterator<?>) all).hasNext())
      items.add(((Iterator<?>) all).next());
    return items;
  }
}
