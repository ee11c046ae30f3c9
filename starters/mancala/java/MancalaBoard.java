/** An illegal move changes nothing, and throws the first of the errors below that applies. */
class MancalaException extends RuntimeException {}

/** A row is empty, so the game has ended. */
class GameAlreadyOverError extends MancalaException {}

/** The number is not from 0 to 13. */
class BinIndexOutOfRangeError extends MancalaException {}

/** Player 1 owns 0 to 6, and player 2 owns 7 to 13. */
class WrongPlayerError extends MancalaException {}

/** The stores are 6 and 13. */
class AttemptToMoveFromStoreError extends MancalaException {}

/** The bin has no stones. */
class AttemptToMoveFromEmptyBinError extends MancalaException {}

public class MancalaBoard {
  public int[] bins;
  public boolean isFirstPlayerTurn;

  public MancalaBoard() {
    reset();
  }

  public void reset() {
    bins = new int[] {3, 3, 3, 3, 3, 3, 0, 3, 3, 3, 3, 3, 3, 0};
    isFirstPlayerTurn = true;
  }

  public void move(int binIndex) {
    throw new UnsupportedOperationException("write move");
  }
}
