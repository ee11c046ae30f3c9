package kataref;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What an instrumented copy of the code reports to. execution/cover.ts describes it. The copy
 * is compiled against this file alone, and each type has a method so that it comes back as it went in.
 */
public final class Coverage {

  private static final Map<Long, Integer> COUNTS = new LinkedHashMap<>();
  private static final Map<Integer, Double> LEFT_SIDES = new LinkedHashMap<>();
  private static final long WIDEST_GAP = 100_000_000_000L;
  private static int fuel = Integer.MAX_VALUE;
  private static int[] change;
  private static int evaluations;

  private Coverage() {}

  static List<Number> cover(int newFuel, List<?> newChange) {
    List<Number> ran = new ArrayList<>(COUNTS.keySet());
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
    if (site < 0) compare(site, value);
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
    if (site < 0) compare(site, value);
    isChanged(site, 0);
    return value;
  }

  public static float report(int site, float value) {
    return (float) report(site, (double) value);
  }

  public static <T> T report(int site, T value) {
    if (site < 0 && value instanceof Number) compare(site, ((Number) value).doubleValue());
    isChanged(site, 0);
    return value;
  }

  private static void compare(int site, double value) {
    Double left = site % 2 == 0 ? LEFT_SIDES.remove(site + 1) : null;
    if (site % 2 != 0) LEFT_SIDES.put(site, value);
    if (left == null || !Double.isFinite(left - value)) return;
    long size = Math.min(WIDEST_GAP - 2, Math.max(1, Math.round(Math.abs(left - value) * 100)));
    // Only rounding has made such a gap.
    if (Math.abs(left - value) < 1e-12 * Math.abs(left)) size = WIDEST_GAP - 1;
    COUNTS.put(site * WIDEST_GAP + (long) Math.signum(left - value) * size, 1);
  }

  /** Counts the report too. */
  private static boolean isChanged(int site, int outcome) {
    if (--fuel < 0) throw new OutOfFuel();
    if (change != null) {
      return site == change[0] && ++evaluations >= change[2] && evaluations <= change[3];
    }
    if (site >= 0) COUNTS.merge(4L * site + outcome, 1, Integer::sum);
    return false;
  }

  private static final class OutOfFuel extends Error {

    private static final long serialVersionUID = 1;
  }
}
