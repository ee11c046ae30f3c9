import { remember } from '../../../../support/collections';
import type { MarkedText } from './marked-text';
import { Tokens, type Comparison } from './tokens';

/** Two texts with many equal prompts can be paired in very many ways. The likely ones come first. */
const MOST_STATES = 20_000;

const isSpace = (token: string | undefined): boolean => token !== '\n' && token?.trim() === '';

/** One of the two texts, and the ways to move through it without matching anything. */
class Side extends Tokens {
  /** By the start of each optional part: where it ends, and where the blank lines after it do. */
  readonly skips = new Map<number, number[]>();
  /** After this there are only white space and optional parts. */
  readonly lastRequired: number;
  /** Where the spaces and optional parts from each place end. A line may have thousands. */
  private readonly stops = new Map<number, number>();

  constructor(marked: MarkedText, comparison: Comparison) {
    super(marked, comparison);
    let last = this.all.length;
    for (const [start, end] of marked.optional.toReversed()) {
      const [first, after] = [this.indexAt(start), this.indexAt(end)];
      const ends = [after, this.lineAfter(after) ?? after, this.pastBlankLines(after)];
      if (after > first) remember(this.skips, first, () => [...new Set(ends)]);
      last = this.beforeBlanks(last);
      if (after >= last) last = Math.min(last, first);
    }
    this.lastRequired = this.beforeBlanks(last);
  }

  pastBlankLines(from: number): number {
    let at = from;
    for (let next = this.lineAfter(at); next !== undefined; next = this.lineAfter(at)) at = next;
    return at;
  }

  /** Where the next line begins, if only spaces and optional parts come before it. */
  lineAfterSkips(from: number): number | undefined {
    const passed: number[] = [];
    let at = from;
    while (!this.stops.has(at) && (this.skips.has(at) || isSpace(this.all[at]))) {
      passed.push(at);
      at = this.skips.get(at)?.[0] ?? at + 1;
    }
    const stop = this.stops.get(at) ?? at;
    for (const one of passed) this.stops.set(one, stop);
    return this.all[stop] === '\n' ? stop + 1 : undefined;
  }

  /** The same, if only spaces do. */
  private lineAfter(from: number): number | undefined {
    let at = from;
    while (isSpace(this.all[at])) at++;
    return this.all[at] === '\n' ? at + 1 : undefined;
  }

  private beforeBlanks(end: number): number {
    let at = end;
    while (at > 0 && this.all[at - 1]?.trim() === '') at--;
    return at;
  }
}

const tidied = ({ text }: MarkedText): string =>
  text
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd()
    .replace(/^\n+/, '');

type State = readonly [expected: number, actual: number];

/**
 * Where two texts first differ, as an offset in each, or undefined if they match. White space at the
 * ends of lines never counts, and nor do blank lines at either end.
 */
export function firstDifference(
  expectedText: MarkedText,
  actualText: MarkedText,
  comparison: Comparison,
): State | undefined {
  // What diff would pass always passes, wherever the prompts cut the texts.
  if (!expectedText.gaps?.size && tidied(expectedText) === tidied(actualText)) return undefined;
  const [expected, actual] = [new Side(expectedText, comparison), new Side(actualText, comparison)];
  const gaps = new Map(
    [...(expectedText.gaps ?? [])].map(([at, kind]) => [expected.indexAt(at), kind]),
  );
  const areAlike = (one: number, other: number): boolean =>
    one < expected.all.length &&
    other < actual.all.length &&
    comparison.areAlike(expected.all[one] ?? '', actual.all[other] ?? '');

  function* movesFrom([one, other]: State): Generator<State> {
    if (areAlike(one, other)) yield [one + 1, other + 1];
    const [nextLine, othersLine] = [expected.lineAfterSkips(one), actual.lineAfterSkips(other)];
    if (nextLine !== undefined && othersLine !== undefined) yield [nextLine, othersLine];
    const gap = gaps.get(one);
    if (gap && actual.all[other]?.trim() === '') yield [one, other + 1];
    if (gap === 'any' && other < actual.all.length)
      yield [one, nextStart(actual, other, comparison)];
    const [ends = [], othersEnds = []] = [expected.skips.get(one), actual.skips.get(other)];
    for (const end of ends) yield [end, other];
    for (const end of othersEnds) yield [one, end];
    if (ends[0] !== undefined && othersEnds[0] !== undefined) yield [ends[0], othersEnds[0]];
  }

  const pending: State[] = [[expected.pastBlankLines(0), actual.pastBlankLines(0)]];
  const seen = new Set<number>();
  const mostStates =
    MOST_STATES + 4 * (expected.skips.size + actual.skips.size) + actual.all.length;
  let furthest: State = [0, 0];
  for (let state = pending.pop(); state && seen.size < mostStates; state = pending.pop()) {
    let [one, other] = state;
    const isFork = () => expected.skips.has(one) || actual.skips.has(other) || gaps.has(one);
    while (areAlike(one, other) && !isFork()) [one, other] = [one + 1, other + 1];
    const key = one * (actual.all.length + 1) + other;
    if (seen.has(key)) continue;
    seen.add(key);
    if (one >= expected.lastRequired && other >= actual.lastRequired) return undefined;
    if (one > furthest[0] || (one === furthest[0] && other > furthest[1])) furthest = [one, other];
    pending.push(...movesFrom([one, other]));
  }
  return [expected.offsetOf(furthest[0]), actual.offsetOf(furthest[1])];
}

/** After any lines, the expected text goes on at the start of a line, or at a prompt. */
function nextStart({ all, skips }: Side, from: number, { unit }: Comparison): number {
  let at = from + 1;
  while (!unit && at < all.length && all[at - 1] !== '\n' && !skips.has(at)) at++;
  return at;
}
