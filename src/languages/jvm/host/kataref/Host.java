package kataref;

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
public final class Host implements Runnable, Watch.Listener {

  private static final int PROTOCOL_VERSION = 2;
  private static final String READS_AT_LOAD =
    "The code reads input while its classes are being loaded. Move the game into main.";

  private final BufferedReader requests;
  private final PrintStream replies = new PrintStream(new FileOutputStream(FileDescriptor.out));
  private final Printed printed = new Printed();
  private final Watch watch = new Watch();
  private final Submission submission;
  private Workbench workbench;
  private Object requestId;
  private volatile boolean isLoading;
  private boolean awaitsLimits;

  private Host(BufferedReader requests) throws IOException {
    this.requests = requests;
    submission = new Submission((Map<?, ?>) Json.parse(requests.readLine()));
  }

  public static void main(String[] args) throws InterruptedException, IOException {
    new Host(new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))).serve();
    Runtime.getRuntime().halt(0);
  }

  /** The code runs in a thread that is replaced whenever a call has to be stopped. */
  private void serve() throws InterruptedException {
    takeConsole();
    for (boolean canGoOn = true; canGoOn; awaitsLimits = true) {
      Thread worker = new Thread(this, "main");
      worker.start();
      String place = watch.awaitOverrun(worker, this);
      if (place == null) break;
      canGoOn = watch.stop(worker);
      say(Map.of("stoppedAt", place, "isFatal", !canGoOn));
    }
    printed.passOn();
  }

  /** Shows what was printed before a hang while loading, too. */
  @Override
  public void onTick() {
    if (isLoading) printed.passOn();
  }

  @Override
  public void onSample(String place, int ticks) {
    say(Map.of("stuckAt", place, "ticks", ticks));
  }

  @Override
  public void run() {
    try {
      for (String line = requests.readLine(); line != null; line = requests.readLine()) {
        if (awaitsLimits && !line.startsWith(",\"limits\":", line.indexOf(','))) continue;
        awaitsLimits = false;
        Map<?, ?> request = (Map<?, ?>) Json.parse(line);
        requestId = request.get("id");
        if (request.containsKey("scenarios")) write(answerAll(request));
        else say(answer(request));
      }
    } catch (IOException | ReflectiveOperationException | Watch.Stopped ended) {
      // Either way, this thread has nothing left to do.
    }
  }

  private Map<String, Object> answer(Map<?, ?> request) {
    if (request.containsKey("limits")) watch.limits = (Map<?, ?>) request.get("limits");
    if (!request.containsKey("do")) return Map.of(
      "protocol",
      PROTOCOL_VERSION,
      "takesBatches",
      true
    );
    try {
      if (Boolean.TRUE.equals(request.get("fresh"))) refresh(true);
    } catch (Exception | Error error) {
      return Map.of("error", Errors.explainLoadError(error));
    }
    return Map.of("results", resultsOf((List<?>) request.get("do")));
  }

  /** Large state is looked at only around them all. Any trouble ends the process. */
  private String answerAll(Map<?, ?> request) throws IOException, ReflectiveOperationException {
    List<String> results = new ArrayList<>();
    List<?> instructions = (List<?>) request.get("instructions");
    for (Object numbers : (List<?>) request.get("scenarios")) {
      List<Object> script = new ArrayList<>();
      for (Object number : (List<?>) numbers) script.add(instructions.get((Integer) number));
      refresh(results.isEmpty());
      results.add(Json.write(resultsOf(script)));
    }
    if (submission.hasChangedLargeState()) results.clear();
    return "\"scenarios\":[" + String.join("\t,", results) + "]}";
  }

  private List<Object> resultsOf(List<?> script) {
    List<Object> results = new ArrayList<>();
    for (Object instruction : script) results.add(workbench.perform((List<?>) instruction));
    watch.endCalls();
    return results;
  }

  private void refresh(boolean isThorough) throws IOException, ReflectiveOperationException {
    workbench = new Workbench(submission, watch, printed);
    isLoading = true;
    try {
      submission.refresh(isThorough);
    } finally {
      isLoading = false;
    }
  }

  private void say(Map<String, Object> fields) {
    write(Json.write(fields).substring(1));
  }

  private void write(String fields) {
    printed.passOn();
    // The first line break ends whatever the submission wrote to the descriptor itself.
    String text = "\n{\"id\":" + requestId + "," + fields + "\n";
    byte[] line = text.getBytes(StandardCharsets.UTF_8);
    replies.write(line, 0, line.length);
  }

  private void takeConsole() {
    System.setOut(new PrintStream(printed.standardOutput, false, StandardCharsets.UTF_8));
    System.setErr(new PrintStream(printed, false, StandardCharsets.UTF_8));
    System.setIn(
      new InputStream() {
        @Override
        public int read() {
          // An exception will not do while loading: a game's loop may catch it and ask again.
          if (isLoading) {
            say(Map.of("error", READS_AT_LOAD));
            Runtime.getRuntime().halt(1);
          }
          throw new IllegalStateException("the code reads input, and nobody is there to type");
        }
      }
    );
    Runtime.getRuntime().addShutdownHook(new Thread(printed::passOn));
  }
}
