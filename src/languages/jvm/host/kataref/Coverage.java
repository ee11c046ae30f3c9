package kataref;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What an instrumented copy of the code reports to. hosts/coverage/cover.ts describes it. The copy
 * is compiled against this file alone, and each type has a method so that it comes back as it went in.
 */
public final class Coverage {

  private static final Map<Integer, Integer> COUNTS = new LinkedHashMap<>();
  private static int fuel = Integer.MAX_VALUE;
  private static int[] change;
  private static int evaluations;

  private Coverage() {}

  static List<Integer> cover(int newFuel, List<?> newChange) {
    List<Integer> ran = new ArrayList<>(COUNTS.keySet());
    ran.addAll(COUNTS.values());
    COUNTS.clear();
    fuel = newFuel;
    evaluations = 0;
    change = newChange == null ? null : new int[newChange.size()];
    for (int at = 0; change != null && at < change.length; at++) {
      change[at] = (Integer) newChange.get(at);
    }
    return ran;
  }

  public static boolean report(int site, boolean value) {
    return isChanged(site, value ? 2 : 3) != value;
  }

  public static long report(int site, long value) {
    if (!isChanged(site, 1)) return value;
    return change[1] == 0 ? -value : value + change[1];
  }

  public static int report(int site, int value) {
    return (int) report(site, (long) value);
  }

  public static short report(int site, short value) {
    return (short) report(site, (long) value);
  }

  public static byte report(int site, byte value) {
    return (byte) report(site, (long) value);
  }

  public static char report(int site, char value) {
    return (char) report(site, (long) value);
  }

  public static double report(int site, double value) {
    isChanged(site, 0);
    return value;
  }

  public static float report(int site, float value) {
    return (float) report(site, (double) value);
  }

  public static <T> T report(int site, T value) {
    isChanged(site, 0);
    return value;
  }

  /** Counts the report too. */
  private static boolean isChanged(int site, int outcome) {
    if (--fuel < 0) throw new OutOfFuel();
    if (change != null) {
      return site == change[0] && ++evaluations >= change[2] && evaluations <= change[3];
    }
    COUNTS.put(4 * site + outcome, COUNTS.getOrDefault(4 * site + outcome, 0) + 1);
    return false;
  }

  private static final class OutOfFuel extends Error {

    private static final long serialVersionUID = 1;
  }
}
