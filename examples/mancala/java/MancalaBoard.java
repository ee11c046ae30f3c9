import java.util.Arrays;

class MancalaException extends RuntimeException {}

class GameAlreadyOverError extends MancalaException {}

class BinIndexOutOfRangeError extends MancalaException {}

class WrongPlayerError extends MancalaException {}

class AttemptToMoveFromStoreError extends MancalaException {}

class AttemptToMoveFromEmptyBinError extends MancalaException {}

public class MancalaBoard {
  private static final int[] START = {3, 3, 3, 3, 3, 3, 0, 3, 3, 3, 3, 3, 3, 0};

  private int[] bins;
  private boolean isFirstPlayerTurn;

  public MancalaBoard() {
    reset();
  }

  public void reset() {
    bins = START.clone();
    isFirstPlayerTurn = true;
  }

  public void move(int index) {
    int store = isFirstPlayerTurn ? 6 : 13;
    if (isOver()) throw new GameAlreadyOverError();
    if (index < 0 || index > 13) throw new BinIndexOutOfRangeError();
    if (index < store - 6 || index > store) throw new WrongPlayerError();
    if (index == store) throw new AttemptToMoveFromStoreError();
    if (bins[index] == 0) throw new AttemptToMoveFromEmptyBinError();

    int stones = bins[index];
    bins[index] = 0;
    int last = index;
    for (; stones > 0; stones--) {
      last = (last + 1) % 14;
      if (last == 19 - store) last = (last + 1) % 14;
      bins[last]++;
    }

    if (last >= store - 6 && last < store && bins[last] == 1 && bins[12 - last] > 0) {
      bins[store] += 1 + bins[12 - last];
      bins[last] = bins[12 - last] = 0;
    }
    if (last != store) isFirstPlayerTurn = !isFirstPlayerTurn;
    if (isOver()) {
      sweep(6);
      sweep(13);
    }
  }

  private boolean isOver() {
    return stonesBefore(6) == 0 || stonesBefore(13) == 0;
  }

  private int stonesBefore(int store) {
    return Arrays.stream(bins, store - 6, store).sum();
  }

  private void sweep(int store) {
    bins[store] += stonesBefore(store);
    Arrays.fill(bins, store - 6, store, 0);
  }
}
