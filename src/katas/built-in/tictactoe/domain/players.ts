import { otherMark, type Board, type Mark } from './board';
import type { View } from './view';

export interface Player {
  /** The number of the free space that this player takes. */
  chooseSpace(board: Board, mark: Mark): number;
}

export class HumanPlayer implements Player {
  constructor(private readonly view: View) {}

  chooseSpace(board: Board): number {
    return Number(this.view.getPlayerMove(board.size, board.spaces));
  }
}

/** Looks ahead to the end of the game, so it never loses on a 3×3 board. */
export class ComputerPlayer implements Player {
  private readonly worths = new Map<string, number>();

  chooseSpace(board: Board, mark: Mark): number {
    const worthOf = (space: number) => this.worthOf(board.place(mark, space), mark);
    return board
      .freeSpaces()
      .reduce((best, space) => (worthOf(space) > worthOf(best) ? space : best));
  }

  /** What the board is worth to the player who has just moved. An earlier win is worth more. */
  private worthOf(board: Board, mover: Mark): number {
    const key = mover + board.spaces.join();
    const worth = this.worths.get(key) ?? this.lookAhead(board, mover);
    this.worths.set(key, worth);
    return worth;
  }

  private lookAhead(board: Board, mover: Mark): number {
    const free = board.freeSpaces();
    if (board.winner() === mover) return 1 + free.length;
    if (free.length === 0) return 0;
    const next = otherMark(mover);
    return -Math.max(...free.map((space) => this.worthOf(board.place(next, space), next)));
  }
}
