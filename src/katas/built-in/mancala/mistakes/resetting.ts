import type { BoardMistake } from './board-mistake';

export const RESETTING: BoardMistake[] = [
  {
    id: 'resets-only-once',
    name: 'goes wrong at a second reset',
    hint: 'Every reset returns to the start, whatever has been played since the one before.',
    isBeyondMoves: true,
    apply: (Board) =>
      class extends Board {
        /** Play changes this very list, so it is the start only once. */
        private start?: number[] = [...this.bins];

        override reset() {
          super.reset();
          this.bins = this.start ?? this.bins;
        }
      },
  },
];
