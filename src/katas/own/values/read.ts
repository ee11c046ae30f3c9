import {
  instanceOf,
  LARGEST_VALUE,
  mostLevelsWith,
  type Shapes,
  type Value,
} from '../../../model/value';
import { count, formatNumber, quote, suggest } from '../../../support/text';

/** The text is not the value, the call or the wording that it should be. The message says why. */
export class Unreadable extends Error {}

/** It is surely meant as a value, so not even a table takes it for plain text. */
class BadValue extends Unreadable {}

export const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const NUMBER = String.raw`[-+−]?(?:(?:0|[1-9]\d*)(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d{1,3})?`;
const IN_A_WORD = String.raw`[^\s"'\[\](){},]`;
const WORD = `${IN_A_WORD}{1,200}`;

const LEVELS_PAST_LIMIT = 8;

/** A regular expression cannot count brackets, so it has a level for each, and some past the limit. */
function bracketed(levels: number): string {
  const inner = levels > 1 ? `|${bracketed(levels - 1)}` : '';
  return String.raw`[\[({](?:[^"'\[\](){}]|${QUOTED}${inner})*[\])}]`;
}

/** What a `{name}` in a wording takes. */
export function valuePatternFor(objects: Shapes = {}): string {
  const inBrackets = bracketed(mostLevelsWith(objects) + LEVELS_PAST_LIMIT);
  return `${NUMBER}|${QUOTED}|(?:${WORD}(?=\\())?${inBrackets}|${WORD}`;
}

const TOKENS = {
  quoted: new RegExp(QUOTED, 'ys'),
  // A number may be longer than any word.
  word: new RegExp(`${NUMBER}(?!${IN_A_WORD})|${WORD}`, 'y'),
  objectName: new RegExp(`${WORD}(?=\\()`, 'y'),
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

export interface Lexicon {
  readonly objects?: Shapes;
  /** What a bare word is. Without this, it is text. */
  readonly readWord?: (word: string) => Value;
}

/** Reads a value as data. Nothing in it is ever evaluated. */
export function readValue(text: string, lexicon: Lexicon = {}): Value {
  const reader = new Reader(text, lexicon);
  const value = reader.value(0);
  reader.expectEnd();
  return value;
}

/** A table's cell holds a value, or else plain text. */
export function readCell(text: string, objects?: Shapes): Value {
  try {
    return readValue(text, { objects });
  } catch (error) {
    if (error instanceof BadValue || !(error instanceof Unreadable)) throw error;
    return text;
  }
}

export function readNumber(text: string): Value {
  const plain = text.replace('−', '-').replace(/^\+/, '');
  const number = Number(plain);
  if (/^-?\d+$/.test(plain)) return Number.isSafeInteger(number) ? number + 0 : { number: plain };
  if (!Number.isFinite(number)) throw new BadValue(`${quote(text)} is too large for a decimal.`);
  // As it is written, since its last digit tells how far it has been rounded.
  const written = plain.replace(/^(-?)\./, (_, sign: string) => `${sign}0.`);
  return Number.isInteger(number) || /\.\d*0(e|$)/i.test(written) ? { number: written } : number;
}

class Reader {
  private at = 0;
  private items = 0;

  constructor(
    private readonly text: string,
    private readonly lexicon: Lexicon,
  ) {}

  value(depth: number, wordPattern = TOKENS.word): Value {
    if (this.take('[')) return this.until(']', depth, () => this.value(depth + 1));
    if (this.take('(')) return { tuple: this.until(')', depth, () => this.value(depth + 1)) };
    if (this.take('{')) return this.setOrMap(depth);
    const quoted = this.match(TOKENS.quoted);
    if (quoted !== undefined) return unescaped(quoted.slice(1, -1));
    const name = this.match(TOKENS.objectName);
    if (name !== undefined) return this.instance(name, depth);
    const word = this.match(wordPattern) ?? this.refuse('a value');
    if (WHOLE_NUMBER_WORD.test(word)) return readNumber(word);
    if (CONSTANTS.has(word)) return CONSTANTS.get(word) ?? null;
    return this.lexicon.readWord?.(word) ?? word;
  }

  expectEnd(): void {
    if (this.text.slice(this.at).trim() !== '') this.refuse('the end');
  }

  private instance(name: string, depth: number): Value {
    const { objects = {} } = this.lexicon;
    const names = Object.keys(objects);
    const members = Object.hasOwn(objects, name) ? objects[name] : undefined;
    if (!members)
      throw new Unreadable(
        `The kata has no object ${name}. ${names.length > 0 ? suggest(name, names) : 'For text, put it in quotes. For an object, list its members under "objects" in kata.yaml.'}`,
      );
    this.take('(');
    const values = this.until(')', depth, () => this.value(depth + 1));
    if (values.length !== members.length)
      throw new BadValue(
        `${name} takes ${count(members.length, 'value')}, and is given ${values.length} here. Write it as ${name}(${members.join(', ')}).`,
      );
    return instanceOf(name, members, values);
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
    if (depth === mostLevelsWith(this.lexicon.objects))
      throw new BadValue(`The value is over the limit of ${depth} levels of brackets.`);
    const items: T[] = [];
    while (!this.take(closer)) {
      if (++this.items > LARGEST_VALUE.items)
        throw new BadValue(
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
