import { areClose, numeralOf, type Tolerance } from '../../values/numbers';
import type { Ignorable } from '../plan';
import { requiredOf, type MarkedText } from './marked-text';

/** How much of a difference a kata lets pass. */
export interface Leniency {
  readonly ignore: readonly Ignorable[];
  readonly tolerance?: Tolerance;
}

/** A minus is a sign, unless it joins two words or numbers. */
const NUMBER = String.raw`(?:(?<![\p{L}\d])-)?(?:\d+(?:\.\d+)?|(?<!\.)\.\d+)(?:[eE][-+]?\d{1,3}(?!\d))?`;
const UNITS = {
  numbers: new RegExp(NUMBER, 'gu'),
  words: /[\p{L}\p{M}\d]+/gu,
  unspaced: /\d+|\S/gu,
  values: new RegExp(`${NUMBER}|\\S`, 'gu'),
};

/** What two texts are compared by: every character, or else the units that a pattern finds. */
export interface Comparison {
  readonly unit?: RegExp;
  readonly ignoresCase: boolean;
  areAlike(expected: string, actual: string): boolean;
}

export function comparisonFor(
  expected: MarkedText,
  { ignore, tolerance }: Leniency,
  isValue = false,
): Comparison {
  const hasNumber = () => requiredOf(expected).search(UNITS.numbers) >= 0;
  const byWords = () => (hasNumber() ? UNITS.numbers : UNITS.words);
  const spaced = ignore.includes('spacing') ? UNITS.unspaced : undefined;
  const unit = ignore.includes('words') ? byWords() : isValue ? UNITS.values : spaced;
  const isByNumber = unit === UNITS.numbers || unit === UNITS.values;
  return {
    unit: unit === UNITS.words && isBare(expected) ? UNITS.unspaced : unit,
    ignoresCase: ignore.includes('case') || isValue,
    areAlike: (one, other) => one === other || (isByNumber && areNear(one, other, tolerance)),
  };
}

/** It has signs alone, as a row of stars does, so to compare its words would check nothing. */
function isBare(expected: MarkedText): boolean {
  const required = requiredOf(expected);
  return required.trim() !== '' && required.search(UNITS.words) < 0;
}

function areNear(expected: string, actual: string, tolerance?: Tolerance): boolean {
  const [one, other] = [expected, actual].map((number) =>
    /\d/.test(number) ? numeralOf({ number }) : undefined,
  );
  return one !== undefined && other !== undefined && areClose(one, other, tolerance);
}

/** Every character keeps its place. */
export function inLowerCase(text: string): string {
  return text.replace(/\p{Lu}/gu, (letter) => letter.toLowerCase().slice(0, letter.length));
}

/** A text as the units that are compared, with the offset of each. */
export class Tokens {
  readonly all: ArrayLike<string>;
  private readonly offsets: number[] | undefined;

  constructor(
    private readonly marked: MarkedText,
    { unit, ignoresCase }: Comparison,
  ) {
    const text = ignoresCase ? inLowerCase(marked.text) : marked.text;
    this.all = text;
    if (!unit) return;
    // No unit reaches from a prompt into the answer.
    const cuts = [0, ...marked.optional.flat(), ...(marked.gaps?.keys() ?? []), text.length].sort(
      (a, b) => a - b,
    );
    const found = cuts.flatMap((start, at) =>
      [...text.slice(start, cuts[at + 1] ?? start).matchAll(unit)].map(
        ({ 0: token, index }) => [token, start + index] as const,
      ),
    );
    this.all = found.map(([token]) => token);
    this.offsets = found.map(([, offset]) => offset);
  }

  offsetOf(index: number): number {
    return this.offsets ? (this.offsets[index] ?? this.marked.text.trimEnd().length) : index;
  }

  /** Of the first unit at or after this offset. */
  indexAt(offset: number): number {
    const { offsets } = this;
    if (!offsets) return offset;
    let [low, high] = [0, offsets.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((offsets[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
