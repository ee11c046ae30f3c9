import { valueOf } from '../../hosts/session';
import type { Step } from '../../scenarios/scenario';
import { chunks, itemAt, range, repeat } from '../../support/collections';
import { plain } from '../../support/text';
import { factsOf, lookAt, type Look, type Model } from '../model';
import { FREE } from './domain/board';
import {
  askForMove,
  dialogueOf,
  NEW_VALIDATOR,
  READ_DIALOGUE,
  validate,
  type Attempt,
} from './driver';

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

function play(attempt: Attempt): Look {
  const [first = ''] = attempt.answers;
  return lookAt(
    { verdict: validate(first, attempt.board), ...askForMove(attempt), calls: READ_DIALOGUE },
    ({ verdict, returned, calls }) => ({
      ...factsOf({ 'first answer is valid': verdict, returned }),
      ...('missing' in returned ? {} : { dialogue: dialogueOf(valueOf(calls)) }),
    }),
    ['view', 'returned'],
  );
}

const quoted = (answers: string[]): string => answers.map((answer) => `"${answer}"`).join(', ');

export const model: Model<Attempt> = {
  opening: lookAt({ validator: NEW_VALIDATOR }, () => ({})),
  play,
  describeMove: ({ board, answers }) =>
    `${quoted(answers)} on ${chunks(
      board.map((space) => space.trim() || '.'),
      Math.sqrt(board.length),
    )
      .map((row) => row.join(''))
      .join('/')}`,
  probes: () =>
    [9, 16, 25]
      .flatMap(boardsOf)
      .flatMap(attemptsOn)
      .map((attempt) => ({ name: quoted(attempt.answers), moves: [attempt] })),
  scenario(attempts, sights) {
    const steps = attempts.flatMap(({ board, answers }, at): Step[] => {
      const sight = itemAt(sights, at + 1);
      const dialogue = (sight.dialogue as string[]).map((line) => line.split(/ (.*)/, 2));
      return [
        {
          keyword: 'Given',
          text: 'this tic-tac-toe board:',
          table: chunks(
            board.map((space) => space.trim()),
            Math.sqrt(board.length),
          ),
        },
        {
          keyword: 'Then',
          text: `the move "${answers[0]}" ${sight['first answer is valid'] ? 'is' : 'is not'} valid`,
        },
        { keyword: 'When', text: `the player types ${quoted(answers)}` },
        { keyword: 'Then', text: `the view returns "${plain(sight.returned)}"` },
        { keyword: 'Then', text: 'the dialogue is:', table: dialogue },
      ];
    });
    return { steps };
  },
};
