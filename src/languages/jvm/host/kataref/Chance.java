package kataref;

import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Random;

/** Fixes what the JDK leaves to chance: the order of Set.of and Map.of, and Math.random. */
final class Chance {

  /** Multiplying by it spreads small seeds over all 32 bits. */
  private static final long GOLDEN_RATIO = 0x9E3779B9L;

  private static Random ofMath = new Random();

  private Chance() {}

  /** Has Math.random begin again, without the cost of reaching into the JDK. */
  static void drawAnew(int seed) {
    ofMath.setSeed(seed);
  }

  /** The JDK has no other way to these fields. Where it has none at all, they stay as they are. */
  static void seed(int seed) {
    PrintStream errors = System.err;
    // Since Java 24, Unsafe prints a warning, which would be shown as the code's own.
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    try {
      String collections = "java.util.ImmutableCollections";
      long salt = ((seed + 1) * GOLDEN_RATIO) & 0xFFFF_FFFFL;
      access("putLong", collections, "SALT32L", long.class, salt);
      access("putBoolean", collections, "REVERSE", boolean.class, seed % 2 == 1);
      String holder = "java.lang.Math$RandomNumberGeneratorHolder";
      ofMath = (Random) access("getObject", holder, "randomNumberGenerator", null, null);
      drawAnew(seed);
    } catch (ReflectiveOperationException | RuntimeException unreachable) {
      // Code that is right does not depend on any of them.
    } finally {
      System.setErr(errors);
    }
  }

  /** Writes a static field or, where no type is given for a value, reads it. */
  private static Object access(String verb, String owner, String name, Class<?> type, Object value)
    throws ReflectiveOperationException {
    Class<?> unsafeType = Class.forName("sun.misc.Unsafe");
    Field instance = unsafeType.getDeclaredField("theUnsafe");
    instance.setAccessible(true);
    Object unsafe = instance.get(null);
    Field field = Class.forName(owner).getDeclaredField(name);
    Object base = unsafeType.getMethod("staticFieldBase", Field.class).invoke(unsafe, field);
    Object offset = unsafeType.getMethod("staticFieldOffset", Field.class).invoke(unsafe, field);
    if (type == null) {
      return unsafeType.getMethod(verb, Object.class, long.class).invoke(unsafe, base, offset);
    }
    Method write = unsafeType.getMethod(verb, Object.class, long.class, type);
    return write.invoke(unsafe, base, offset, value);
  }
}
