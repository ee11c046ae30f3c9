package kataref;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** The keyboard and the screen of one run. It gives one line at a time, and notes each read. */
public final class Terminal {

  static final int MOST_BYTES = 1024 * 1024;
  private static final int MOST_READS_AFTER_END = 1_000;

  /** Scala keeps the first streams that it sees, so every stream serves the latest run. */
  private static volatile Terminal current;

  final ByteArrayOutputStream output = new ByteArrayOutputStream();
  final ByteArrayOutputStream errors = new ByteArrayOutputStream();
  final StringBuffer notes = new StringBuffer();
  volatile int status;
  /** The run is over, though some of the program's threads may not know it yet. */
  volatile boolean isOver;
  private final byte[] input;
  private int handedOver;
  private int lineEnd;
  private int readsAfterEnd;
  private boolean isClosed;

  Terminal(byte[] input) {
    this.input = input;
  }

  void plugIn() {
    current = this;
    System.setIn(new Keyboard());
    System.setOut(new PrintStream(new Screen(false), true, StandardCharsets.UTF_8));
    System.setErr(new PrintStream(new Screen(true), true, StandardCharsets.UTF_8));
  }

  /** The program's calls of System.exit are led here. */
  public static void exit(int status) {
    if (!current.isOver) current.status = status & 0xFF;
    throw current.stop();
  }

  void note(String text) {
    if (!isOver) notes.append(text).append('\n');
  }

  private Over stop() {
    isOver = true;
    return new Over();
  }

  private synchronized int read(byte[] buffer, int start, int room) throws IOException {
    if (readsAfterEnd > MOST_READS_AFTER_END) note("more");
    if (isOver || readsAfterEnd > MOST_READS_AFTER_END) throw stop();
    if (isClosed) throw new IOException("Stream closed");
    if (handedOver == lineEnd && readsAfterEnd == 0) note("read " + output.size());
    if (handedOver == input.length) {
      readsAfterEnd++;
      return -1;
    }
    if (handedOver == lineEnd) {
      do lineEnd++;
      while (input[lineEnd - 1] != '\n');
    }
    int length = Math.min(room, lineEnd - handedOver);
    System.arraycopy(input, handedOver, buffer, start, length);
    handedOver += length;
    return length;
  }

  private static final class Keyboard extends InputStream {

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] buffer, int start, int room) throws IOException {
      return room == 0 ? 0 : current.read(buffer, start, room);
    }

    @Override
    public byte[] readAllBytes() throws IOException {
      current.note("all");
      return super.readAllBytes();
    }

    @Override
    public int available() {
      return current.lineEnd - current.handedOver;
    }

    @Override
    public void close() {
      current.isClosed = true;
    }
  }

  private static final class Screen extends OutputStream {

    private final boolean isForErrors;

    Screen(boolean isForErrors) {
      this.isForErrors = isForErrors;
    }

    @Override
    public void write(int oneByte) {
      write(new byte[] { (byte) oneByte }, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int count) {
      ByteArrayOutputStream kept = isForErrors ? current.errors : current.output;
      if (!current.isOver) kept.write(bytes, start, Math.min(count, MOST_BYTES + 1 - kept.size()));
      if (current.isOver || kept.size() > MOST_BYTES) throw current.stop();
    }
  }

  /** Not an Exception, so that the program is unlikely to catch it. */
  static final class Over extends Error {

    private static final long serialVersionUID = 1;
  }
}
