package kataref;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** All that a class's static fields lead to, as a flat list that two copies can compare. */
final class StaticState {

  /** Their insides cannot be seen, but they hold nothing of a game. */
  private static final String HARMLESS =
    "java\\.(io|lang\\.Class|util\\.(Random|Scanner|regex|logging)).*";

  private static final int LARGE = 100;

  private static final ClassValue<List<Field>> STATIC_FIELDS = new ClassValue<>() {
    @Override
    protected List<Field> computeValue(Class<?> type) {
      List<Field> fields = new ArrayList<>();
      for (Field field : type.getDeclaredFields()) {
        boolean isPlain = field.getType().isPrimitive() || field.getType() == String.class;
        boolean isConstant = isPlain && Modifier.isFinal(field.getModifiers());
        if (
          Modifier.isStatic(field.getModifiers()) && !isConstant && !field.isSynthetic()
        ) fields.add(field);
      }
      return fields;
    }
  };

  private final List<Object> values = new ArrayList<>();
  /** Arrays and collections that would take too long to look into every time. Null while they are. */
  private List<Object> large = new ArrayList<>();
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

  static boolean canChange(Class<?> type) {
    return !STATIC_FIELDS.get(type).isEmpty();
  }

  static StaticState of(Class<?> type) throws IllegalAccessException {
    StaticState state = new StaticState();
    for (Field field : STATIC_FIELDS.get(type)) state.addField(field, null);
    return state;
  }

  boolean isLike(StaticState other, boolean largeParts) throws IllegalAccessException {
    if (!largeParts) return values.equals(other.values);
    if (large.size() != other.large.size()) return false;
    for (int at = 0; at < large.size(); at++) {
      Object own = large.get(at);
      Object theirs = other.large.get(at);
      if (
        !Objects.deepEquals(own, theirs) && !flattened(own).equals(flattened(theirs))
      ) return false;
    }
    return true;
  }

  private static List<Object> flattened(Object value) throws IllegalAccessException {
    StaticState state = new StaticState();
    state.large = null;
    state.add(value);
    return state.values;
  }

  private static int sizeOf(Object value) {
    if (value.getClass().isArray()) return Array.getLength(value);
    if (value instanceof Map) return ((Map<?, ?>) value).size();
    return value instanceof Collection ? ((Collection<?>) value).size() : 0;
  }

  private void addField(Field field, Object owner) throws IllegalAccessException {
    field.setAccessible(true);
    add(field.get(owner));
  }

  private void add(Object value) throws IllegalAccessException {
    if (
      value == null ||
      value instanceof Number ||
      value instanceof CharSequence ||
      value instanceof Boolean ||
      value instanceof Character
    ) {
      values.add(String.valueOf(value));
      return;
    }
    Class<?> type = value.getClass();
    values.add(type.isSynthetic() ? "lambda" : type.getName());
    if (value instanceof Enum) values.add(((Enum<?>) value).name());
    if (!seen.add(value)) return;
    if (large != null && sizeOf(value) > LARGE) {
      large.add(value);
    } else if (type.isArray() && type.getComponentType().isPrimitive() && sizeOf(value) > LARGE) {
      values.add(Arrays.deepHashCode(new Object[] { value }));
    } else if (type.isArray()) {
      for (int at = 0; at < Array.getLength(value); at++) add(Array.get(value, at));
    } else if (value instanceof Iterable) {
      for (Object item : (Iterable<?>) value) add(item);
    } else if (value instanceof Map) {
      add(((Map<?, ?>) value).keySet());
      add(((Map<?, ?>) value).values());
    } else if (type.getModule().isNamed()) {
      // The JDK hides its fields, so an unknown object is taken to have changed.
      if (!(value instanceof Enum) && !type.getName().matches(HARMLESS)) values.add(new Object());
    } else {
      for (Field field : Members.fields(type))
        if (!Modifier.isStatic(field.getModifiers())) addField(field, value);
    }
    values.add("end");
  }
}
