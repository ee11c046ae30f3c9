import type { Mistake } from '../../../mistake';
import type { MancalaBoard } from '../domain/mancala-board';

export type BoardClass = typeof MancalaBoard;

export type BoardMistake = Mistake<BoardClass>;

/** For mistakes that judge a move by how it began. */
export function remembering(Board: BoardClass) {
  return class extends Board {
    origin = 0;
    before: number[] = [];

    override move(bin: number) {
      this.origin = bin;
      this.before = [...this.bins];
      super.move(bin);
    }

    /** Where the last stone would fall if the bins went on in a straight line. */
    get reach(): number {
      return this.origin + (this.before[this.origin] ?? 0);
    }
  };
}
