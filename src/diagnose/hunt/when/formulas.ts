import type { Traits } from '../../../katas/gameplay';
import { groupBy, spread } from '../../../support/collections';

/** A condition must be true of this share of the wrong cases, and hardly ever of a right one. */
const LEAST = { recall: 0.75, recallOfTwoParts: 0.85, precision: 0.97 };

/** What a reader pays for each kind of part, as a share of the wrong cases that it must explain to be worth it. */
const COSTS = { fact: 0, measure: 0.01, answer: 0.03, secondPart: 0.03 };

/** A measure with more values than this gets only so many thresholds. */
const MOST_THRESHOLDS = 24;

export interface Case {
  readonly traits: Traits;
  readonly isWrong: boolean;
}

export interface Formula {
  /** Completes "when ...". */
  readonly text: string;
  holds(traits: Traits): boolean;
}

interface Part extends Formula {
  readonly cost: number;
  /** Beside another part, it would make any condition fit a little better, as leaving one number out does. */
  readonly isAlone?: boolean;
}

/** A part, with the cases that it is true of, one bit each. */
interface Candidate extends Part {
  readonly wrong: Uint32Array;
  readonly right: Uint32Array;
}

/** The simplest condition, of one or two parts, that sets the wrong cases apart. */
export function bestFormula(cases: readonly Case[]): Formula | undefined {
  const [wrong = [], right = []] = [true, false].map((is) =>
    cases.flatMap((one) => (one.isWrong === is ? one.traits : [])),
  );
  const unshared = unsharedNamesIn(wrong);
  const parts = partsFor(wrong)
    .filter(({ text }) => !text.split(/[^\p{L}\d_]+/u).some((word) => unshared.has(word)))
    .map((part): Candidate => ({ ...part, wrong: bitsOf(wrong, part), right: bitsOf(right, part) }))
    .filter((part) => countOf(part.right) < right.length);
  let best: { formula: Formula; merit: number } | undefined;
  const consider = (inWrong: number, inRight: number, cost: number, make: () => Formula): void => {
    const [recall, precision] = [inWrong / wrong.length, inWrong / (inWrong + inRight)];
    const merit = recall + 2 * precision - cost;
    if (recall >= LEAST.recall && precision >= LEAST.precision && merit > (best?.merit ?? 0))
      best = { formula: make(), merit };
  };
  for (const part of parts)
    consider(countOf(part.wrong), countOf(part.right), part.cost, () => part);

  const wide = parts.filter(
    (part) => !part.isAlone && countOf(part.wrong) >= LEAST.recall * wrong.length,
  );
  const narrow = parts.filter(
    (part) => countOf(part.right) <= (1 - LEAST.precision) * wrong.length,
  );
  for (const [word, some] of [
    ['and', wide],
    ['or', narrow],
  ] as const)
    for (const [at, one] of some.entries())
      for (const other of some.slice(at + 1)) {
        const [inWrong = 0, inRight = 0] = (['wrong', 'right'] as const).map((side) =>
          countOf(one[side], word, other[side]),
        );
        // Two parts that still leave cases out may well be a coincidence.
        const cost = one.cost + other.cost + (inWrong === wrong.length ? 1 : 4) * COSTS.secondPart;
        if (inWrong >= LEAST.recallOfTwoParts * wrong.length)
          consider(inWrong, inRight, cost, () => joined(one, word, other));
      }
  return best?.formula;
}

/** A condition on one action's value says nothing of the failures that follow another action. */
function unsharedNamesIn(wrong: readonly Traits[]): Set<string> {
  const lists = wrong.flatMap(({ valueNames }) => (valueNames ? [valueNames] : []));
  return new Set(
    [...new Set(lists.flat())].filter((name) => !lists.every((names) => names.includes(name))),
  );
}

function joined(one: Formula, word: 'and' | 'or', other: Formula): Formula {
  return {
    text: `${one.text}${word === 'or' ? ', or when' : ' and'} ${other.text}`,
    holds: (traits) =>
      word === 'and'
        ? one.holds(traits) && other.holds(traits)
        : one.holds(traits) || other.holds(traits),
  };
}

function partsFor(wrong: readonly Traits[]): Part[] {
  const named = (list: 'facts' | 'answers', cost: number) =>
    [...new Set(wrong.flatMap((traits) => traits[list]))].map((text) => ({
      text,
      cost,
      holds: (traits: Traits) => traits[list].includes(text),
    }));
  const measures = groupBy(
    wrong.flatMap((traits) => Object.entries({ ...traits.measures, ...traits.tallies })),
    ([name]) => name,
  );
  const thresholds = [...measures].flatMap(([name, all]) => {
    const seen = all.map(([, size]) => size);
    // A size that no wrong case has may be the one that is right.
    const sizes = [
      ...new Set(seen.flatMap((size) => (seen.includes(size + 2) ? [size, size + 1] : size))),
    ].sort((a, b) => a - b);
    return spread(sizes, MOST_THRESHOLDS).flatMap((size) =>
      Object.entries({
        '': [0],
        'at least ': [0, 1],
        'at most ': [0, -1],
        ...(name.endsWith('#') && { 'not ': [1, -1] }),
      }).map(([words, signs]) => ({
        text: name
          .replace('#', `${words}${size}`)
          .replace(/\b1 (item|character|object)s/, '1 $1')
          .replace(/\b1 times/, 'once'),
        cost: COSTS.measure,
        isAlone: !signs.includes(0) || !wrong.some((traits) => name in traits.measures),
        holds: ({ measures: own, tallies }: Traits) =>
          signs.includes(Math.sign((own[name] ?? tallies?.[name] ?? NaN) - size)),
      })),
    );
  });
  return [...named('facts', COSTS.fact), ...thresholds, ...named('answers', COSTS.answer)];
}

function bitsOf(cases: readonly Traits[], formula: Formula): Uint32Array {
  const bits = new Uint32Array(Math.ceil(cases.length / 32));
  for (const [at, traits] of cases.entries())
    if (formula.holds(traits)) bits[at >> 5] = (bits[at >> 5] ?? 0) | (1 << at);
  return bits;
}

function countOf(bits: Uint32Array, word: 'and' | 'or' = 'or', others = bits): number {
  let ones = 0;
  for (let at = 0; at < bits.length; at++) {
    const [one = 0, other = 0] = [bits[at], others[at]];
    for (let left = word === 'and' ? one & other : one | other; left !== 0; left &= left - 1)
      ones++;
  }
  return ones;
}
