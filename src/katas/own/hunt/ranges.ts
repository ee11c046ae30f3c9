import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { itemsOf, type Value } from '../../../model/value';
import { isRecord } from '../../../support/json';
import { LIMITS } from '../../../support/limits';
import { formatNumber, quote, show, suggest } from '../../../support/text';
import type { Definition } from '../definition';
import type { KataFile, Path } from '../definition/kata-file';
import { readCell, readNumber } from '../values/read';
import { writeValue } from '../values/write';

export type Range = fc.Arbitrary<Value>;

const SPAN = /^(-?\d+(?:\.(\d+))?) ?\.\. ?(-?\d+(?:\.(\d+))?)$/;
const FORMS =
  'Write 1..500, 0.0..1.0, [one, other], { text: "[a-z]{0,6}" }, { list: RANGE, length: 0..8 } or { tuple: [RANGE, RANGE] }.';
const KEYS = { text: ['text'], list: ['list', 'length', 'sorted', 'distinct'], tuple: ['tuple'] };
const USUAL_LENGTH = '0..8';
const MOST_ITEMS = 1_000;
const SAMPLES = 10;
const SAMPLING_MILLISECONDS = 2_000;
const LEAST_DECIMALS = 2;
/** How far past each end numbers are drawn and then pulled back, as a share of the span. */
const OVERSHOOT = 1 / 8;

/** By the name of the value that each is for. */
export function readRanges({ file, steps }: Definition): Map<string, Range> {
  const inputs = [...new Set(steps.flatMap((step) => step.inputs))];
  const entries = Object.entries(file.data.hunt ?? {}).map(([name, written]) => {
    if (!inputs.includes(name))
      file.refuse(
        ['hunt', name],
        `No wording sends a {${name}} to the code. ${suggest(name, inputs)}`,
      );
    return [name, new RangeReader(file).read(written, ['hunt', name], 1)] as const;
  });
  return new Map(entries);
}

class RangeReader {
  constructor(private readonly file: KataFile) {}

  private refuse(path: Path, cause: string): never {
    this.file.refuse(path, cause);
  }

  /** `copies` is how many values of this range one whole value may hold. */
  read(written: unknown, path: Path, copies: number): Range {
    if (copies > MOST_ITEMS)
      this.refuse(path, `A value could have over ${MOST_ITEMS} items. Shorten the lists.`);
    if (typeof written === 'number') return fc.constant(this.value(written, path));
    if (typeof written === 'string') return this.numbers(written, path);
    if (Array.isArray(written)) return this.choice(written, path);
    const [form, keys] =
      Object.entries(KEYS).find(([one]) => isRecord(written) && one in written) ?? [];
    for (const key of isRecord(written) ? Object.keys(written) : []) {
      if (!keys?.includes(key))
        this.refuse(
          [...path, key],
          `A range has no key ${quote(key)}. ${suggest(key, keys ?? Object.keys(KEYS))}`,
        );
    }
    if (!isRecord(written) || !form) this.refuse(path, `${show(written)} is not a range. ${FORMS}`);
    if (form === 'text') return this.text(written.text, [...path, form], copies);
    if (form === 'list') return this.list(written, path, copies);
    if (!Array.isArray(written.tuple)) this.refuse(path, 'Write it as { tuple: [RANGE, RANGE] }.');
    const parts = written.tuple.map((part, at, all) =>
      this.read(part, [...path, form, at], copies * all.length),
    );
    return fc.tuple(...parts).map((tuple) => ({ tuple }));
  }

  private span(written: unknown, path: Path) {
    const text = typeof written === 'number' ? `${written}..${written}` : String(written).trim();
    const [, least, leastDecimals = '', most, mostDecimals = ''] =
      SPAN.exec(text) ?? this.refuse(path, `${show(written)} is not a range. ${FORMS}`);
    const writtenDecimals = Math.max(leastDecimals.length, mostDecimals.length);
    const decimals = writtenDecimals && Math.max(LEAST_DECIMALS, writtenDecimals);
    const [min = 0, max = 0] = [least, most].map((end) => Math.round(Number(end) * 10 ** decimals));
    if (min > max) this.refuse(path, `${text} is empty. Put the smaller end first.`);
    if (Math.max(-min, max) > 1e15) this.refuse(path, `${text} has over 15 digits. Narrow it.`);
    return { min, max, decimals };
  }

