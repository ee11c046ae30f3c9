import { AttemptToMoveFromEmptyBinError } from '../domain/errors';
import { BIN_COUNT, isBin, isStore, ownerOf } from '../domain/layout';
import type { BoardClass, BoardMistake } from './board-mistake';

const LEGAL =
  "A move is from a bin of the mover's own row that holds stones. Any other is refused.";
const RANGE = 'A number that is no bin is refused like any other illegal move.';
const ORDER =
  'Where several errors apply, their order decides: game over, range, owner, store, empty.';

function without(check: 'checkOwner' | 'checkNotStore' | 'checkNotEmpty' | 'checkGameIsOn') {
  return (Board: BoardClass): BoardClass => {
    class Careless extends Board {}
    Object.assign(Careless.prototype, { [check]: () => undefined });
    return Careless;
  };
}

export const REFUSING: BoardMistake[] = [
  {
    id: 'plays-store',
    name: 'lets a store be played',
    hint: LEGAL,
    apply: without('checkNotStore'),
  },
  {
    id: 'plays-empty-bin',
    name: 'lets an empty bin be played',
    hint: LEGAL,
    apply: without('checkNotEmpty'),
  },
  {
    id: 'plays-either-side',
    name: "lets the other player's bins be played",
    hint: LEGAL,
    apply: without('checkOwner'),
  },
  {
    id: 'negative-bins',
    name: 'counts a negative bin from the end',
    hint: RANGE,
    apply: (Board) =>
      class extends Board {
        override move(bin: number) {
          super.move(bin < 0 ? bin + BIN_COUNT : bin);
        }
      },
  },
  {
    id: 'crashes-out-of-range',
    name: 'crashes on a bin out of range',
    hint: RANGE,
    apply: (Board) =>
      class extends Board {
        protected override checkRange(bin: number) {
          if (!isBin(bin)) throw new RangeError('Index out of bounds');
        }
      },
  },
  {
    id: 'refusal-passes-turn',
    name: 'passes the turn after a refused move',
    hint: 'An illegal move changes nothing at all.',
    isBeyondLines: true,
    apply: (Board) =>
      class extends Board {
        protected override checkMove(bin: number) {
          try {
            super.checkMove(bin);
          } catch (error) {
            this.isFirstPlayerTurn = !this.isFirstPlayerTurn;
            throw error;
          }
        }
      },
  },
];

export const ERROR_ORDER: BoardMistake[] = [
  {
    id: 'no-game-over-error',
    name: 'has no error for a move after the end',
    hint: ORDER,
    apply: without('checkGameIsOn'),
  },
  {
    id: 'plays-on-after-draw',
    name: 'plays on after a draw',
    hint: 'A game that nobody has won can be over too.',
    apply: (Board) =>
      class extends Board {
        protected override checkGameIsOn() {
          if (this.winners().length < 2) super.checkGameIsOn();
        }
      },
  },
  {
    id: 'range-before-game-over',
    name: 'checks the range before the end of the game',
    hint: ORDER,
    apply: (Board) =>
      class extends Board {
        protected override checkMove(bin: number) {
          this.checkRange(bin);
          super.checkMove(bin);
        }
      },
  },
  {
    id: 'empty-before-owner',
    name: 'checks for an empty bin before its owner',
    hint: ORDER,
    apply: (Board) =>
      class extends Board {
        protected override checkOwner(bin: number) {
          const isTheirsAndEmpty =
            !isStore(bin) && ownerOf(bin) !== this.mover && this.stonesIn(bin) === 0;
          if (isTheirsAndEmpty) throw new AttemptToMoveFromEmptyBinError(bin);
          super.checkOwner(bin);
        }
      },
  },
  {
    id: 'store-before-owner',
    name: 'checks for a store before its owner',
    hint: ORDER,
    needs: { opponentStore: 'wrong-player' },
    apply: (Board) =>
      class extends Board {
        protected override checkOwner(bin: number) {
          if (!isStore(bin)) super.checkOwner(bin);
        }
      },
  },
  {
    id: 'bin-14',
    name: 'takes 14 for a bin',
    hint: RANGE,
    apply: (Board) =>
      class extends Board {
        protected override checkRange(bin: number) {
          if (bin !== BIN_COUNT) super.checkRange(bin);
        }

        protected override checkNotEmpty(bin: number) {
          if (bin === BIN_COUNT) throw new RangeError('Index out of bounds');
          super.checkNotEmpty(bin);
        }
      },
  },
];
