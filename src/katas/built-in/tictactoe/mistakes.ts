import type { Mistake } from '../../mistake';
import { FREE } from './domain/board';
import type { MoveValidator } from './domain/move-validator';
import type { View } from './domain/view';

export type Parts = { MoveValidator: typeof MoveValidator; View: typeof View };

const RANGE = "Spaces are numbered from 1 to the board's size, both included.";
const FREEDOM = 'The space with that number must be free.';
const ANY_TEXT = 'A person can type anything at all, and is then simply asked again.';
const DIALOGUE = 'After each answer that is not valid, the view complains and asks in other words.';

const inValidator =
  (change: (Base: Parts['MoveValidator']) => Parts['MoveValidator']) => (parts: Parts) => ({
    ...parts,
    MoveValidator: change(parts.MoveValidator),
  });
const inView = (change: (Base: Parts['View']) => Parts['View']) => (parts: Parts) => ({
  ...parts,
  View: change(parts.View),
});

function onBoardWhen(isOnBoard: (space: number, boardSize: number) => boolean) {
  return inValidator(
    (Validator) =>
      class extends Validator {
        protected override isWholeNumber(move: string) {
          return super.isWholeNumber(move.replace(/^-(?=\d)/, ''));
        }

        protected override isOnBoard(space: number, boardSize: number) {
          return isOnBoard(space, boardSize);
        }
      },
  );
}

function freeWhen(isFree: (space: number, board: readonly string[]) => boolean) {
  return inValidator(
    (Validator) =>
      class extends Validator {
        protected override isFree(space: number, board: readonly string[]) {
          return isFree(space, board);
        }
      },
  );
}

function crashesOn(pattern: RegExp) {
  return inValidator(
    (Validator) =>
      class extends Validator {
        protected override isWholeNumber(move: string) {
          if (pattern.test(move)) throw new TypeError('Not a number');
          return super.isWholeNumber(move);
        }
      },
  );
}

export const MISTAKES: readonly Mistake<Parts>[] = [
  {
    id: 'accepts-zero',
    name: 'accepts 0',
    hint: RANGE,
    apply: onBoardWhen((space, size) => space >= 0 && space <= size),
  },
  {
    id: 'no-lower-bound',
    name: 'accepts numbers below 1',
    hint: RANGE,
    apply: onBoardWhen((space, size) => space <= size),
  },
  {
    id: 'refuses-last',
    name: 'refuses the last space',
    hint: RANGE,
    apply: onBoardWhen((space, size) => space >= 1 && space < size),
  },
  {
    id: 'fixed-size',
    name: 'has the size 9 hard-coded',
    hint: RANGE,
    apply: onBoardWhen((space) => space >= 1 && space <= 9),
  },
  {
    id: 'accepts-taken',
    name: 'accepts a taken space',
    hint: FREEDOM,
    apply: freeWhen(() => true),
  },
  {
    id: 'off-by-one',
    name: 'looks at the neighbouring space',
    hint: FREEDOM,
    apply: freeWhen((space, board) => board[space] === FREE),
  },
  {
    id: 'crashes-on-letters',
    name: 'crashes on what is not a number',
    hint: ANY_TEXT,
    apply: crashesOn(/^(?!-?\d+$)/),
  },
  {
    id: 'crashes-on-nothing',
    name: 'crashes on an empty answer',
    hint: ANY_TEXT,
    apply: crashesOn(/^$/),
  },
  {
    id: 'one-retry',
    name: 'asks again only once',
    hint: DIALOGUE,
    apply: inView(
      (View) =>
        class extends View {
          override getPlayerMove(boardSize: number, board: readonly string[]) {
            const move = this.ask();
            return this.moveValidator.isValid(move, boardSize, board)
              ? move
              : this.askAgain(boardSize);
          }
        },
    ),
  },
  {
    id: 'no-complaint',
    name: 'asks again without a complaint',
    hint: DIALOGUE,
    apply: inView(
      (View) =>
        class extends View {
          protected override complain() {
            // Says nothing.
          }
        },
    ),
  },
  {
    id: 'fixed-prompt',
    name: 'always offers spaces 1 to 9',
    hint: 'The second prompt depends on the board.',
    apply: inView(
      (View) =>
        class extends View {
          protected override askAgain() {
            return super.askAgain(9);
          }
        },
    ),
  },
];
