import type { Result } from '../../../execution/protocol';
import { valueOf } from '../../../execution/session';
import type { Thrown } from '../../../model/thrown';
import { invalid } from '../../../model/verdict';
import { looseName, quote, suggest } from '../../../support/text';

export const OUTCOMES = [
  'NoError',
  'WrongPlayer',
  'GameAlreadyOver',
  'BinIndexOutOfRange',
  'AttemptToMoveFromStore',
  'AttemptToMoveFromEmptyBin',
] as const;

export type OutcomeName = (typeof OUTCOMES)[number];

const BY_NAME = new Map(
  OUTCOMES.flatMap((outcome) =>
    ['', 'error', 'exception'].map((suffix) => [looseName(outcome) + suffix, outcome] as const),
  ),
);

/** The outcome that a class or a person names, in any spelling and with or without a suffix. */
export function outcomeNamed(name: string): OutcomeName | undefined {
  return BY_NAME.get(looseName(name));
}

export function requireOutcome(name: string): OutcomeName {
  const outcome = outcomeNamed(name.replaceAll('"', ''));
  if (outcome === undefined) throw invalid(unknownOutcome(name));
  return outcome;
}

export function unknownOutcome(name: string): string {
  // Without this, any name that ends in Error would be nearest to NoError.
  const stem = looseName(name).replace(/(?<=.{3})(error|exception)$/, '');
  const [partOf, rival] = OUTCOMES.filter(
    (outcome) => stem.length > 3 && looseName(outcome).includes(stem),
  );
  return `Unknown outcome ${quote(name)}. ${suggest(partOf && !rival ? partOf : stem, OUTCOMES)}`;
}

/** One line of scenarios.txt. */
export interface LineCase {
  readonly moves: number[];
  readonly outcome: OutcomeName;
  readonly bins: number[];
  readonly comment: string;
}

export function tagsOf(outcome: OutcomeName): string[] {
  return outcome === 'NoError' ? [] : ['@errors', `@${outcome}`];
}

const OTHER_EXCEPTION = 'another exception';

/** How some moves ended: an outcome, or else an exception that is none of the five errors. */
export function endingOf(played: Result): { outcome: string; thrown?: Thrown } {
  if ('missing' in played) valueOf(played);
  if (!('threw' in played)) return { outcome: 'NoError' };
  const outcome = played.threw.types
    .map(outcomeNamed)
    .find((named) => named && named !== 'NoError');
  return outcome ? { outcome } : { outcome: OTHER_EXCEPTION, thrown: played.threw };
}
