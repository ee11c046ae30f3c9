import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import type { Shapes, Value } from '../../../../model/value';
import { messageOf } from '../../../../support/errors';
import { isRecord } from '../../../../support/json';
import { LIMITS } from '../../../../support/limits';
import { formatNumber, show } from '../../../../support/text';
import type { KataFile, Path } from '../../definition/kata-file';
import { readCell, readValue } from '../../values/read';
import type { Range } from './range';
import { choiceRange, textRange, type Span } from './simple';

const SPAN = /^(-?\d+(?:\.(\d+))?) ?\.\. ?(-?\d+(?:\.(\d+))?)$/;
const FORMS =
  'Write 1..500, 0.0..1.0, [one, other], { text: "[a-z]{0,6}" }, { list: RANGE, length: 0..8 } or { tuple: [RANGE, RANGE] }. docs/kata-reference.md has more.';
const SAMPLES = 10;
const SAMPLING_MILLISECONDS = 2_000;
const LEAST_DECIMALS = 2;

/** Reads the ranges that hold no other range: spans of numbers, choices and patterns of text. */
export class SimpleRangeReader {
  constructor(
    private readonly file: KataFile,
    private readonly objects: Shapes,
  ) {}

  refuseAsRange(written: unknown, path: Path): never {
    this.file.refuse(path, `${show(written)} is not a range. ${FORMS}`);
  }

  span(written: unknown, path: Path): Span {
    if (typeof written === 'string' && Object.hasOwn(this.objects, written))
      this.file.refuse(
        path,
        `Give each member of ${written} a range, as in { ${written}: [RANGE, RANGE] }.`,
      );
    const text = typeof written === 'number' ? `${written}..${written}` : String(written).trim();
    const [, least, leastDecimals = '', most, mostDecimals = ''] =
      SPAN.exec(text) ?? this.refuseAsRange(written, path);
    const writtenDecimals = Math.max(leastDecimals.length, mostDecimals.length);
    const decimals = writtenDecimals && Math.max(LEAST_DECIMALS, writtenDecimals);
    const [min = 0, max = 0] = [least, most].map((end) => Math.round(Number(end) * 10 ** decimals));
    if (min > max) this.file.refuse(path, `${text} is empty. Put the smaller end first.`);
    if (Math.max(-min, max) > 1e15)
      this.file.refuse(path, `${text} has over 15 digits. Narrow it.`);
    return { min, max, decimals };
  }

  choice(choices: unknown[], path: Path): Range {
    if (choices.length === 0)
      this.file.refuse(path, 'There is nothing to choose from. List some values.');
    const span = choices.find((one) => typeof one === 'string' && SPAN.test(one));
    if (span !== undefined)
      this.file.refuse(
        path,
        `A [list] is a choice of plain values. For a list of numbers, write { list: ${span as string} }.`,
      );
    return choiceRange(choices.map((one, at) => this.value(one, [...path, at])));
  }

  /** A value means here what it means in a scenario. */
  value(written: unknown, path: Path): Value {
    if (Array.isArray(written)) return written.map((item, at) => this.value(item, [...path, at]));
    if (isRecord(written))
      return {
        map: Object.entries(written).map(([key, item]) => [key, this.value(item, [...path, key])]),
      };
    const unquoted = this.file.unquotedAt(path);
    if (!unquoted || unquoted === '~') return written as Value;
    const isObject = Object.hasOwn(this.objects, /^(.*?)\(/.exec(unquoted)?.[1] ?? '');
    try {
      return isObject
        ? readValue(unquoted, { objects: this.objects })
        : readCell(unquoted, this.objects);
    } catch (error) {
      const advice = isObject
        ? ' In a [list] YAML cuts at every comma, so put each object on a line that begins with a dash.'
        : '';
      this.file.refuse(path, `${messageOf(error)}${advice}`);
    }
  }

  text(pattern: unknown, path: Path, copies: number): Range {
    if (typeof pattern !== 'string')
      this.file.refuse(path, 'Put the pattern in quotes, as in { text: "[a-z]{0,6}" }.');
    const tooLong = `A value could have over ${formatNumber(LIMITS.stepCharacters)} characters. Shorten the text.`;
    if (/\{\d*,?\d{5}/.test(pattern)) this.file.refuse(path, tooLong);
    let texts: Range;
    let samples: string[];
    try {
      texts = textRange(new RegExp(`^(?:${pattern.replace(/^\^|(?<!\\)\$$/g, '')})$`));
      // fast-check would look for ever for a text that nothing matches.
      const sample = () => fc.sample(texts.values, { seed: 0, numRuns: SAMPLES });
      samples = runInNewContext(
        'sample()',
        { sample },
        { timeout: SAMPLING_MILLISECONDS },
      ) as string[];
    } catch (error) {
      const cause = error instanceof Error && !('code' in error) ? error.message : 'none was found';
      this.file.refuse(
        path,
        `Text cannot be made from this pattern (${cause}). Write a simpler one.`,
      );
    }
    return samples.some(({ length }) => length * copies > LIMITS.stepCharacters)
      ? this.file.refuse(path, tooLong)
      : texts;
  }
}
