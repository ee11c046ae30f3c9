package kataref;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Loads the submission, and loads it anew whenever a scenario has changed a static field. */
final class Submission {

  final Errors errors;
  /** Whether values are those of protocol 2. */
  final boolean isExtended;
  final boolean isModel;
  final ListedObjects listed;
  private final Map<?, ?> config;
  /** The class that plays each wanted role, or that holds each wanted function. */
  private final Map<String, String> roles = new HashMap<>();
  private final Set<String> functions = new LinkedHashSet<>();
  private final Map<String, StaticState> untouchedStatics = new HashMap<>();
  private final Map<String, Class<?>> classes = new HashMap<>();
  private OwnFiles ownFiles;
  private boolean wasLargeChanged;
  private ClassFiles files;
  private ClassFiles.Loader loader;
  /** A copy that no scenario uses, to tell what the static fields were at first. */
  private ClassFiles.Loader untouched;

  Submission(Map<?, ?> config) {
    this.config = config;
    errors = new Errors(config.get("adapter"));
    isExtended = (Integer) config.get("protocol") > 1;
    isModel = (Boolean) config.get("isModel");
    listed = new ListedObjects(
      (Map<?, ?>) config.get("objects"),
      this::namesOf,
      (Integer) config.get("mostLevels")
    );
  }

  void refresh(boolean isThorough) throws IOException, ReflectiveOperationException {
    if (files == null) findRoles();
    if (ownFiles != null) ownFiles.restore();
    boolean isStale = loader == null || !isUnchanged(isThorough);
    wasLargeChanged = !isThorough && (isStale ? hasChangedLargeState() : wasLargeChanged);
    if (isStale) loader = newLoader();
    Thread.currentThread().setContextClassLoader(loader);
    Integer seed = (Integer) config.get("seed");
    if (seed != null && !isStale) Chance.drawAnew(seed);
    if (!isStale) return;
    if (seed != null) Chance.seed(seed);
    for (Map.Entry<String, String> role : roles.entrySet()) {
      classes.put(role.getKey(), Class.forName(role.getValue(), true, loader));
    }
    if (ownFiles == null) ownFiles = new OwnFiles(new File((String) config.get("folder")));
  }

  Class<?> findClass(String role) {
    if (classes.containsKey(role)) return classes.get(role);
    Class<?> ofLibrary = listed.findAmongParameters(role, classes.values());
    if (ofLibrary != null) return ofLibrary;
    if (((List<?>) config.get("functions")).contains(role)) throw new Missing(
      "There is no method " + role + ".",
      "For code with other names, use --adapter."
    );
    Set<String> found = new LinkedHashSet<>();
    for (String path : files.names()) if (found.size() < 30) found.add(simpleName(path));
    throw new Missing(
      "There is no class " + role + ".",
      "Found: " + String.join(", ", found) + ". For code with other names, use --adapter."
    );
  }

  /** One language keeps in a class what another keeps in a module, so any class will do. */
  Object findConstant(String name, String className) throws ReflectiveOperationException {
    List<String> paths = new ArrayList<>(roles.values());
    paths.addAll(files.names());
    List<String> owners = className == null ? List.of() : namesOf(className);
    paths.sort(Comparator.comparing(path -> !owners.contains(simpleName(path))));
    for (String path : paths) {
      Field field = staticField(path, namesOf(name));
      if (field != null) return field.get(null);
    }
    throw new Missing("There is no constant " + name + ".");
  }

  private Field staticField(String path, List<String> names) throws ClassNotFoundException {
    try {
      return Members.staticField(loader.loadClass(path), names);
    } catch (LinkageError needsALibrary) {
      return null;
    }
  }

  boolean isConstructor(String role) {
    return !functions.contains(role);
  }

  boolean mustBePublic(String member) {
    return ((List<?>) config.get("publicMembers")).contains(member);
  }

  List<String> namesOf(String name) {
    List<?> others = (List<?>) ((Map<?, ?>) config.get("aliases")).get(name);
    List<String> names = new ArrayList<>(List.of(name));
    if (others != null) for (Object other : others) names.add((String) other);
    return names;
  }

