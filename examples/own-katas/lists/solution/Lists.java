import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class Lists {

  public static List<Integer> topK(List<Integer> numbers, int k) {
    assert k <= numbers.size() : "k is never more than the length of the list";
    List<Integer> descending = new ArrayList<>(numbers);
    descending.sort(Collections.reverseOrder());
    return descending.subList(0, k);
  }

  public static List<Integer> withoutRepeats(List<Integer> numbers) {
    List<Integer> firsts = new ArrayList<>();
    for (int number : numbers) {
      if (!firsts.contains(number)) firsts.add(number);
    }
    return firsts;
  }

  public static int placeOf(int number, int[] ascending) {
    for (int at = 1; at < ascending.length; at++) {
      assert ascending[at - 1] <= ascending[at] : "the list is always in ascending order";
    }
    for (int at = 0; at < ascending.length; at++) {
      if (ascending[at] >= number) return at;
    }
    return ascending.length;
  }
}
