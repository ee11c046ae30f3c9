/** What a site's value was. A host counts each site and outcome as `4 × site + outcome`. */
export const OUTCOME = { other: 0, number: 1, true: 2, false: 3 } as const;
export const OUTCOMES_PER_SITE = 4;

/** A change to the values of one site, from its `first` evaluation to its `last`, counting from 1. */
export type ValueChange = readonly [
  site: number,
  /** It is added to a whole number. 0 turns a number's sign, and anything turns a truth value. */
  step: number,
  first: number,
  last: number,
];

/**
 * Gives what has run since the last one: the outcomes in the order of their first run, and then their counts.
 * From here on, the code is stopped after `fuel` reports. While there is a change, nothing is counted.
 */
export type Cover = readonly ['cover', fuel: number, ValueChange | null];

/**
 * The two sides of a comparison report under negative sites: -1 and -2 for the first, -3 and -4 for the second.
 * Where both are numbers, the host counts the gap between them, in hundredths, under a negative outcome.
 */
export const sidesOf = (comparison: number): [left: number, right: number] => [
  -2 * comparison - 1,
  -2 * comparison - 2,
];

const WIDEST_GAP = 1e11;
export const GAP_OF_ONE = 100;

/** It stands for a gap that only rounding has made, as between 0.1 + 0.2 and 0.3. */
export const GAP_OF_ROUNDING = WIDEST_GAP - 1;

export function outcomeOfGap(rightSite: number, left: number, right: number): number {
  const gap = left - right;
  const hundredths = Math.min(WIDEST_GAP - 2, Math.max(1, Math.round(Math.abs(gap) * GAP_OF_ONE)));
  const size = Math.abs(gap) < 1e-12 * Math.abs(left) ? GAP_OF_ROUNDING : hundredths;
  return rightSite * WIDEST_GAP + Math.sign(gap) * size;
}

export function gapIn(outcome: number): { comparison: number; gap: number } {
  const rightSite = 2 * Math.round(outcome / (2 * WIDEST_GAP));
  return { comparison: -rightSite / 2 - 1, gap: outcome - rightSite * WIDEST_GAP };
}