  private ClassFiles.Loader newLoader() {
    ClassFiles.Loader made = files.new Loader();
    if (isModel) made.setDefaultAssertionStatus(true);
    return made;
  }

  /** Since the last thorough refresh. */
  boolean hasChangedLargeState() {
    return wasLargeChanged || !compare(true);
  }

  private boolean isUnchanged(boolean isThorough) {
    return compare(false) && (!isThorough || compare(true));
  }

  private boolean compare(boolean largeParts) {
    try {
      for (Class<?> type : new ArrayList<>(loader.defined)) {
        if (!StaticState.canChange(type)) continue;
        if (!untouchedStatics.containsKey(type.getName())) {
          untouchedStatics.put(type.getName(), StaticState.of(untouched.loadClass(type.getName())));
        }
        if (
          !StaticState.of(type).isLike(untouchedStatics.get(type.getName()), largeParts)
        ) return false;
      }
      return true;
    } catch (
      ReflectiveOperationException
      | RuntimeException
      | LinkageError
      | StackOverflowError error
    ) {
      return false;
    }
  }

  private void findRoles() throws IOException, ClassNotFoundException {
    files = new ClassFiles((List<?>) config.get("classPath"), (List<?>) config.get("resources"), false);
    untouched = newLoader();
    for (Map.Entry<?, ?> wanted : ((Map<?, ?>) config.get("classes")).entrySet()) {
      String role = (String) wanted.getKey();
      if (!findRole(role, (List<?>) wanted.getValue()) && isExtended) findFunction(role);
    }
    for (Object name : (List<?>) config.get("functions")) findFunction((String) name);
  }

  private boolean findRole(String role, List<?> methods) throws ClassNotFoundException {
    List<Class<?>> found = named(role + "Adapter");
    for (String name : withHint(role, namesOf(role))) if (found.isEmpty()) found = named(name);
    if (found.isEmpty() && !methods.isEmpty()) found = withMethods(methods);
    if (found.size() == 1) roles.put(role, found.get(0).getName());
    return found.size() == 1;
  }

  /** An adapter's comes first, and then that of the class in which the source declares it. */
  private void findFunction(String name) {
    List<String> owners = withHint(name, List.of());
    int least = Integer.MAX_VALUE;
    for (String path : files.names()) {
      int rank = path.endsWith("Adapter") ? 0 : owners.contains(simpleName(path)) ? 1 : 2;
      if (rank >= least) continue;
      try {
        List<Method> found = Members.functions(untouched.loadClass(path), namesOf(name));
        if (found.isEmpty()) continue;
        if (rank == 2 && !Modifier.isStatic(found.get(0).getModifiers())) rank = 3;
      } catch (ClassNotFoundException | LinkageError error) {
        continue;
      }
      if (rank < least) roles.put(name, path);
      least = Math.min(least, rank);
      functions.add(name);
    }
  }

  private List<String> withHint(String role, List<String> otherwise) {
    Object className = ((Map<?, ?>) config.get("classNames")).get(role);
    return className == null ? otherwise : List.of((String) className);
  }

  private List<Class<?>> named(String name) throws ClassNotFoundException {
    List<Class<?>> found = List.of();
    for (String path : files.names()) {
      if (!Members.loose(simpleName(path)).equals(Members.loose(name))) continue;
      Class<?> type = untouched.loadClass(path);
      if (!Members.isConcrete(type)) continue;
      if (simpleName(path).equals(name)) return List.of(type);
      if (found.isEmpty()) found = List.of(type);
    }
    return found;
  }

  private List<Class<?>> withMethods(List<?> methods) {
    List<Class<?>> found = new ArrayList<>();
    for (String path : files.names()) {
      try {
        Class<?> type = untouched.loadClass(path);
        boolean fits = Members.isConcrete(type) && !roles.containsValue(type.getName());
        for (Object method : methods)
          fits = fits && !Members.methods(type, (String) method).isEmpty();
        if (fits) found.add(type);
      } catch (ClassNotFoundException | LinkageError error) {
        // A class that needs a library which is not here, such as a test, is not the one.
      }
    }
    return found;
  }

  private static String simpleName(String path) {
    return path.substring(Math.max(path.lastIndexOf('.'), path.lastIndexOf('$')) + 1);
  }
}
