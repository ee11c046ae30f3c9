package kataref;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One run of a program's main, on classes that are loaded for it alone. */
final class ProgramRun implements Runnable {

  private static final long TICK_MILLISECONDS = 20;
  private static final long STACK_BYTES = 8L * 1024 * 1024;
  /** For loading the JDK's own classes, which only the first run has to do. */
  private static final double EXTRA_SECONDS = 0.3;
  private static final ThreadGroup THREADS = new ThreadGroup("main");

  private final ClassLoader loader;
  private final String mainClass;
  private final String[] args;
  private final Terminal terminal;

  ProgramRun(ClassLoader loader, String mainClass, String[] args, Terminal terminal) {
    this.loader = loader;
    this.mainClass = mainClass;
    this.args = args;
    this.terminal = terminal;
  }

  /** Whether it has ended in time. Waiting for a core does not count. */
  boolean runWithin(double seconds) throws InterruptedException {
    Thread main = new Thread(THREADS, this, "main", STACK_BYTES);
    main.setContextClassLoader(loader);
    main.start();
    main.join(TICK_MILLISECONDS);
    double asleep = 0;
    double began = -1;
    for (List<Thread> left = threads(); !left.isEmpty() && !terminal.isOver; left = threads()) {
      if (began < 0) began = busySeconds();
      if (asleep + busySeconds() - began >= seconds + EXTRA_SECONDS) return false;
      left.get(0).join(TICK_MILLISECONDS);
      boolean isRunning = false;
      for (Thread thread : left) isRunning |= thread.getState() == Thread.State.RUNNABLE;
      if (!isRunning) asleep += TICK_MILLISECONDS / 1000.0;
    }
    main.join(TICK_MILLISECONDS);
    return true;
  }

  static boolean hasLeftThreads() {
    return THREADS.activeCount() > 0;
  }

  /** Those that keep a program from ending. */
  private static List<Thread> threads() {
    Thread[] all = new Thread[THREADS.activeCount() + 1];
    List<Thread> found = new ArrayList<>();
    for (int at = THREADS.enumerate(all) - 1; at >= 0; at--) {
      if (!all[at].isDaemon()) found.add(all[at]);
    }
    return found;
  }

  private static double busySeconds() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1000.0;
  }

  @Override
  public void run() {
    try {
      callMain();
    } catch (InvocationTargetException | ExceptionInInitializerError error) {
      noteFailure(error.getCause());
    } catch (ReflectiveOperationException error) {
      String missing = mainClass + " needs a method: public static void main(String[] args)";
      terminal.note("failure " + Json.write(Map.of("missing", missing)));
    } catch (Error error) {
      noteFailure(error);
    }
  }

  private void noteFailure(Throwable error) {
    if (terminal.isOver) return;
    terminal.note("failure " + Json.write(new Errors(null).resultOf(error, 0)));
    terminal.status = 1;
  }

  /** Since Java 25, a main may do without "static" and without its parameter. */
  private void callMain() throws ReflectiveOperationException {
    Class<?> type = Class.forName(mainClass, true, loader);
    Method main;
    try {
      main = type.getDeclaredMethod("main", String[].class);
    } catch (NoSuchMethodException absent) {
      main = type.getDeclaredMethod("main");
    }
    main.setAccessible(true);
    Object target = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> maker = type.getDeclaredConstructor();
      maker.setAccessible(true);
      target = maker.newInstance();
    }
    main.invoke(target, main.getParameterCount() == 0 ? new Object[0] : new Object[] { args });
  }
}
