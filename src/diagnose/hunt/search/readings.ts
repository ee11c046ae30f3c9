import type { Exploring } from '../../../katas/gameplay';
import { itemAt, splitLike, spread } from '../../../support/collections';
import type { Json } from '../../../support/json';
import type { SolutionCopy } from './solution-copy';

const GAMES_TRIED = 12;

/** The kinds of question that change nothing: asking them after every move leaves all the other answers as they were. */
export async function findReadings(
  games: readonly Json[][],
  exploring: Exploring<Json>,
  copy: SolutionCopy,
): Promise<number[]> {
  const some = spread(games, GAMES_TRIED);
  const answersWith = async (kinds: readonly number[]): Promise<string> => {
    const asked = some.map((moves) =>
      moves.map((move, at) => [move, ...exploring.readingsAfter(moves.slice(0, at + 1), kinds)]),
    );
    const trials = await copy.play(
      asked.map((turns) => ({ scripts: exploring.scriptsOf(turns.flat()) })),
    );
    return JSON.stringify(
      trials.map(({ replies }, at) =>
        splitLike(itemAt(asked, at), replies).map(([first]) => first),
      ),
    );
  };
  const plain = await answersWith([]);
  if ((await answersWith(exploring.questions)) === plain) return [...exploring.questions];
  const readings: number[] = [];
  for (const kind of exploring.questions)
    if ((await answersWith([kind])) === plain) readings.push(kind);
  return readings;
}

export function withoutReadings(
  moves: readonly Json[],
  readings: readonly number[],
  exploring: Exploring<Json>,
): Json[] {
  return moves.filter((move) => !readings.includes(exploring.kindOf(move)));
}

/** With all that can be read after each move, from the one with the index `from`. */
export function withReadings(
  moves: readonly Json[],
  readings: readonly number[],
  exploring: Exploring<Json>,
  from = 0,
): Json[] {
  return moves.flatMap((move, at) =>
    at < from || readings.includes(exploring.kindOf(move))
      ? [move]
      : [move, ...exploring.readingsAfter(moves.slice(0, at + 1), readings)],
  );
}
