package kataref;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;

/** Keeps the end of what is printed, so that printing never waits for kataref to read. */
final class Printed extends OutputStream {

  private static final int KEPT_BYTES = 8_192;

  private final PrintStream console = new PrintStream(new FileOutputStream(FileDescriptor.err));
  private final byte[] kept = new byte[2 * KEPT_BYTES];
  private int length;

  @Override
  public void write(int oneByte) {
    write(new byte[] { (byte) oneByte }, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int start, int count) {
    int taken = Math.min(count, KEPT_BYTES);
    if (length + taken > kept.length) {
      System.arraycopy(kept, length - KEPT_BYTES, kept, 0, KEPT_BYTES);
      length = KEPT_BYTES;
    }
    System.arraycopy(bytes, start + count - taken, kept, length, taken);
    length += taken;
  }

  void passOn() {
    byte[] bytes;
    synchronized (this) {
      bytes = Arrays.copyOf(kept, length);
      length = 0;
    }
    if (bytes.length > 0) console.write(bytes, 0, bytes.length);
  }
}
