package kataref;

/** A class or member that the code does not have. */
final class Missing extends RuntimeException {

  Missing(String message) {
    super(message);
  }
}
