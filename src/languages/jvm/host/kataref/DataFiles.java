package kataref;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files that a scenario gives or checks, in the folder where the code starts. */
final class DataFiles {

  private DataFiles() {}

  static void write(String name, byte[] content) {
    try {
      Path file = Path.of(name).toAbsolutePath();
      Files.createDirectories(file.getParent());
      Files.write(file, content);
    } catch (IOException error) {
      // The code has put a folder in its place, and will not find the file.
    }
  }

  /** Null where there is no such file. */
  static byte[] read(String name) {
    try (InputStream file = Files.newInputStream(Path.of(name))) {
      return file.readNBytes(Terminal.MOST_BYTES + 1);
    } catch (IOException error) {
      return null;
    }
  }
}
