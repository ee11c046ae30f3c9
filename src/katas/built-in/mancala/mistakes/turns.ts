import { ownerOf, STORES } from '../domain/layout';
import { remembering, type BoardMistake } from './board-mistake';

const hint = "Only a last stone in the mover's own store earns another move, and it always does.";

export const TURNS: BoardMistake[] = [
  {
    id: 'no-extra-turn',
    name: 'never gives an extra turn',
    hint,
    apply: (Board) =>
      class extends Board {
        protected override earnsAnotherMove() {
          return false;
        }
      },
  },
  {
    id: 'extra-turn-player-1',
    name: 'gives an extra turn only to player 1',
    hint,
    apply: (Board) =>
      class extends Board {
        protected override earnsAnotherMove(lastBin: number) {
          return this.mover === 1 && super.earnsAnotherMove(lastBin);
        }
      },
  },
  {
    id: 'extra-turn-own-side',
    name: "gives an extra turn anywhere on the mover's side",
    hint,
    apply: (Board) =>
      class extends Board {
        protected override earnsAnotherMove(lastBin: number) {
          return ownerOf(lastBin) === this.mover;
        }
      },
  },
  {
    id: 'extra-turn-passing',
    name: 'gives an extra turn for passing the store',
    hint,
    apply: (Board) =>
      class extends remembering(Board) {
        protected override earnsAnotherMove() {
          return this.reach >= STORES[this.mover];
        }
      },
  },
  {
    id: 'no-extra-turn-after-lap',
    name: 'misses the extra turn after a lap',
    hint,
    apply: (Board) =>
      class extends remembering(Board) {
        protected override earnsAnotherMove(lastBin: number) {
          return this.reach === STORES[this.mover] && super.earnsAnotherMove(lastBin);
        }
      },
  },
  {
    id: 'extra-turn-capture',
    name: 'gives an extra turn for a capture',
    hint,
    apply: (Board) =>
      class extends Board {
        protected override earnsAnotherMove(lastBin: number) {
          const wasCaptured = this.isInOwnRow(lastBin) && this.stonesIn(lastBin) === 0;
          return wasCaptured || super.earnsAnotherMove(lastBin);
        }
      },
  },
];
