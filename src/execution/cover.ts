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
