/** An illegal move changes nothing, and throws the first of the errors below that applies. */
export class MancalaException extends Error {}
/** A row is empty, so the game has ended. */
export class GameAlreadyOverError extends MancalaException {}
/** The number is not from 0 to 13. */
export class BinIndexOutOfRangeError extends MancalaException {}
/** Player 1 owns 0 to 6, and player 2 owns 7 to 13. */
export class WrongPlayerError extends MancalaException {}
/** The stores are 6 and 13. */
export class AttemptToMoveFromStoreError extends MancalaException {}
/** The bin has no stones. */
export class AttemptToMoveFromEmptyBinError extends MancalaException {}

export class MancalaBoard {
  bins: number[] = [];
  isFirstPlayerTurn = true;

  constructor() {
    this.reset();
  }

  reset(): void {
    this.bins = [3, 3, 3, 3, 3, 3, 0, 3, 3, 3, 3, 3, 3, 0];
    this.isFirstPlayerTurn = true;
  }

  move(binIndex: number): void {
    throw new Error(`write move(${binIndex})`);
  }
}
