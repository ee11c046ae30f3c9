import type { Gameplay } from '../../katas/gameplay';
import type { Observation, Outcome } from '../../model/outcome';
import { sameJson, type Json } from '../../support/json';

/** What came of a game: at its opening, then after each move, until the code could not go on. */
export type Trace = Outcome[];

/** A game, and how the reference plays it. */
export interface Game {
  readonly moves: Json[];
  readonly expected: Observation[];
}

/** A game's opening, or a move after certain others. */
export interface Position {
  readonly events: readonly string[];
}

/** Where a trace first leaves the expected one. */
export interface Divergence {
  /** How many moves had been played. */
  readonly at: number;
  /** The first that is wrong. There is none where the game has halted. */
  readonly observable?: string;
  readonly actual: Outcome;
}

/** The observables that differ from the expected ones. One that the code lacks is not compared. */
export function differing(
  expected: Observation,
  actual: Observation,
  gameplay: Comparing,
): string[] {
  return Object.keys(expected).filter(
    (name) => name in actual && !agree(name, expected[name], actual[name], gameplay),
  );
}

type Comparing = Pick<Gameplay<never>, 'observables'>;

function agree(
  name: string,
  one: Json = null,
  other: Json = null,
  { observables }: Comparing,
): boolean {
  const observable = observables[name];
  return observable?.difference ? !observable.difference(one, other) : sameJson(one, other);
}

export function divergenceOf(
  expected: readonly Observation[],
  trace: Trace,
  gameplay: Comparing,
): Divergence | undefined {
  for (const [at, actual] of trace.entries()) {
    if (actual.halt) return { at, actual };
    const [observable] = differing(expected[at] ?? {}, actual.observed, gameplay);
    if (observable !== undefined) return { at, observable, actual };
  }
  return undefined;
}

/** Whether two programs play a game alike, as far as both get. */
export function playAlike(one: Trace, other: Trace, gameplay: Comparing): boolean {
  return other.every((outcome, at) => {
    const { halt, observed } = one[at] ?? outcome;
    return halt === outcome.halt && differing(observed, outcome.observed, gameplay).length === 0;
  });
}

/** Whether two programs go wrong at the same move in the same way. */
export function sameDivergence(
  one: Divergence | undefined,
  other: Divergence | undefined,
  gameplay: Comparing,
): boolean {
  if (!one || one.at !== other?.at || one.observable !== other.observable) return false;
  const { observable, actual } = one;
  return observable === undefined
    ? actual.halt === other.actual.halt
    : agree(observable, actual.observed[observable], other.actual.observed[observable], gameplay);
}
