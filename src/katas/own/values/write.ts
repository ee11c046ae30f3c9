import { PLAIN_DIALECT, type Literals } from '../../../model/dialect';
import { entriesOf, is, partsOf, type Value } from '../../../model/value';

/** What cannot be seen, or what the reader of features would take for a plainer character. */
const UNSEEN = /[^\S ]|[\p{Cc}\p{Cf}\p{Cs}‘’“”]/gu;
const ESCAPES: Record<string, string> = { '\n': '\\n', '\t': '\\t', '\r': '\\r' };
const DIGITS_OF_A_DECIMAL = 12;

/** The value as a scenario writes it. */
export function writeValue(value: Value): string {
  return writeIn(PLAIN_DIALECT, value);
}

export function writeIn(literals: Literals, value: Value): string {
  if (typeof value === 'string') return writeText(value);
  if (typeof value === 'number') return writeNumber(value);
  if (typeof value === 'boolean') return value ? literals.yes : literals.no;
  if (value === null) return literals.nothing;
  const write = (part: Value): string => writeIn(literals, part);
  const list = (items: Value[]): string => items.map(write).join(', ');
  if (Array.isArray(value)) return `[${list(value)}]`;
  if (is('tuple', value)) return `(${list(value.tuple)}${value.tuple.length === 1 ? ',' : ''})`;
  // A set's order differs from one process to the next.
  if (is('set', value)) return `{${value.set.map(write).sort(NATURALLY).join(', ')}}`;
  if (is('number', value)) return value.number;
  if (is('float', value)) return value.float;
  if (is('chars', value)) return writeText(value.chars);
  if (is('enum', value)) return value.enum;
  if (is('instance', value))
    return `${literals.makes}${value.instance[0]}(${list(partsOf(value))})`;
  if (is('object', value)) return `<${value.object}>`;
  if (is('ref', value)) return value.ref;
  const entries = entriesOf(value) ?? [];
  return `{${entries.map(([key, item]) => `${write(key)}: ${write(item)}`).join(', ')}}`;
}

const NATURALLY = new Intl.Collator('en', { numeric: true }).compare;

/** An object that the kata does not list has no written form. */
export function isWritable(value: Value): boolean {
  return !is('object', value) && partsOf(value).every(isWritable);
}

function writeNumber(value: number): string {
  if (Number.isSafeInteger(value)) return String(value);
  const rounded = Number(value.toPrecision(DIGITS_OF_A_DECIMAL));
  return /[.e]/.test(String(rounded)) ? String(rounded) : `${rounded}.0`;
}

function writeText(text: string): string {
  const escape = (character: string): string =>
    ESCAPES[character] ??
    character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `"${text.replace(/["\\]/g, '\\$&').replace(UNSEEN, escape)}"`;
}
