import { BIN_COUNT, isStore, opponentOf, STORES } from '../domain/layout';
import { remembering, type BoardMistake } from './board-mistake';

const SKIPPING = "Sowing skips the opponent's store, and nothing else.";
const ONE_EACH = 'Every lifted stone is sown, one in each following bin, round and round.';

export const SOWING: BoardMistake[] = [
  {
    id: 'sows-opponents-store',
    name: "sows into the opponent's store",
    hint: SKIPPING,
    apply: (Board) =>
      class extends Board {
        protected override isSkipped() {
          return false;
        }
      },
  },
  {
    id: 'skips-both-stores',
    name: 'skips both stores',
    hint: SKIPPING,
    apply: (Board) =>
      class extends Board {
        protected override isSkipped(bin: number) {
          return isStore(bin);
        }
      },
  },
  {
    id: 'player-2-sows-store-6',
    name: "skips the opponent's store only for player 1",
    hint: SKIPPING,
    apply: (Board) =>
      class extends Board {
        protected override isSkipped(bin: number) {
          return this.mover === 1 && super.isSkipped(bin);
        }
      },
  },
  {
    id: 'skips-origin',
    name: 'skips the emptied bin on a lap',
    hint: SKIPPING,
    apply: (Board) =>
      class extends remembering(Board) {
        protected override isSkipped(bin: number) {
          return bin === this.origin || super.isSkipped(bin);
        }
      },
  },
  {
    id: 'loses-stone-at-store',
    name: "loses a stone at the opponent's store",
    hint: ONE_EACH,
    apply: (Board) =>
      class extends Board {
        protected override sow(origin: number) {
          const stones = this.take(origin);
          for (let step = 1; step <= stones; step++) {
            const bin = (origin + step) % BIN_COUNT;
            if (bin !== STORES[opponentOf(this.mover)]) this.put(bin, 1);
          }
          return (origin + stones) % BIN_COUNT;
        }
      },
  },
  {
    id: 'wraps-to-bin-1',
    name: 'wraps round to the wrong bin',
    hint: ONE_EACH,
    apply: (Board) =>
      class extends Board {
        protected override isSkipped(bin: number) {
          return bin === 0 || super.isSkipped(bin);
        }
      },
  },
  {
    id: 'sows-into-origin',
    name: 'starts sowing in the emptied bin',
    hint: ONE_EACH,
    apply: (Board) =>
      class extends Board {
        protected override sow(origin: number) {
          this.put(origin, -1);
          const lastBin = super.sow(origin);
          this.put(origin, 1);
          return lastBin;
        }
      },
  },
  {
    id: 'empties-origin-late',
    name: 'empties the played bin after sowing',
    hint: ONE_EACH,
    apply: (Board) =>
      class extends Board {
        protected override sow(origin: number) {
          const lastBin = super.sow(origin);
          this.take(origin);
          return lastBin;
        }
      },
  },
];
