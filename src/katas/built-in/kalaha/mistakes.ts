import { STORES, type Player } from '../mancala/domain/layout';
import { MISTAKES_OF_PLAY } from '../mancala/mistakes';
import type { BoardMistake } from '../mancala/mistakes/board-mistake';

export const MISTAKES: readonly BoardMistake[] = [
  ...MISTAKES_OF_PLAY,
  {
    id: 'draw-as-win',
    name: 'reports a draw as a win',
    hint: 'Equal stores are a draw, and then both players are winners.',
    apply: (Board) =>
      class extends Board {
        override winners() {
          return super.winners().slice(-1);
        }
      },
  },
  {
    id: 'winner-ignores-leftovers',
    name: 'picks the winner without the leftover stones',
    hint: 'The stones that are left at the end count for the side that they lie on.',
    apply: (Board) =>
      class extends Board {
        private unswept: number[] = [];

        protected override collectLeftovers() {
          this.unswept = [...this.bins];
          super.collectLeftovers();
        }

        protected override scoreOf(player: Player) {
          return this.unswept[STORES[player]] ?? 0;
        }
      },
  },
];
