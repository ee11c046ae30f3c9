import java.util.ArrayList;
import java.util.List;

/** Keeps the rolls alone, and walks the frames for each answer. */
public class Game {

  private final List<Integer> rolls = new ArrayList<>();

  public void roll(int pins) {
    if (isOver()) {
      throw new GameOver();
    }
    if (pins > standing()) {
      throw new TooManyPins();
    }
    rolls.add(pins);
  }

  public void rollAll(List<Integer> all) {
    for (int pins : all) {
      roll(pins);
    }
  }

  public int score() {
    int total = 0;
    int first = 0;
    for (int frame = 0; frame < 10; frame++) {
      total += pinsAt(first) + pinsAt(first + 1);
      if (hasBonus(first)) {
        total += pinsAt(first + 2);
      }
      first = nextFrame(first);
    }
    return total;
  }

  public boolean isOver() {
    int first = 0;
    for (int frame = 1; frame < 10; frame++) {
      first = nextFrame(first);
    }
    return rolls.size() >= first + (hasBonus(first) ? 3 : 2);
  }

  private int standing() {
    int first = 0;
    while (nextFrame(first) <= rolls.size()) {
      first = nextFrame(first);
    }
    return 10 - pinsAt(first);
  }

  private boolean hasBonus(int first) {
    return pinsAt(first) == 10 || pinsAt(first) + pinsAt(first + 1) == 10;
  }

  private int nextFrame(int first) {
    return pinsAt(first) == 10 ? first + 1 : first + 2;
  }

  private int pinsAt(int roll) {
    return roll < rolls.size() ? rolls.get(roll) : 0;
  }
}

@SuppressWarnings("serial")
class TooManyPins extends RuntimeException {}

@SuppressWarnings("serial")
class GameOver extends RuntimeException {}
