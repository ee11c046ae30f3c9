package kataref;

import java.io.IOException;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Says what was thrown, where, and whether the code or its adapter is to answer for it. */
final class Errors {

  private static final int KEPT_CHARACTERS = 2_000;
  /** What the JVM throws by itself. An adapter throws the assignment's errors on purpose. */
  private static final List<Class<?>> SLIPS = List.of(
    NullPointerException.class,
    ClassCastException.class,
    ArrayIndexOutOfBoundsException.class,
    ArithmeticException.class,
    LinkageError.class
  );

  /** Code throws these on purpose too, but not from inside the JDK or in the JVM's own words. */
  private static final List<Class<?>> CRASHES = List.of(
    ArithmeticException.class,
    ClassCastException.class,
    ConcurrentModificationException.class,
    IndexOutOfBoundsException.class,
    NegativeArraySizeException.class
  );
  private static final String WORDS_OF_JVM =
    "/ by zero|-?\\d+|Index -?\\d+ out of bounds for length \\d+|class .* cannot be cast to .*";
  private static final String WORDS_OF_FULL_SYSTEM =
    ".*(No space left on device|File too large|Too many open files).*";

  private final Object adapter;

  /** The adapter is the name of its file, or null. */
  Errors(Object adapter) {
    this.adapter = adapter;
  }

  /** For what is thrown around a call. The code answers for it only if the code was running. */
  Map<String, Object> resultOutsideCall(Throwable error, int callsReturned) {
    if (error instanceof IsNothing) return Map.of("isNothing", error.getMessage());
    boolean isOurs = error instanceof Exception && innermostOwn(error) == null;
    return isOurs && !(error instanceof Missing)
      ? Map.of("missing", "kataref could not make this call, or read its result: " + error)
      : resultOf(error, callsReturned);
  }

  Map<String, Object> resultOf(Throwable error, int callsReturned) {
    if (error instanceof Missing) {
      return Map.of("missing", error.getMessage(), "advice", ((Missing) error).advice);
    }
    if (isForWantOfLibrary(error)) return Map.of("missing", explainLoadError(error));
    StackTraceElement frame = innermostOwn(error);
    String where = frame == null ? "" : lineOf(frame);
    if (
      frame != null &&
      adapter != null &&
      adapter.equals(frame.getFileName()) &&
      isSlip(error, frame)
    ) {
      return Map.of("missing", "The adapter does not fit this code. " + error + " (" + where + ")");
    }
    List<String> types = new ArrayList<>();
    for (Class<?> type = error.getClass(); type != Object.class; type = type.getSuperclass()) {
      // A Scala object's class ends in a dollar sign.
      types.add(type.getSimpleName().replace("$", ""));
    }
    String message = error.getMessage() == null ? "" : error.getMessage();
    String kept = message.substring(0, Math.min(message.length(), KEPT_CHARACTERS));
    Map<String, Object> threw = new HashMap<>(Map.of("types", types, "message", kept, "where", where));
    threw.put("isCrash", isCrash(error, frame));
    threw.put("isOutOfRoom", isOutOfRoom(error) || isOutOfRoom(error.getCause()));
    return Map.of("threw", threw, "after", callsReturned);
  }

  /** Java has no error numbers, so the system's own words must tell. */
  private static boolean isOutOfRoom(Throwable error) {
    return (
      error instanceof IOException &&
      error.getStackTrace().length > 0 &&
      !isOwn(error.getStackTrace()[0]) &&
      String.valueOf(error.getMessage()).matches(WORDS_OF_FULL_SYSTEM)
    );
  }

  static String explainLoadError(Throwable error) {
    Throwable cause = error.getCause() == null ? error : error.getCause();
    StackTraceElement frame = innermostOwn(cause);
    String advice = isForWantOfLibrary(error)
      ? "\nIf that is a library's class, give its jar with --lib, or put it in the code's folder."
      : "";
    return (
      "The code cannot be loaded. " +
      cause +
      (frame == null ? "" : " (" + lineOf(frame) + ")") +
      advice
    );
  }

  static boolean isOwn(StackTraceElement frame) {
    return ClassFiles.Loader.NAME.equals(frame.getClassLoaderName());
  }

  static String lineOf(StackTraceElement frame) {
    return frame.getFileName() + ":" + frame.getLineNumber();
  }

  private static boolean isForWantOfLibrary(Throwable error) {
    return (
      error instanceof NoClassDefFoundError && error.getCause() instanceof ClassNotFoundException
    );
  }

  private static boolean isCrash(Throwable error, StackTraceElement innermostOwn) {
    for (Class<?> crash : CRASHES) {
      if (!crash.isInstance(error) || innermostOwn == null) continue;
      boolean isFromJdk = !error.getStackTrace()[0].equals(innermostOwn);
      return isFromJdk || String.valueOf(error.getMessage()).matches(WORDS_OF_JVM);
    }
    return false;
  }

  private static boolean isSlip(Throwable error, StackTraceElement innermostOwn) {
    boolean isFromLibrary = !error.getStackTrace()[0].equals(innermostOwn);
    return isFromLibrary || SLIPS.stream().anyMatch(slip -> slip.isInstance(error));
  }

  private static StackTraceElement innermostOwn(Throwable error) {
    for (StackTraceElement frame : error.getStackTrace()) if (isOwn(frame)) return frame;
    return null;
  }
}
