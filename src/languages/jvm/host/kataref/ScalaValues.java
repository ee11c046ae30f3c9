package kataref;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Scala's collections, by reflection, since its library may not be here. */
final class ScalaValues {

  private ScalaValues() {}

  static boolean isScala(Class<?> type) {
    return type.getName().startsWith("scala.");
  }

  static boolean is(String type, Object value) throws ClassNotFoundException {
    return isScala(value.getClass()) && Class.forName("scala." + type).isInstance(value);
  }

  static Object make(Class<?> type, List<Object> items)
    throws Arguments.Unfit, ReflectiveOperationException {
    if (type.getName().equals("scala.Tuple" + items.size())) {
      return type.getConstructors()[0].newInstance(items.toArray());
    }
    if (!type.getName().startsWith("scala.collection.")) throw new Arguments.Unfit();
    Object companion = Class.forName(type.getName() + "$")
      .getField("MODULE$")
      .get(null);
    Object builder = call(companion, "newBuilder");
    Method add = builder.getClass().getMethod("$plus$eq", Object.class);
    for (Object item : items) add.invoke(builder, item);
    return call(builder, "result");
  }

  static Object makeMap(Class<?> type, Map<Object, Object> entries)
    throws Arguments.Unfit, ReflectiveOperationException {
    List<Object> pairs = new ArrayList<>();
    for (Map.Entry<Object, Object> entry : entries.entrySet()) {
      pairs.add(
        make(Class.forName("scala.Tuple2"), Arrays.asList(entry.getKey(), entry.getValue()))
      );
    }
    return make(type, pairs);
  }

  /** The first items of a collection, or the parts of a tuple or an option. */
  static List<Object> itemsOf(Object value, int most) throws ReflectiveOperationException {
    boolean isCollection = value.getClass().getName().startsWith("scala.collection.");
    Object all = call(value, isCollection ? "iterator" : "productIterator");
    List<Object> items = new ArrayList<>();
    while (items.size() < most && (Boolean) call(all, "hasNext")) items.add(call(all, "next"));
    return items;
  }

  private static Object call(Object target, String name) throws ReflectiveOperationException {
    Method method = target.getClass().getMethod(name);
    method.setAccessible(true);
    return method.invoke(target);
  }
}
