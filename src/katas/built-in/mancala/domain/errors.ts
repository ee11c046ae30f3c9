export class MancalaException extends Error {
  constructor(message: string) {
    super(message);
    this.name = new.target.name;
  }
}

export class GameAlreadyOverError extends MancalaException {
  constructor() {
    super('Game over');
  }
}

export class BinIndexOutOfRangeError extends MancalaException {
  constructor(readonly binNumber: number) {
    super('Bin number out of range');
  }
}

export class WrongPlayerError extends MancalaException {
  /** @param playerNumber the owner of the bin, who is not on turn */
  constructor(readonly playerNumber: number) {
    super('Player moving out of turn');
  }
}

export class AttemptToMoveFromStoreError extends MancalaException {
  constructor(readonly binNumber: number) {
    super('Attempt to move from store');
  }
}

export class AttemptToMoveFromEmptyBinError extends MancalaException {
  constructor(readonly binNumber: number) {
    super('Attempt to move from empty bin');
  }
}
