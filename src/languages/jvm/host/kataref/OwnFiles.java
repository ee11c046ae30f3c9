package kataref;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Puts the submission's folder back as it was once loaded, so that no scenario leaves a trace. */
final class OwnFiles {

  private static final int MOST_KEPT = 500;
  private static final int LARGEST_KEPT_BYTES = 65_536;
  /** All that is kept gets this time of change, so that one look tells whether it has been touched. */
  private static final long UNTOUCHED = 946_684_800_000L;

  /** A folder's files, or a file's bytes. */
  private final Map<File, Object> kept = new LinkedHashMap<>();

  OwnFiles(File folder) throws IOException {
    List<File> pending = new ArrayList<>(List.of(folder));
    for (int at = 0; at < pending.size() && kept.size() < MOST_KEPT; at++) {
      File file = pending.get(at);
      String name = file.getName();
      if (
        name.endsWith(".java") || name.endsWith(".class") || Files.isSymbolicLink(file.toPath())
      ) continue;
      if (file.isDirectory()) {
        kept.put(file, childrenOf(file));
        pending.addAll(childrenOf(file));
      } else if (file.isFile() && file.length() <= LARGEST_KEPT_BYTES) {
        kept.put(file, Files.readAllBytes(file.toPath()));
      }
    }
  }

  void restore() {
    for (Map.Entry<File, Object> entry : kept.entrySet()) {
      try {
        if (entry.getKey().lastModified() != UNTOUCHED) putBack(entry.getKey(), entry.getValue());
      } catch (IOException error) {
        // The code has put it out of reach.
      }
    }
  }

  private static void putBack(File file, Object content) throws IOException {
    if (content instanceof byte[]) {
      Files.write(file.toPath(), (byte[]) content);
    } else {
      Files.createDirectories(file.toPath());
      for (File child : childrenOf(file)) if (!((List<?>) content).contains(child)) remove(child);
    }
    file.setLastModified(UNTOUCHED);
  }

  private static void remove(File file) throws IOException {
    if (!Files.isSymbolicLink(file.toPath())) for (File child : childrenOf(file)) remove(child);
    Files.delete(file.toPath());
  }

  private static List<File> childrenOf(File file) {
    File[] children = file.listFiles();
    return children == null ? List.of() : List.of(children);
  }
}
