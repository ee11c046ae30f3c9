import { ROWS } from '../src/katas/built-in/mancala/domain/layout';
import { MancalaBoard } from '../src/katas/built-in/mancala/domain/mancala-board';
import { outcomeNamed, type LineCase } from '../src/katas/built-in/mancala/outcomes';
import { seededRandom } from '../src/support/random';

const LONGEST = 40;

/** Distinct right cases of up to 40 moves, a third of them ending in a move that may be illegal. */
export function randomCases(amount: number, seed: number): LineCase[] {
  const random = seededRandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  const cases = new Map<string, LineCase>();
  while (cases.size < amount) {
    const board = new MancalaBoard();
    const moves: number[] = [];
    const play = (bin: number) => {
      moves.push(bin);
      board.move(bin);
    };
    let outcome: LineCase['outcome'] = 'NoError';
    for (let left = 1 + below(LONGEST); left > 0 && !board.isGameOver(); left--) {
      const legal = ROWS[board.mover].filter((bin) => board.bins[bin] > 0);
      play(legal[below(legal.length)]);
    }
    try {
      if (below(3) === 0) play(below(16) - 1);
    } catch (error) {
      outcome = outcomeNamed((error as Error).name) ?? outcome;
    }
    cases.set(moves.join(), { moves, outcome, bins: board.bins, comment: `case ${cases.size}` });
  }
  return [...cases.values()];
}
