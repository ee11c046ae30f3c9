package kataref;

/** A class or member that the code does not have. */
final class Missing extends RuntimeException {

  /** What the code has instead, or what to do. It may name the code's members. */
  final String advice;

  Missing(String message) {
    this(message, "");
  }

  Missing(String message, String advice) {
    super(message);
    this.advice = advice;
  }
}
