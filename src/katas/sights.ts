import type { Sight } from '../scenarios/scenario';
import { itemAt } from '../support/collections';
import type { Json } from '../support/json';
import { plain, show } from '../support/text';
import type { Model } from './model';
import { differingFacts, NOTE, type Trace } from './trace';

export function describeMoveAt(model: Model, moves: readonly Json[], at: number): string {
  return at === 0 ? 'the start' : `move ${at} (${model.describeMove(moves[at - 1] ?? null)})`;
}

function describeSight(sight: Sight): string {
  return Object.entries(sight)
    .map(([fact, value]) => `${fact}: ${Array.isArray(value) ? show(value) : plain(value)}`)
    .join('; ');
}

/** The position before a wrong move, and what was expected after it beside what was seen. */
export function contrastSights(
  model: Model,
  before: Sight | undefined,
  expected: Sight,
  actual: Sight,
): string {
  const { picture } = model;
  const drawing = picture?.draw({ expected: expected[picture.fact], actual: actual[picture.fact] });
  const written = differingFacts(expected, actual)
    .filter((fact) => drawing === undefined || fact !== picture?.fact)
    .map(
      (fact) => `${fact}\n  expected: ${show(expected[fact])}\n  actual:   ${show(actual[fact])}`,
    );
  if (actual[NOTE] !== undefined) written.push(`(${plain(actual[NOTE])})`);
  return [before && describeBefore(model, before), drawing, written.join('\n')]
    .filter(Boolean)
    .join('\n\n');
}

function describeBefore({ picture }: Model, sight: Sight): string | undefined {
  if (Object.keys(sight).length === 0) return undefined;
  return picture?.draw({ before: sight[picture.fact] }) ?? `before: ${describeSight(sight)}`;
}

const MOVES_TOLD = 12;

/** The last moves of a game, a line each. */
export function tellGame(model: Model, moves: readonly Json[], trace: Trace): string {
  const lines = trace.map(
    (_, at) => `${describeMoveAt(model, moves, at)}: ${describeSight(itemAt(trace, at))}`,
  );
  return lines
    .slice(moves.length > 0 ? 1 : 0)
    .slice(-MOVES_TOLD)
    .join('\n');
}
