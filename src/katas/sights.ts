import type { Sight } from '../scenarios/scenario';
import { itemAt } from '../support/collections';
import { sameJson, type Json } from '../support/json';
import { plain, show } from '../support/text';
import type { Model } from './model';
import { FATE, type Trace } from './trace';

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
  const boards = model.draw?.({ expected, actual });
  const facts = Object.keys(expected).filter(
    (fact) => fact in actual && !sameJson(expected[fact], actual[fact]),
  );
  const differences = facts
    .filter(
      (fact) =>
        fact !== 'note' && !(boards && model.draw?.({ fact: { [fact]: expected[fact] ?? null } })),
    )
    .map(
      (fact) => `${fact}\n  expected: ${show(expected[fact])}\n  actual:   ${show(actual[fact])}`,
    );
  const note =
    actual.note === undefined
      ? []
      : [FATE in actual ? plain(actual.note) : `It was ${plain(actual.note)}`];
  const earlier =
    before &&
    (model.draw?.({ before }) ?? (describeSight(before) && `before: ${describeSight(before)}`));
  return [earlier, boards, [...differences, ...note].join('\n')].filter(Boolean).join('\n\n');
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
