package kataref;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Converts between the protocol's values and Java's or Scala's. */
final class Values {

  /** What `convert` gives where the value cannot be of that type. */
  static final Object UNFIT = new Object();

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
    List<Object> items = depth < MAX_DEPTH ? itemsOf(value) : null;
    if (items == null) return Map.of("object", value.getClass().getSimpleName());
    for (int at = 0; at < items.size(); at++) items.set(at, toJson(items.get(at), depth + 1));
    return items;
  }

  private static List<Object> itemsOf(Object value) throws ReflectiveOperationException {
    List<Object> items = new ArrayList<>();
    if (value.getClass().isArray()) {
      for (int at = 0; at < Math.min(Array.getLength(value), MAX_ITEMS); at++) items.add(
        Array.get(value, at)
      );
    } else if (value instanceof Iterable) {
      for (
        Iterator<?> all = ((Iterable<?>) value).iterator();
        all.hasNext() && items.size() < MAX_ITEMS;

      ) items.add(all.next());
    } else if (value.getClass().getName().startsWith("scala.collection.")) {
      Object all = call(value, "iterator");
      while ((Boolean) call(all, "hasNext") && items.size() < MAX_ITEMS)
        items.add(call(all, "next"));
    } else {
      return null;
    }
    return items;
  }

  static Object convert(Object value, Class<?> type) throws ReflectiveOperationException {
    if (value instanceof ScriptedDouble) return type.isInterface()
      ? ((ScriptedDouble) value).as(type)
      : UNFIT;
    if (value instanceof List) return convertList((List<?>) value, type);
    if (value instanceof Integer) {
      int number = (Integer) value;
      if (type == int.class) return value;
      if (type == long.class || type == Long.class) return (long) number;
      if (type == double.class || type == Double.class) return (double) number;
    }
    if (value instanceof Boolean && type == boolean.class) return value;
    return type.isInstance(value) ? value : UNFIT;
  }

  private static Object convertList(List<?> items, Class<?> type)
    throws ReflectiveOperationException {
    if (type.isAssignableFrom(ArrayList.class)) return new ArrayList<>(items);
    if (type.getName().startsWith("scala.collection.")) {
      Object companion = Class.forName(type.getName() + "$")
        .getField("MODULE$")
        .get(null);
      Object builder = call(companion, "newBuilder");
      Method add = builder.getClass().getMethod("$plus$eq", Object.class);
      for (Object item : items) add.invoke(builder, item);
      return call(builder, "result");
    }
    if (!type.isArray()) return UNFIT;
    Object array = Array.newInstance(type.getComponentType(), items.size());
    for (int at = 0; at < items.size(); at++) {
      Object item = convert(items.get(at), type.getComponentType());
      if (item == UNFIT) return UNFIT;
      Array.set(array, at, item);
    }
    return array;
  }

  private static Object call(Object target, String name) throws ReflectiveOperationException {
    Method method = target.getClass().getMethod(name);
    method.setAccessible(true);
    return method.invoke(target);
  }
}
