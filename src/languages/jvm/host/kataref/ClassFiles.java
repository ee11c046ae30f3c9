package kataref;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The classes in some jars and folders, and the resources that go with them. */
final class ClassFiles {

  /** The host and the code must mean the same by these. */
  private static final List<String> SHARED = List.of(
    "kataref.",
    "scala.",
    "java.",
    "javax.",
    "org.w3c.",
    "org.xml."
  );

  private interface Bytes {
    byte[] read() throws IOException;
  }

  private final Map<String, Bytes> files = new LinkedHashMap<>();
  private final Map<String, byte[]> read = new HashMap<>();
  private final List<Object> resourcePlaces = new ArrayList<>();
  private final boolean isProgram;
  private URLClassLoader resources;

  ClassFiles(List<?> places, List<?> resourceFolders, boolean isProgram) throws IOException {
    this.isProgram = isProgram;
    resourcePlaces.addAll(resourceFolders);
    resourcePlaces.addAll(places);
    for (Object place : places) {
      Path root = Path.of((String) place);
      if (Files.isDirectory(root)) {
        try (Stream<Path> walk = Files.walk(root)) {
          walk
            .sorted()
            .forEach(file -> add(root.relativize(file).toString(), () -> Files.readAllBytes(file)));
        }
      } else {
        ZipFile jar = new ZipFile(root.toFile());
        for (ZipEntry entry : Collections.list(jar.entries())) {
          add(entry.getName(), () -> jar.getInputStream(entry).readAllBytes());
        }
      }
    }
  }

  private void add(String file, Bytes bytes) {
    if (!file.endsWith(".class")) return;
    files.putIfAbsent(
      file.substring(0, file.length() - ".class".length()).replaceAll("[/\\\\]", "."),
      bytes
    );
  }

  List<String> names() {
    return new ArrayList<>(files.keySet());
  }

  private byte[] bytesOf(String name) throws ClassNotFoundException {
    if (!files.containsKey(name)) throw new ClassNotFoundException(name);
    try {
      if (!read.containsKey(name)) {
        byte[] bytes = files.get(name).read();
        read.put(name, isProgram ? Exits.redirected(bytes) : bytes);
      }
      return read.get(name);
    } catch (IOException error) {
      throw new ClassNotFoundException(name, error);
    }
  }

  private URLClassLoader resourceLoader() throws IOException {
    if (resources != null) return resources;
    List<URL> urls = new ArrayList<>();
    for (Object place : resourcePlaces)
      urls.add(
        Path.of((String) place)
          .toUri()
          .toURL()
      );
    return (resources = new URLClassLoader(urls.toArray(new URL[0]), null));
  }

  /** One copy of the classes, with static fields of its own. */
  final class Loader extends ClassLoader {

    static final String NAME = "submission";

    final List<Class<?>> defined = new ArrayList<>();

    Loader() {
      super(NAME, ClassFiles.class.getClassLoader());
    }

    /** The code's own class comes before a course's of the same name, as it did for the compiler. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
      boolean isOwn = files.containsKey(name);
      for (String prefix : SHARED) isOwn &= !name.startsWith(prefix);
      if (!isOwn) return super.loadClass(name, resolve);
      Class<?> loaded = findLoadedClass(name);
      return loaded == null ? findClass(name) : loaded;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      byte[] bytes = bytesOf(name);
      Class<?> type = defineClass(name, bytes, 0, bytes.length);
      defined.add(type);
      return type;
    }

    @Override
    protected Enumeration<URL> findResources(String name) throws IOException {
      return resourceLoader().findResources(name);
    }

    @Override
    protected URL findResource(String name) {
      try {
        return resourceLoader().findResource(name);
      } catch (IOException error) {
        return null;
      }
    }
  }
}
