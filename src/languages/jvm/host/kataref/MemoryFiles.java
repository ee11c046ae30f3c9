package kataref;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** Offers javac each source under the types that it declares, so that it takes only what it needs. */
final class MemoryFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {

  private final List<JavaFileObject> entries = new ArrayList<>();
  private final List<Source> offered = new ArrayList<>();
  private final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
  /** Where annotation processors write. */
  private Path generated;

  MemoryFiles(JavaCompiler javac, Map<?, ?> request) throws IOException {
    super(javac.getStandardFileManager(null, null, null));
    fileManager.setLocation(StandardLocation.CLASS_PATH, filesIn(request.get("classPath")));
    fileManager.setLocation(StandardLocation.SOURCE_PATH, List.of());
    // Even when it is empty, it keeps javac from looking for processors in the student's own jars.
    List<File> processors = filesIn(request.get("processorPath"));
    fileManager.setLocation(StandardLocation.ANNOTATION_PROCESSOR_PATH, processors);
    if (!processors.isEmpty()) {
      generated = Files.createTempDirectory("kataref-");
      fileManager.setLocation(StandardLocation.SOURCE_OUTPUT, List.of(generated.toFile()));
      fileManager.setLocation(StandardLocation.CLASS_OUTPUT, List.of(generated.toFile()));
    }
    for (Object source : (List<?>) request.get("sources")) {
      Map<?, ?> fields = (Map<?, ?>) source;
      if (Boolean.TRUE.equals(fields.get("isEntry"))) entries.add(new Source(fields, ""));
      else for (Object type : (List<?>) fields.get("types"))
        offered.add(new Source(fields, (String) type));
    }
  }

  private static List<File> filesIn(Object paths) {
    List<File> files = new ArrayList<>();
    for (Object path : (List<?>) paths) files.add(new File((String) path));
    return files;
  }

  @Override
  public void close() throws IOException {
    super.close();
    if (generated == null) return;
    try (Stream<Path> all = Files.walk(generated)) {
      all.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
    }
  }

  List<JavaFileObject> entries() {
    return entries;
  }

  Map<String, String> classesInBase64() {
    Map<String, String> encoded = new LinkedHashMap<>();
    classes.forEach((name, bytes) ->
      encoded.put(name, Base64.getEncoder().encodeToString(bytes.toByteArray()))
    );
    return encoded;
  }

  @Override
  public Iterable<JavaFileObject> list(
    Location location,
    String packageName,
    Set<JavaFileObject.Kind> kinds,
    boolean recurse
  ) throws IOException {
    if (location != StandardLocation.SOURCE_PATH) return super.list(
      location,
      packageName,
      kinds,
      recurse
    );
    List<JavaFileObject> found = new ArrayList<>();
    for (Source source : offered) if (source.packageName().equals(packageName)) found.add(source);
    return found;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof Source ? ((Source) file).type : super.inferBinaryName(location, file);
  }

  @Override
  public boolean isSameFile(FileObject one, FileObject other) {
    return one.toUri().equals(other.toUri());
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
    Location location,
    String name,
    JavaFileObject.Kind kind,
    FileObject sibling
  ) throws IOException {
    if (kind != JavaFileObject.Kind.CLASS) {
      return super.getJavaFileForOutput(location, name, kind, null);
    }
    return new SimpleJavaFileObject(URI.create("memory:///output.class"), kind) {
      @Override
      public OutputStream openOutputStream() {
        classes.put(name, new ByteArrayOutputStream());
        return classes.get(name);
      }
    };
  }

  /** It may have any name, whatever class it holds. */
  private static final class Source extends SimpleJavaFileObject {

    private final Map<?, ?> fields;
    private final String type;

    Source(Map<?, ?> fields, String type) {
      super(new File("/" + fields.get("file")).toURI(), Kind.SOURCE);
      this.fields = fields;
      this.type = type;
    }

    String packageName() {
      return type.substring(0, Math.max(0, type.lastIndexOf('.')));
    }

    @Override
    public String getName() {
      return (String) fields.get("file");
    }

    /** A source wins over a jar that was built from it. */
    @Override
    public long getLastModified() {
      return Long.MAX_VALUE;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
      return !simpleName.endsWith("-info");
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return (String) fields.get("text");
    }
  }
}