  private numbers(written: string, path: Path): Range {
    const { min, max, decimals } = this.span(written, path);
    const overshoot = Math.round((max - min) * OVERSHOOT);
    return fc
      .integer({ min: min - overshoot, max: max + overshoot })
      .map((drawn) =>
        readNumber((Math.min(max, Math.max(min, drawn)) / 10 ** decimals).toFixed(decimals)),
      );
  }

  private choice(choices: unknown[], path: Path): Range {
    if (choices.length === 0)
      this.refuse(path, 'There is nothing to choose from. List some values.');
    const span = choices.find((one) => typeof one === 'string' && SPAN.test(one));
    if (span !== undefined)
      this.refuse(
        path,
        `A [list] is a choice of plain values. For a list of numbers, write { list: ${span as string} }.`,
      );
    return fc.constantFrom(...choices.map((one, at) => this.value(one, [...path, at])));
  }

  /** A value means here what it means in a scenario. */
  private value(written: unknown, path: Path): Value {
    if (Array.isArray(written)) return written.map((item, at) => this.value(item, [...path, at]));
    if (isRecord(written))
      return {
        map: Object.entries(written).map(([key, item]) => [key, this.value(item, [...path, key])]),
      };
    const unquoted = this.file.unquotedAt(path);
    return unquoted && unquoted !== '~' ? readCell(unquoted) : (written as Value);
  }

  private text(pattern: unknown, path: Path, copies: number): Range {
    if (typeof pattern !== 'string')
      this.refuse(path, 'Put the pattern in quotes, as in { text: "[a-z]{0,6}" }.');
    const tooLong = `A value could have over ${formatNumber(LIMITS.stepCharacters)} characters. Shorten the text.`;
    if (/\{\d*,?\d{5}/.test(pattern)) this.refuse(path, tooLong);
    let texts: fc.Arbitrary<string>;
    let samples: string[];
    try {
      texts = fc.stringMatching(new RegExp(`^(?:${pattern.replace(/^\^|(?<!\\)\$$/g, '')})$`));
      // fast-check would look for ever for a text that nothing matches.
      const sample = () => fc.sample(texts, { seed: 0, numRuns: SAMPLES });
      samples = runInNewContext(
        'sample()',
        { sample },
        { timeout: SAMPLING_MILLISECONDS },
      ) as string[];
    } catch (error) {
      const cause = error instanceof Error && !('code' in error) ? error.message : 'none was found';
      this.refuse(path, `Text cannot be made from this pattern (${cause}). Write a simpler one.`);
    }
    return samples.some(({ length }) => length * copies > LIMITS.stepCharacters)
      ? this.refuse(path, tooLong)
      : texts;
  }

  private list(written: Record<string, unknown>, path: Path, copies: number): Range {
    const { min, max, decimals } = this.span(written.length ?? USUAL_LENGTH, [...path, 'length']);
    if (min < 0 || decimals > 0)
      this.refuse([...path, 'length'], 'A length is whole and not negative, as in 0..8.');
    for (const flag of ['sorted', 'distinct'])
      if (typeof (written[flag] ?? true) !== 'boolean')
        this.refuse([...path, flag], `Write ${flag}: true, or leave it out.`);
    const item = this.read(written.list, [...path, 'list'], copies * Math.max(1, max));
    const lengths = { minLength: min, maxLength: max, size: 'max' as const };
    if (
      written.distinct &&
      new Set(fc.sample(item, { seed: 0, numRuns: 20 * min + 100 }).map(writeValue)).size < min
    )
      this.refuse(
        path,
        `The range has fewer than ${min} different values. Widen it, or shorten the list.`,
      );
    const lists = written.distinct
      ? fc.uniqueArray(item, { ...lengths, selector: writeValue })
      : fc.array(item, lengths);
    return written.sorted ? lists.map((items) => items.toSorted(ascending)) : lists;
  }
}

function ascending(one: Value, other: Value): number {
  const [ones, others] = [itemsOf(one), itemsOf(other)];
  if (ones && others) {
    const orders = ones
      .slice(0, others.length)
      .map((item, at) => ascending(item, others[at] ?? null));
    return orders.find((order) => order !== 0) ?? ones.length - others.length;
  }
  if (typeof one === 'string' && typeof other === 'string')
    return Number(one > other) - Number(one < other);
  return (
    Number(writeValue(one)) - Number(writeValue(other)) ||
    Number(one === true) - Number(other === true)
  );
}
