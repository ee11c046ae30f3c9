import type { Json } from '../support/json';
import type { SourceLine } from './source-rule';
import { describeThrown, type Thrown } from './thrown';
import type { Verdict } from './verdict';

/** What can be seen of a game after a move, by name. */
export type Observation = Record<string, Json>;

/** Stands in an observation for a value that the code threw in place of giving. */
export const AN_EXCEPTION = 'an exception';

/** What came of one move or step. Only what is observed, and the halt, are ever compared. */
export interface Outcome {
  readonly observed: Observation;
  /** An exception that is none of the assignment's errors. */
  readonly thrown?: Thrown;
  /** The verdict that ended the game, such as a hang or a crash. */
  readonly halt?: Verdict;
  /** For people, where the rest does not say it all. */
  readonly note?: string;
  /** What went wrong, in a few words that complete "the code ...". */
  readonly summary?: string;
  /** For a step of a scenario that has failed: the same as its message, as data. */
  readonly lapse?: Lapse;
  /** How and where a rule about the source is broken. */
  readonly breach?: { readonly title: string; readonly at?: SourceLine };
  /** Why one of the author's checks broke down. It may quote the check, so only the author may read it. */
  readonly brokenCheck?: string;
  /** A program would have passed, had its kata ignored these in its output. */
  readonly passesIgnoring?: readonly string[];
}

export function noteOf({ note, thrown }: Partial<Outcome>): string | undefined {
  return note ?? (thrown && describeThrown(thrown));
}

/** As reports show it and results.json keeps it, with the halt and the note among the observations. */
export function flatten(outcome: Partial<Outcome>): Observation {
  const [note, verdict] = [noteOf(outcome), outcome.halt];
  return { ...outcome.observed, ...(verdict && { verdict }), ...(note !== undefined && { note }) };
}

/** Some moves, of which the last goes wrong. What is expected may be unknown. */
export interface Lapse {
  readonly moves: readonly Json[];
  readonly expected: Observation;
  readonly actual: Partial<Outcome>;
}
