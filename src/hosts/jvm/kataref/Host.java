package kataref;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Answers kataref's protocol for code on the JVM. It knows no kata. */
public final class Host {

  private static final int PROTOCOL_VERSION = 1;
  private static final String READS_AT_LOAD =
    "The code reads input while its classes are being loaded. Move the game into main.";

  private final PrintStream replies = new PrintStream(new FileOutputStream(FileDescriptor.out));
  private final PrintStream printed = new PrintStream(
    new BufferedOutputStream(new FileOutputStream(FileDescriptor.err), 1 << 16),
    false,
    StandardCharsets.UTF_8
  );
  private Object requestId;
  private boolean isLoading;

  public static void main(String[] args) throws IOException {
    new Host().serve(new Submission((Map<?, ?>) Json.parse(args[0])));
    Runtime.getRuntime().halt(0);
  }

  private void serve(Submission submission) throws IOException {
    BufferedReader requests = new BufferedReader(
      new InputStreamReader(System.in, StandardCharsets.UTF_8)
    );
    takeConsole();
    Workbench workbench = null;
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      Map<?, ?> request = (Map<?, ?>) Json.parse(line);
      requestId = request.get("id");
      if (request.containsKey("hello")) {
        reply("protocol", PROTOCOL_VERSION);
        continue;
      }
      if (Boolean.TRUE.equals(request.get("fresh"))) {
        if (!refresh(submission)) continue;
        workbench = new Workbench(submission);
      }
      List<Object> results = new ArrayList<>();
      for (Object instruction : (List<?>) request.get("do"))
        results.add(workbench.perform((List<?>) instruction));
      reply("results", results);
    }
  }

  private boolean refresh(Submission submission) {
    isLoading = true;
    try {
      submission.refresh();
      return true;
    } catch (Exception | LinkageError | StackOverflowError error) {
      reply(
        "error",
        "The code cannot be loaded. " + (error.getCause() == null ? error : error.getCause())
      );
      return false;
    } finally {
      isLoading = false;
    }
  }

  private void reply(String field, Object value) {
    printed.flush();
    // The first line break ends whatever the submission wrote to the descriptor itself.
    byte[] line = (
      "\n{\"id\":" +
      requestId +
      ",\"" +
      field +
      "\":" +
      Json.write(value) +
      "}\n"
    ).getBytes(StandardCharsets.UTF_8);
    replies.write(line, 0, line.length);
  }

  private void takeConsole() {
    System.setOut(printed);
    System.setErr(printed);
    System.setIn(
      new InputStream() {
        @Override
        public int read() {
          // An exception will not do while loading: a game's loop may catch it and ask again.
          if (isLoading) {
            reply("error", READS_AT_LOAD);
            Runtime.getRuntime().halt(1);
          }
          throw new IllegalStateException("the code reads input, and nobody is there to type");
        }
      }
    );
    Runtime.getRuntime().addShutdownHook(new Thread(printed::flush));
    Thread flusher = new Thread(this::keepFlushing);
    flusher.setDaemon(true);
    flusher.start();
  }

  /** Shows what was printed before a hang. */
  private void keepFlushing() {
    while (true) {
      java.util.concurrent.locks.LockSupport.parkNanos(100_000_000);
      printed.flush();
    }
  }
}
