package kataref;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The class files in some jars and folders, whatever wrapper folders they lie in. */
final class ClassFiles {

  private interface Bytes {
    byte[] read() throws IOException;
  }

  /** By dotted path, which is the class's name after any number of folders. */
  private final Map<String, Bytes> files = new LinkedHashMap<>();
  private final Map<String, byte[]> read = new LinkedHashMap<>();

  ClassFiles(List<?> places) throws IOException {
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

  List<String> paths() {
    return new ArrayList<>(files.keySet());
  }

  private byte[] bytesOf(String name) throws ClassNotFoundException {
    if (read.containsKey(name)) return read.get(name);
    String path = name;
    if (!files.containsKey(name)) {
      path = files
        .keySet()
        .stream()
        .filter(at -> at.endsWith("." + name))
        .findFirst()
        .orElseThrow(() -> new ClassNotFoundException(name));
    }
    try {
      read.put(name, files.get(path).read());
      return read.get(name);
    } catch (IOException error) {
      throw new ClassNotFoundException(name, error);
    }
  }

  /** One copy of the classes, with static fields of its own. */
  final class Loader extends ClassLoader {

    final List<Class<?>> defined = new ArrayList<>();

    Loader() {
      super("submission", ClassFiles.class.getClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      byte[] bytes = bytesOf(name);
      Class<?> type = defineClass(name, bytes, 0, bytes.length);
      defined.add(type);
      return type;
    }

    /** Drops folders from the front of the path until what is left is the class's name. */
    Class<?> loadPath(String path) throws ClassNotFoundException {
      try {
        return loadClass(path);
      } catch (NoClassDefFoundError error) {
        if (
          !path.contains(".") || !String.valueOf(error.getMessage()).contains("wrong name")
        ) throw error;
        return loadPath(path.substring(path.indexOf('.') + 1));
      }
    }
  }
}
