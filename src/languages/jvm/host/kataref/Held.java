package kataref;

/** What a ref stands for. A value of the protocol has no type until it is first passed to something. */
final class Held {

  Object object;
  boolean isUntyped;

  Held(Object object, boolean isUntyped) {
    this.object = object;
    this.isUntyped = isUntyped;
  }

  void settle(Object typed) {
    if (isUntyped) object = typed;
    isUntyped = false;
  }
}
