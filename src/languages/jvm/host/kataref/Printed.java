package kataref;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Keeps the end of what is printed, so that printing never waits for kataref to read. */
final class Printed extends OutputStream {

  private static final int KEPT_BYTES = 8_192;
  private static final int MOST_HEARD = 50_000;

  private final PrintStream console = new PrintStream(new FileOutputStream(FileDescriptor.err));
  private final byte[] kept = new byte[2 * KEPT_BYTES];
  private int length;
  private volatile ByteArrayOutputStream heard;

  /** What goes through this can be listened to as well. */
  final OutputStream standardOutput = new OutputStream() {
    @Override
    public void write(int oneByte) {
      write(new byte[] { (byte) oneByte }, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int count) {
      Printed.this.write(bytes, start, count);
      if (heard != null) heard.write(
        bytes,
        start,
        Math.max(0, Math.min(count, MOST_HEARD - heard.size()))
      );
    }
  };

  void listen() {
    heard = new ByteArrayOutputStream();
  }

  String heard() {
    return heard == null ? "" : heard.toString(StandardCharsets.UTF_8);
  }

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
