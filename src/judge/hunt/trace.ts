import type { Gameplay } from '../../katas/gameplay';
import { sameJson, type Json, type Observation } from '../../support/json';

/** What was observed of a game: at its opening, then after each move, until the code could not go on. */
export type Trace = Observation[];

/** In an observation: the verdict that ended the game, such as a hang or a crash. */
export const HALT = 'verdict';

/** In an observation: what is for people, and is never compared. */
export const NOTE = 'note';

/** A game, and how the reference plays it. */
export interface Game {
  readonly moves: Json[];
  readonly expected: Trace;
}

/** A game's opening, or a move after certain others. */
export interface Moment {
  readonly events: readonly string[];
}

/** Where a trace first leaves the expected one. */
export interface Divergence {
  /** How many moves had been played. */
  readonly at: number;
  readonly observable: string;
  readonly actual: Observation;
}

/** The observables that differ from the expected ones. One that the code lacks is not compared. */
export function differing(
  expected: Observation,
  actual: Observation,
  gameplay: Comparing,
): string[] {
  return Object.keys(expected).filter(
    (name) =>
      name !== NOTE && name in actual && !agree(name, expected[name], actual[name], gameplay),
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
  expected: Trace,
  trace: Trace,
  gameplay: Comparing,
): Divergence | undefined {
  for (const [at, actual] of trace === expected ? [] : trace.entries()) {
    const wanted = expected[at] ?? actual;
    const [observable] =
      actual[HALT] === wanted[HALT] ? differing(wanted, actual, gameplay) : [HALT];
    if (observable !== undefined) return { at, observable, actual };
  }
  return undefined;
}

/** Whether two programs go wrong at the same move in the same way. */
export function sameDivergence(
  one: Divergence | undefined,
  other: Divergence | undefined,
  gameplay: Comparing,
): boolean {
  if (!one || !other) return false;
  const { at, observable } = one;
  return (
    at === other.at &&
    observable === other.observable &&
    agree(observable, one.actual[observable], other.actual[observable], gameplay)
  );
}
