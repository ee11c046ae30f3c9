import type { Rules } from './house-rules';

/** One misunderstood rule, as a variant of the reference's `Parts`. */
export interface Mistake<Parts = unknown> {
  readonly id: string;
  /** Completes "code that ...", as in "never captures". */
  readonly name: string;
  /** A hint that points at the rule, without giving a test away. */
  readonly hint: string;
  /** House rules without which it would change nothing. */
  readonly needs?: Rules;
  /** The hunt watches one game's moves, so only scenarios can show this one. */
  readonly isBeyondMoves?: boolean;
  /** It shows only after a refusal, at which a line stops. */
  readonly isBeyondLines?: boolean;
  /** Where its author lists it, as `file:line`. */
  readonly place?: string;
  apply(parts: Parts): Parts;
}

export function withMistakes<Parts>(parts: Parts, mistakes: readonly Mistake<Parts>[]): Parts {
  return mistakes.reduce((changed, mistake) => mistake.apply(changed), parts);
}

/** Those that can show under these rules. */
export function mistakesUnder(rules: Rules, mistakes: readonly Mistake[]): Mistake[] {
  return mistakes.filter(({ needs = {} }) =>
    Object.entries(needs).every(([name, value]) => rules[name] === value),
  );
}
