package kataref;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Loads the submission, and loads it anew whenever a scenario has changed a static field. */
final class Submission {

  final Errors errors;
  private final Map<?, ?> config;
  /** The class that plays each wanted role. */
  private final Map<String, String> roles = new HashMap<>();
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
  }

  void refresh(boolean isThorough) throws IOException, ReflectiveOperationException {
    if (files == null) findRoles();
    if (ownFiles != null) ownFiles.restore();
    boolean isStale = loader == null || !isUnchanged(isThorough);
    wasLargeChanged = !isThorough && (isStale ? hasChangedLargeState() : wasLargeChanged);
    if (isStale) loader = files.new Loader();
    Thread.currentThread().setContextClassLoader(loader);
    if (!isStale) return;
    for (Map.Entry<String, String> role : roles.entrySet()) {
      classes.put(role.getKey(), Class.forName(role.getValue(), true, loader));
    }
    if (ownFiles == null) ownFiles = new OwnFiles(new File((String) config.get("folder")));
  }

  Class<?> findClass(String role) {
    if (classes.containsKey(role)) return classes.get(role);
    Set<String> found = new LinkedHashSet<>();
    for (String path : files.names()) if (found.size() < 30) found.add(simpleName(path));
    throw new Missing(
      "There is no class " +
        role +
        ". Found: " +
        String.join(", ", found) +
        ". For code with other names, use --adapter."
    );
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
    files = new ClassFiles((List<?>) config.get("classes"), (List<?>) config.get("resources"));
    untouched = files.new Loader();
    for (Map.Entry<?, ?> wanted : ((Map<?, ?>) config.get("signature")).entrySet()) {
      String role = (String) wanted.getKey();
      List<Class<?>> found = named(role + "Adapter");
      Object className = ((Map<?, ?>) config.get("classNames")).get(role);
      if (found.isEmpty()) found = named(className == null ? role : (String) className);
      if (found.isEmpty()) found = withMethods((List<?>) wanted.getValue());
      if (found.size() == 1) roles.put(role, found.get(0).getName());
    }
  }

  private List<Class<?>> named(String name) throws ClassNotFoundException {
    for (String path : files.names()) {
      if (!Members.loose(simpleName(path)).equals(Members.loose(name))) continue;
      Class<?> type = untouched.loadClass(path);
      if (Members.isConcrete(type)) return List.of(type);
    }
    return List.of();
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
