package kataref;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Leads a class's calls of System.exit to the Terminal, so that one JVM can serve many runs. */
final class Exits {

  private static final int POOL_SIZE_AT = 8;
  private static final byte TEXT = 1;
  private static final byte CLASS = 7;
  private static final byte METHOD = 10;
  /** How many bytes follow each tag in the constant pool. Text gives its own length. */
  private static final int[] CONSTANT_BYTES = {
    0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2,
  };
  private static final byte[] TERMINAL = "kataref/Terminal".getBytes(StandardCharsets.UTF_8);

  private final ByteBuffer file;
  /** Of each constant, where its content begins. */
  private final List<Integer> offsets = new ArrayList<>(List.of(0));

  private Exits(byte[] bytes) {
    file = ByteBuffer.wrap(bytes.clone());
  }

  static byte[] redirected(byte[] bytes) {
    return new Exits(bytes).redirect();
  }

  private byte[] redirect() {
    int count = file.getChar(POOL_SIZE_AT);
    int end = POOL_SIZE_AT + 2;
    while (offsets.size() < count) {
      byte tag = file.get(end++);
      offsets.add(end);
      // A long or a double takes two places in the pool.
      if (CONSTANT_BYTES[tag] == Long.BYTES) offsets.add(end);
      end += tag == TEXT ? 2 + file.getChar(end) : CONSTANT_BYTES[tag];
    }
    for (int at : offsets.subList(1, count)) {
      boolean isExit =
        file.get(at - 1) == METHOD && nameAt(at).equals("java/lang/System") && nameAt(at + 2).equals("exit");
      if (isExit) file.putChar(at, (char) (count + 1));
    }
    file.putChar(POOL_SIZE_AT, (char) (count + 2));
    ByteBuffer longer = ByteBuffer.allocate(file.capacity() + TERMINAL.length + 6);
    longer.put(file.array(), 0, end);
    longer.put(TEXT).putChar((char) TERMINAL.length).put(TERMINAL);
    longer.put(CLASS).putChar((char) count);
    return longer.put(file.array(), end, file.capacity() - end).array();
  }

  /** The name of the class, or of the member, whose number stands here. */
  private String nameAt(int at) {
    int text = offsets.get(file.getChar(offsets.get(file.getChar(at))));
    return new String(file.array(), text + 2, file.getChar(text), StandardCharsets.UTF_8);
  }
}
