package kataref;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** javac behind JSON lines: sources in, classes or errors out. Nothing is kept between requests. */
public final class Compile {

  private static final int KEPT_CHARACTERS = 3_000;
  /** No string is joined through invokedynamic, which is slow to start. */
  private static final List<String> OPTIONS = List.of("-nowarn", "-XDstringConcat=inline");

  public static void main(String[] args) throws IOException {
    BufferedReader requests = new BufferedReader(
      new InputStreamReader(System.in, StandardCharsets.UTF_8)
    );
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      String reply = Json.write(compile((Map<?, ?>) Json.parse(line)));
      System.out.write((reply + "\n").getBytes(StandardCharsets.UTF_8));
      System.out.flush();
    }
  }

  private static Map<String, Object> compile(Map<?, ?> request) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StringWriter messages = new StringWriter();
    try (MemoryFiles files = new MemoryFiles(javac, request)) {
      if (javac.getTask(messages, files, null, OPTIONS, null, files.entries()).call()) {
        return Map.of("id", request.get("id"), "classes", files.classesInBase64());
      }
    }
    String errors = messages.toString();
    return Map.of(
      "id",
      request.get("id"),
      "errors",
      errors.substring(0, Math.min(errors.length(), KEPT_CHARACTERS))
    );
  }
}
