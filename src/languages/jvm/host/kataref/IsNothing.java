package kataref;

/** A member is asked of what is kept under this name, and that is null. */
final class IsNothing extends RuntimeException {

  private static final long serialVersionUID = 1L;

  IsNothing(Object ref) {
    super(ref.toString());
  }
}
