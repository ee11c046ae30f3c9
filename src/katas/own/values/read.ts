import { LARGEST_VALUE, type Value } from '../../../model/value';
import { formatNumber, quote } from '../../../support/text';

/** The text is not the value, the call or the wording that it should be. The message says why. */
export class Unreadable extends Error {}

class OverLimit extends Unreadable {}

export const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const NUMBER = String.raw`[-+−]?(?:(?:0|[1-9]\d*)(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d{1,3})?`;
const IN_A_WORD = String.raw`[^\s"'\[\](){},]`;
const WORD = `${IN_A_WORD}{1,200}`;

/** A regular expression cannot count brackets, so it has a level for each, and some past the limit. */
function bracketed(levels: number): string {
  const inner = levels > 1 ? `|${bracketed(levels - 1)}` : '';
  return String.raw`[\[({](?:[^"'\[\](){}]|${QUOTED}${inner})*[\])}]`;
}

/** What a `{name}` in a wording takes. */
export const VALUE_PATTERN = `${NUMBER}|${QUOTED}|${bracketed(2 * LARGEST_VALUE.depth)}|${WORD}`;

const TOKENS = {
  quoted: new RegExp(QUOTED, 'ys'),
  // A number may be longer than any word.
  word: new RegExp(`${NUMBER}(?!${IN_A_WORD})|${WORD}`, 'y'),
  key: /[^\s"'[\](){},:]+/y,
};
const WHOLE_NUMBER_WORD = new RegExp(`^${NUMBER}$`);
const CONSTANTS = new Map<string, Value>([
  ...['true', 'True'].map((word) => [word, true] as const),
  ...['false', 'False'].map((word) => [word, false] as const),
  ...['null', 'None'].map((word) => [word, null] as const),
  ...['Infinity', '-Infinity', 'NaN'].map((number) => [number, { number }] as const),
]);
const ESCAPES: Record<string, string> = {
  n: '\n',
  t: '\t',
  r: '\r',
  '\\': '\\',
  '"': '"',
  "'": "'",
};

/** Reads a value as data. Nothing in it is ever evaluated. A bare word is text, unless `readWord` differs. */
export function readValue(text: string, readWord = (word: string): Value => word): Value {
  const reader = new Reader(text, readWord);
  const value = reader.value(0);
  reader.expectEnd();
  return value;
}

/** A table's cell holds a value, or else plain text. */
export function readCell(text: string): Value {
  try {
    return readValue(text);
  } catch (error) {
    if (error instanceof OverLimit || !(error instanceof Unreadable)) throw error;
    return text;
  }
}

export function readNumber(text: string): Value {
  const plain = text.replace('−', '-').replace(/^\+/, '');
  const number = Number(plain);
  if (/^-?\d+$/.test(plain)) return Number.isSafeInteger(number) ? number + 0 : { number: plain };
  if (!Number.isFinite(number)) throw new OverLimit(`${quote(text)} is too large for a decimal.`);
  // As it is written, since its last digit tells how far it has been rounded.
  const written = plain.replace(/^(-?)\./, (_, sign: string) => `${sign}0.`);
  return Number.isInteger(number) || /\.\d*0(e|$)/i.test(written) ? { number: written } : number;
}

class Reader {
  private at = 0;
  private items = 0;

  constructor(
    private readonly text: string,
    private readonly readWord: (word: string) => Value,
  ) {}

  value(depth: number, wordPattern = TOKENS.word): Value {
    if (this.take('[')) return this.until(']', depth, () => this.value(depth + 1));
    if (this.take('(')) return { tuple: this.until(')', depth, () => this.value(depth + 1)) };
    if (this.take('{')) return this.setOrMap(depth);
    const quoted = this.match(TOKENS.quoted);
    if (quoted !== undefined) return unescaped(quoted.slice(1, -1));
    const word = this.match(wordPattern) ?? this.refuse('a value');
    if (WHOLE_NUMBER_WORD.test(word)) return readNumber(word);
    return CONSTANTS.has(word) ? (CONSTANTS.get(word) ?? null) : this.readWord(word);
  }

  expectEnd(): void {
    if (this.text.slice(this.at).trim() !== '') this.refuse('the end');
  }

  private setOrMap(depth: number): Value {
    const entries = this.until('}', depth, (): Value[] => {
      const key = this.value(depth + 1, TOKENS.key);
      return this.take(':') ? [key, this.value(depth + 1)] : [key];
    });
    if (entries.every(({ length }) => length === 2)) return { map: entries as [Value, Value][] };
    if (entries.every(({ length }) => length === 1)) return { set: entries.flat() };
    throw new Unreadable(
      `${quote(this.text)} is half a set and half a map. Give each key a value.`,
    );
  }

  private until<T>(closer: string, depth: number, readItem: () => T): T[] {
    if (depth === LARGEST_VALUE.depth)
      throw new OverLimit(`The value is over the limit of ${depth} levels of brackets.`);
    const items: T[] = [];
    while (!this.take(closer)) {
      if (++this.items > LARGEST_VALUE.items)
        throw new OverLimit(
          `The value is over the limit of ${formatNumber(LARGEST_VALUE.items)} items.`,
        );
      items.push(readItem());
      if (!this.take(',') && !this.text.startsWith(closer, this.at))
        this.refuse(`a comma or ${closer}`);
    }
    return items;
  }

  private take(mark: string): boolean {
    while (/\s/.test(this.text.charAt(this.at))) this.at++;
    const isThere = this.text.startsWith(mark, this.at);
    if (isThere) this.at += mark.length;
    return isThere;
  }

  private match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  private refuse(wanted: string): never {
    const rest = this.text.slice(this.at).trim();
    throw new Unreadable(
      `In ${quote(this.text)}, ${wanted} is wanted ${rest === '' ? 'at the end' : `before ${quote(rest)}`}. Text of several words needs quotes.`,
    );
  }
}

function unescaped(text: string): string {
  return text.replace(/\\(?:u([\da-f]{4})|(.))/gis, (whole, code?: string, letter?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[letter ?? ''] ?? whole),
  );
}
