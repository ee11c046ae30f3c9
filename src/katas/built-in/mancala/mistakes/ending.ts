import { PLAYERS, ROWS, STORES, type Player } from '../domain/layout';
import type { BoardClass, BoardMistake } from './board-mistake';

const WHEN = 'The game ends as soon as either whole row is empty, however that came about.';
const LEFTOVERS = 'At the end, the stones that are left belong to the side that they lie on.';

interface LastMove {
  readonly isOwnRowEmpty: boolean;
  readonly endsInStore: boolean;
}

function noticesTheEnd(notices: (move: LastMove) => boolean) {
  return (Board: BoardClass): BoardClass =>
    class extends Board {
      private hasNoticed = false;

      override isGameOver() {
        return this.hasNoticed && super.isGameOver();
      }

      protected override endMove(lastBin: number) {
        this.hasNoticed = notices({
          isOwnRowEmpty: this.isRowEmpty(this.mover),
          endsInStore: lastBin === STORES[this.mover],
        });
        super.endMove(lastBin);
      }
    };
}

export const ENDING: BoardMistake[] = [
  {
    id: 'never-ends',
    name: 'misses the end of the game',
    hint: WHEN,
    apply: noticesTheEnd(() => false),
  },
  {
    id: 'misses-end-by-capture',
    name: 'misses the end when a capture empties the other row',
    hint: WHEN,
    apply: noticesTheEnd((move) => move.isOwnRowEmpty),
  },
  {
    id: 'misses-end-in-store',
    name: 'misses the end when the last stone lands in the store',
    hint: WHEN,
    apply: noticesTheEnd((move) => !move.endsInStore),
  },
  {
    id: 'ends-early',
    name: 'ends the game with stones still in the last bin of a row',
    hint: WHEN,
    apply: (Board) =>
      class extends Board {
        protected override isRowEmpty(player: Player) {
          return ROWS[player].slice(0, -1).every((bin) => this.stonesIn(bin) === 0);
        }
      },
  },
  {
    id: 'never-sweeps',
    name: 'leaves the leftover stones in their bins',
    hint: LEFTOVERS,
    needs: { sweep: true },
    apply: (Board) =>
      class extends Board {
        protected override collectLeftovers() {
          // Collects nothing.
        }
      },
  },
  {
    id: 'leftovers-to-mover',
    name: 'gives the leftover stones to the last mover',
    hint: LEFTOVERS,
    needs: { sweep: true },
    apply: (Board) =>
      class extends Board {
        protected override collectLeftovers() {
          for (const bin of PLAYERS.flatMap((player) => ROWS[player]))
            this.put(STORES[this.mover], this.take(bin));
        }
      },
  },
];
