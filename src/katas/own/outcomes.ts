// What the hunt observes as the outcome of a step.
import type { Json } from '../../support/json';

export const ACCEPTED = 'accepted';
export const REFUSED = 'refused';

export const refusedWith = (error: string): string => `${REFUSED} with ${error}`;

/** The error that an outcome names. Undefined where it is no refusal. */
export function errorIn(outcome: Json | undefined): string | undefined {
  if (outcome === REFUSED) return 'an exception';
  return typeof outcome === 'string' && outcome.startsWith(refusedWith(''))
    ? outcome.slice(refusedWith('').length)
    : undefined;
}

/** A step has gone on with what an earlier call was to return. */
export const NOTHING_RETURNED = 'nothing returned';
