import { BIN_COUNT, isStore, STORES } from '../domain/layout';
import { remembering, type BoardMistake } from './board-mistake';

const WHEN = "A capture needs the last stone to fall into an empty bin of the mover's own row.";
const WHAT = "A capture moves the last stone and those straight opposite to the mover's store.";

export const CAPTURING: BoardMistake[] = [
  {
    id: 'never-captures',
    name: 'never captures',
    hint: WHEN,
    apply: (Board) =>
      class extends Board {
        protected override isCapture() {
          return false;
        }
      },
  },
  {
    id: 'captures-player-1',
    name: 'lets only player 1 capture',
    hint: WHEN,
    apply: (Board) =>
      class extends Board {
        protected override isCapture(lastBin: number) {
          return this.mover === 1 && super.isCapture(lastBin);
        }
      },
  },
  {
    id: 'captures-either-side',
    name: "captures on the opponent's side too",
    hint: WHEN,
    apply: (Board) =>
      class extends Board {
        protected override isInOwnRow(bin: number) {
          return !isStore(bin);
        }
      },
  },
  {
    id: 'captures-from-full-bin',
    name: 'captures from a bin that was not empty',
    hint: WHEN,
    apply: (Board) =>
      class extends Board {
        protected override wasEmpty() {
          return true;
        }
      },
  },
  {
    id: 'captures-by-old-board',
    name: 'judges a capture on the board before sowing',
    hint: 'What counts is the board at the moment when the last stone falls.',
    apply: (Board) =>
      class extends remembering(Board) {
        protected override wasEmpty(lastBin: number) {
          return this.before[lastBin] === 0;
        }
      },
  },
  {
    id: 'no-capture-after-wrap',
    name: 'never captures after going round the board',
    hint: WHEN,
    apply: (Board) =>
      class extends remembering(Board) {
        protected override isCapture(lastBin: number) {
          return lastBin === this.reach && super.isCapture(lastBin);
        }
      },
  },
  {
    id: 'empty-opposite',
    name: 'gets the capture wrong when the opposite bin is empty',
    hint: 'The house rule emptyCapture says whether a capture needs stones opposite.',
    apply: (Board) =>
      class extends Board {
        protected override hasStonesToCapture(lastBin: number) {
          return !this.rules.emptyCapture || this.stonesIn(this.opposite(lastBin)) > 0;
        }
      },
  },
  {
    id: 'wrong-opposite',
    name: 'captures from the wrong opposite bin',
    hint: WHAT,
    apply: (Board) =>
      class extends Board {
        protected override opposite(bin: number) {
          return (bin + BIN_COUNT / 2) % BIN_COUNT;
        }
      },
  },
  {
    id: 'opposite-plus-seven',
    name: 'takes the bin seven further on for the opposite one',
    hint: 'The two rows run in opposite directions. See the board for which bins face each other.',
    apply: (Board) =>
      class extends Board {
        protected override opposite(bin: number) {
          if (bin + BIN_COUNT / 2 >= BIN_COUNT) throw new RangeError('No such bin');
          return bin + BIN_COUNT / 2;
        }
      },
  },
  {
    id: 'leaves-last-stone',
    name: 'leaves the capturing stone behind',
    hint: WHAT,
    apply: (Board) =>
      class extends Board {
        protected override capture(lastBin: number) {
          this.put(STORES[this.mover], this.take(this.opposite(lastBin)));
        }
      },
  },
  {
    id: 'captures-to-store-6',
    name: "puts every capture in player 1's store",
    hint: WHAT,
    apply: (Board) =>
      class extends Board {
        protected override capture(lastBin: number) {
          this.put(STORES[1], this.take(lastBin) + this.take(this.opposite(lastBin)));
        }
      },
  },
];
