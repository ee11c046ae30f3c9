package kataref;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TimeZone;

/** Runs a program again and again in one JVM. docs/adding-a-language.md has the protocol. */
public final class Runner {

  private final PrintStream replies = new PrintStream(new FileOutputStream(FileDescriptor.out));
  private final Properties properties = System.getProperties();
  private final Locale locale = Locale.getDefault();
  private final Map<Object, ClassFiles> classFiles = new HashMap<>();
  private final File folder;
  private final boolean isSandbox;
  private Object requestId;
  private volatile Terminal running;

  private Runner(String[] args) {
    folder = new File(args[0]);
    isSandbox = args.length > 1;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    new Runner(args).serve(new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)));
    Runtime.getRuntime().halt(0);
  }

  private void serve(BufferedReader requests) throws IOException, InterruptedException {
    // A library may end the JVM itself, as Scala's sys.exit does. The exit code is then the process's.
    Runtime.getRuntime().addShutdownHook(
      new Thread() {
        @Override
        public void run() {
          if (running != null) say(replyOf(running, Map.of("isEnding", true)));
        }
      }
    );
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      Map<?, ?> request = (Map<?, ?>) Json.parse(line);
      requestId = request.get("id");
      say(request.containsKey("input") ? run(request) : answer(request));
    }
  }

  private Map<String, Object> answer(Map<?, ?> request) {
    if (request.containsKey("write")) {
      DataFiles.write(textOf(request.get("write")), bytesOf(request.get("text")));
    }
    byte[] read = request.containsKey("read") ? DataFiles.read(textOf(request.get("read"))) : null;
    return read == null ? Map.of("stamp", stamp()) : Map.of("text", hexOf(read));
  }

  private Map<String, Object> run(Map<?, ?> request) throws IOException, InterruptedException {
    System.setProperties((Properties) properties.clone());
    Locale.setDefault(locale);
    TimeZone.setDefault(null);
    Chance.seed((Integer) request.get("seed"));
    List<Integer> cover = new ArrayList<>();
    for (String number : textOf(request.get("cover")).split(" ")) {
      if (!number.isEmpty()) cover.add(Integer.valueOf(number));
    }
    if (!cover.isEmpty()) Coverage.cover(cover.get(0), cover.size() > 1 ? cover.subList(1, 5) : null);
    String[] words = textOf(request.get("args")).split("\0", -1);
    String[] args = Arrays.copyOf(words, words.length - 1);
    Terminal terminal = new Terminal(bytesOf(request.get("input")));
    terminal.plugIn();
    running = terminal;
    ProgramRun run = new ProgramRun(loaderFor(request), (String) request.get("main"), args, terminal);
    boolean isLate = !run.runWithin(((Number) request.get("seconds")).doubleValue());
    running = null;
    terminal.isOver = true;
    if (!cover.isEmpty()) terminal.notes.append("counts " + Coverage.cover(Integer.MAX_VALUE, null));
    return replyOf(terminal, Map.of("isLate", isLate, "isSpent", ProgramRun.hasLeftThreads()));
  }

  private ClassLoader loaderFor(Map<?, ?> request) throws IOException {
    List<?> classPath = (List<?>) request.get("classPath");
    if (!classFiles.containsKey(classPath)) {
      classFiles.put(classPath, new ClassFiles(classPath, (List<?>) request.get("resources"), true));
    }
    ClassLoader loader = classFiles.get(classPath).new Loader();
    loader.setDefaultAssertionStatus((Boolean) request.get("isModel"));
    return loader;
  }

  private Map<String, Object> replyOf(Terminal terminal, Map<String, Object> more) {
    Map<String, Object> reply = new HashMap<>(more);
    reply.put("output", hexOf(terminal.output.toByteArray()));
    reply.put("errors", hexOf(terminal.errors.toByteArray()));
    reply.put("notes", hexOf(terminal.notes.toString().getBytes(StandardCharsets.UTF_8)));
    reply.put("status", terminal.status);
    reply.put("stamp", stamp());
    return reply;
  }

  private String stamp() {
    return stampOf(folder) + " " + (isSandbox ? new File("/tmp").lastModified() : 0);
  }

  private static long stampOf(File file) {
    long stamp = file.lastModified() + file.length() + (file.canWrite() ? 1 : 0);
    File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
    for (File child : children == null ? new File[0] : children) stamp += 31 * stampOf(child);
    return stamp;
  }

  private void say(Map<String, Object> fields) {
    String text = "\n{\"id\":" + requestId + "," + Json.write(fields).substring(1) + "\n";
    byte[] line = text.getBytes(StandardCharsets.UTF_8);
    replies.write(line, 0, line.length);
  }

  private static String textOf(Object hex) {
    return new String(bytesOf(hex), StandardCharsets.UTF_8);
  }

  private static byte[] bytesOf(Object hex) {
    String digits = (String) hex;
    byte[] bytes = new byte[digits.length() / 2];
    for (int at = 0; at < bytes.length; at++) {
      bytes[at] = (byte) Integer.parseInt(digits, 2 * at, 2 * at + 2, 16);
    }
    return bytes;
  }

  private static String hexOf(byte[] bytes) {
    StringBuilder hex = new StringBuilder();
    for (byte one : bytes) {
      hex.append(Character.forDigit((one >> 4) & 15, 16)).append(Character.forDigit(one & 15, 16));
    }
    return hex.toString();
  }
}
