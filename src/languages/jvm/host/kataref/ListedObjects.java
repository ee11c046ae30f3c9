package kataref;

import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The classes whose objects are values, as a kata lists them. */
final class ListedObjects {

  static final ListedObjects NONE = new ListedObjects(Map.of(), List::of, 8);

  /** How deep a result may be. */
  final int mostLevels;

  private final Map<?, ?> members;
  private final Function<String, List<String>> namesOf;

  ListedObjects(Map<?, ?> members, Function<String, List<String>> namesOf, int mostLevels) {
    this.members = members;
    this.namesOf = namesOf;
    this.mostLevels = mostLevels;
  }

  /** The name under which the class or an ancestor of it is listed, or else null. */
  String nameOf(Class<?> type) {
    for (Class<?> level = type; level != null; level = level.getSuperclass()) {
      if (level.getModule().isNamed()) break;
      for (Object name : members.keySet()) {
        for (String spelling : namesOf.apply((String) name)) {
          if (Members.loose(spelling).equals(Members.loose(level.getSimpleName()))) return (String) name;
        }
      }
    }
    return null;
  }

  List<?> membersOf(String name) {
    return (List<?>) members.get(name);
  }

  /** A course may give the class in a library. The code's methods then show which class it is. */
  Class<?> findAmongParameters(String name, Collection<Class<?>> owners) {
    List<Type> types = new ArrayList<>();
    for (Class<?> owner : owners) {
      for (Method method : owner.getDeclaredMethods()) {
        types.addAll(Arrays.asList(method.getGenericParameterTypes()));
      }
    }
    for (int at = 0; at < types.size(); at++) {
      Class<?> raw = Arguments.rawOf(types.get(at));
      if (raw.isArray()) types.add(raw.getComponentType());
      else if (name.equals(nameOf(raw))) return raw;
      else if (types.get(at) instanceof ParameterizedType) {
        types.addAll(Arrays.asList(((ParameterizedType) types.get(at)).getActualTypeArguments()));
      }
    }
    return null;
  }
}
