package kataref;

import java.lang.management.ManagementFactory;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/** Tells kataref where a call lingers, and stops it where kataref has said to. */
final class Watch {

  interface Listener {
    void onTick();

    void onSample(String place, int ticks);
  }

  private static final long TICK_NANOS = 2_000_000;
  private static final long MILLIS_TO_DIE = 100;

  /** For each place, the ticks after which a call that is there is stopped. */
  volatile Map<?, ?> limits = Map.of();
  /** The number of the call in progress, or 0. */
  private volatile long call;
  private long calls;
  private boolean isStopping;
  private long lastCpuNanos;

  synchronized void beginCall() {
    endCalls();
    call = ++calls;
  }

  /** A thread that is being stopped gets no further than this. */
  synchronized void endCalls() {
    if (isStopping) throw new Stopped();
    call = 0;
  }

  /** Waits for a call to pass its limit, and gives the place; or null once the thread has ended. */
  String awaitOverrun(Thread worker, Listener listener) {
    int ticks = 0;
    // Only these count towards a limit, so that a call which sleeps is never cut short.
    int busyTicks = 0;
    for (long watched = 0; worker.isAlive(); LockSupport.parkNanos(TICK_NANOS)) {
      listener.onTick();
      if (watched == 0 || watched != call) {
        watched = call;
        ticks = 0;
        busyTicks = 0;
        continue;
      }
      String place = placeOf(worker);
      boolean isAsleep = worker.getState() != Thread.State.RUNNABLE;
      if (place.isEmpty() || !(isAsleep || hasRun(worker))) continue;
      Object limit = limits.get(place);
      ticks++;
      if (!isAsleep) busyTicks++;
      synchronized (this) {
        if (watched != call) continue;
        isStopping = limit != null && busyTicks >= ((Number) limit).intValue();
        if (isStopping) return place;
        listener.onSample(place, ticks);
      }
    }
    return null;
  }

  /** Whether the thread could be ended. Since Java 20, only one that sleeps can be. */
  boolean stop(Thread worker) throws InterruptedException {
    worker.interrupt();
    try {
      Thread.class.getMethod("stop").invoke(worker);
      worker.join(MILLIS_TO_DIE);
    } catch (ReflectiveOperationException unsupported) {
      worker.join(MILLIS_TO_DIE / 10);
    }
    if (worker.isAlive()) return false;
    synchronized (this) {
      isStopping = false;
      call = 0;
    }
    return true;
  }

  /** Since it was last seen to. A thread that waits for a core has not. */
  private boolean hasRun(Thread worker) {
    long cpuNanos = ManagementFactory.getThreadMXBean().getThreadCpuTime(worker.getId());
    if (Math.abs(cpuNanos - lastCpuNanos) < TICK_NANOS / 2) return false;
    lastCpuNanos = cpuNanos;
    return true;
  }

  /** The submission's own lines that are running, innermost first. Linking is the JVM's own work. */
  private static String placeOf(Thread worker) {
    Set<String> lines = new LinkedHashSet<>();
    for (StackTraceElement frame : worker.getStackTrace()) {
      String type = frame.getClassName();
      if (type.equals("java.lang.ClassLoader") || type.endsWith("MethodHandleNatives")) return "";
      if (Errors.isOwn(frame)) lines.add(Errors.lineOf(frame));
    }
    return String.join(" < ", lines);
  }

  /** Ends the thread that it is thrown in. */
  static final class Stopped extends Error {

    private static final long serialVersionUID = 1;
  }
}
