import { chunks, itemAt, range, repeat } from '../../../support/collections';
import { plain } from '../../../support/text';
import { asGame } from '../game';
import { FREE } from './domain/board';
import type { Attempt, TicTacToeDriver } from './driver';

const NOT_NUMBERS = ['', 'a', 'x', 'one', '?', '#', '-', '.', '1.5', '2x', 'x2', '1,2', '1 2'];

function boardsOf(size: number): string[][] {
  const taken = (isTaken: (index: number) => boolean): string[] =>
    range(0, size - 1).map((index) => (isTaken(index) ? itemAt(['X', 'O'], index % 2) : FREE));
  return [
    taken(() => false),
    taken((at) => at % 3 === 0),
    taken((at) => at !== 1),
    taken((at) => at < size - 1),
  ];
}

/** Every kind of answer, alone and in runs. Each attempt ends with an answer that is valid. */
function attemptsOn(board: string[]): Attempt[] {
  const valid = String(board.indexOf(FREE) + 1);
  const numbers = [...range(-2, board.length + 2), 100].map(String);
  const isValid = (answer: string): boolean => board[Number(answer) - 1] === FREE;
  const alone = [...numbers, ...NOT_NUMBERS].map((answer) =>
    isValid(answer) ? [answer] : [answer, valid],
  );
  const runs = [2, 3, 12].map((length) => [...repeat('100', length), valid]);
  return [...alone, ...runs].map((answers) => ({ board, answers }));
}

function eventsOf({ board, answers }: Attempt): string[] {
  const [first = ''] = answers;
  const space = /^-?\d+$/.test(first) ? (board[Number(first) - 1] ?? null) : undefined;
  if (space === FREE)
    return ['valid answers', ...(Number(first) > 9 ? ['valid answers past 9'] : [])];
  const range = Number(first) < 1 ? 'numbers below 1' : 'numbers past the last space';
  return [
    'invalid answers',
    space === undefined ? 'answers that are not numbers' : space === null ? range : 'taken spaces',
    ...(answers.length > 2 ? ['runs of invalid answers'] : []),
  ];
}

const quoted = (answers: string[]): string => answers.map((answer) => `"${answer}"`).join(', ');

const rowsOf = (board: string[], free = ''): string[][] =>
  chunks(
    board.map((space) => space.trim() || free),
    Math.sqrt(board.length),
  );

export const gameplay = asGame<TicTacToeDriver, Attempt>({
  play: (attempts) =>
    attempts.flatMap(({ board, answers }) => [
      { keyword: 'Given', text: 'this tic-tac-toe board:', table: rowsOf(board) },
      { text: `the player types ${quoted(answers)}`, isOptional: true },
    ]),
  label: ({ board, answers }) =>
    `${quoted(answers)} on ${rowsOf(board, '.')
      .map((row) => row.join(''))
      .join('/')}`,
  observables: {
    'first answer is valid': {
      subject: 'whether the first answer is valid',
      read: (view) => view.moves && view.isValid(view.moves[0]?.answers[0] ?? ''),
      check: (isValid, [attempt]) =>
        `the move "${attempt?.answers[0]}" ${isValid ? 'is' : 'is not'} valid`,
    },
    'board is kept': {
      subject: 'whether isValid leaves the board as it is',
      read: (view) => view.moves && view.hasKeptBoard(),
    },
    returned: {
      subject: 'what the view returns',
      read: (view) => view.moves && view.returned(),
      check: (move) => `the view returns "${plain(move)}"`,
      isOptional: true,
    },
    dialogue: {
      read: (view) => view.moves && view.dialogue(),
      check: (lines) => ({
        text: 'the dialogue is:',
        table: (lines as string[]).map((line) => line.split(/ (.*)/, 2)),
      }),
      isOptional: true,
    },
  },
  events: (attempts) => attempts.map(eventsOf),
  probes: () =>
    [9, 16, 25]
      .flatMap(boardsOf)
      .flatMap(attemptsOn)
      .map((attempt) => ({ name: quoted(attempt.answers), moves: [attempt] })),
});
