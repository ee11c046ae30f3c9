package kataref;

import java.lang.reflect.Type;

/** What a ref stands for. A value of the protocol has no type until it is first passed to something. */
final class Held {

  Object object;
  boolean isUntyped;
  /** The type in which a method has returned it. A lambda keeps no trace of its own. */
  Type declared;

  Held(Object object, boolean isUntyped) {
    this.object = object;
    this.isUntyped = isUntyped;
  }

  void settle(Object typed) {
    if (isUntyped) object = typed;
    isUntyped = false;
  }
}
