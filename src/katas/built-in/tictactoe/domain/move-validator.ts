import { FREE } from './board';

export class MoveValidator {
  /** Whether the text, as typed, is the number of a free space. */
  isValid(move: string, boardSize: number, activeBoard: readonly string[]): boolean {
    if (!this.isWholeNumber(move)) return false;
    const space = Number(move);
    return this.isOnBoard(space, boardSize) && this.isFree(space, activeBoard);
  }

  protected isWholeNumber(move: string): boolean {
    return /^\d+$/.test(move);
  }

  protected isOnBoard(space: number, boardSize: number): boolean {
    return space >= 1 && space <= boardSize;
  }

  protected isFree(space: number, activeBoard: readonly string[]): boolean {
    return activeBoard.at(space - 1) === FREE;
  }
}
