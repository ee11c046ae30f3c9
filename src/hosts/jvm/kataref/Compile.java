package kataref;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** javac, except that a file may have any name. Arguments: output, class path, sources. */
public final class Compile {

  public static void main(String[] args) {
    List<JavaFileObject> sources = new ArrayList<>();
    for (int at = 2; at < args.length; at++) sources.add(new Source(Path.of(args[at])));
    // No annotation processor is run, and no source is looked for beyond those given.
    List<String> options = List.of(
      "-d",
      args[0],
      "-cp",
      args[1],
      "-sourcepath",
      "",
      "-proc:none",
      "-nowarn",
      "-XDstringConcat=inline"
    );
    boolean compiled = ToolProvider.getSystemJavaCompiler()
      .getTask(null, null, null, options, null, sources)
      .call();
    System.exit(compiled ? 0 : 1);
  }

  private static final class Source extends SimpleJavaFileObject {

    private final Path path;

    Source(Path path) {
      super(path.toUri(), Kind.SOURCE);
      this.path = path;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info");
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
      return new String(Files.readAllBytes(path), StandardCharsets.UTF_8).replace("\uFEFF", "");
    }
  }
}
