import { CYCLE, entriesOf, is, itemsOf, type Form, type Value } from '../../../model/value';
import { groupBy } from '../../../support/collections';
import { count, sameName } from '../../../support/text';
import { areClose, numeralOf, type Tolerance } from './numbers';
import { asObject } from './plain-objects';
import { writeValue } from './write';

/** The first place at which two values differ. */
export interface Mismatch {
  /** As in `[2]["name"]`, and empty for the whole. */
  readonly path: string;
  readonly expected: Value;
  readonly actual: Value;
  /** What is wrong there, where the two parts alone would not show it. */
  readonly remark?: string;
}

export function mismatchOf(
  expected: Value,
  actual: Value,
  tolerance?: Tolerance,
  path = '',
): Mismatch | undefined {
  if (is('chars', expected) || is('chars', actual))
    return mismatchOf(charsLike(actual, expected), charsLike(expected, actual), tolerance, path);
  const here = (remark?: string): Mismatch => ({ path, expected, actual, remark });
  if (is('object', actual)) return here(whyNoValue(actual, expected));
  if (is('instance', expected) || is('instance', actual))
    return mismatchOfObjects(expected, actual, tolerance, path);
  const [wanted, given] = [itemsOf(expected), itemsOf(actual)];
  // {} is how both an empty map and an empty set are written.
  if (entriesOf(expected)?.length === 0 && given?.length === 0) return undefined;
  if (!wanted || !given) {
    if (entriesOf(expected) && entriesOf(actual))
      return mismatchOfMaps(expected, actual, tolerance, path);
    return areAlike(expected, actual, tolerance) ? undefined : here();
  }
  if (is('set', expected)) {
    const { lacking, extra } = pairOff(wanted, given, (item) => item, tolerance);
    const remark = describeOdd(lacking, extra, '');
    return remark === undefined ? undefined : here(remark);
  }
  if (is('set', actual)) return here('A set has no order, and a list is wanted.');
  for (const [at, item] of wanted.slice(0, given.length).entries()) {
    const mismatch = mismatchOf(item, given[at] ?? null, tolerance, `${path}[${at}]`);
    if (mismatch) return mismatch;
  }
  if (wanted.length === given.length) return undefined;
  return here(`It has ${count(given.length, 'item')}, and should have ${wanted.length}.`);
}

export function whyNoValue({ object }: Form<'object'>, expected: Value = null): string {
  if (object === CYCLE)
    return 'It has a cycle: it leads back to a part of itself, and so it never ends.';
  return is('instance', expected)
    ? `It should be an object of the class ${expected.instance[0]}.`
    : 'An object of this class cannot be compared. Return a list, a tuple or a map.';
}

function mismatchOfObjects(
  expected: Value,
  actual: Value,
  tolerance: Tolerance | undefined,
  path: string,
): Mismatch | undefined {
  const [wanted, given] = [membersLike(actual, expected), membersLike(expected, actual)];
  if (!wanted || !given) return { path, expected, actual };
  for (const [member, value] of Object.entries(wanted)) {
    const mismatch = mismatchOf(value, given[member] ?? null, tolerance, `${path}.${member}`);
    if (mismatch) return mismatch;
  }
  return undefined;
}

/** The members of a value, if it is the same kind of object as the other. */
function membersLike(other: Value, value: Value): Record<string, Value> | undefined {
  if (!is('instance', other)) return is('instance', value) ? value.instance[1] : undefined;
  const [name, members] = other.instance;
  if (is('instance', value)) return value.instance[0] === name ? value.instance[1] : undefined;
  return asObject(value, name, Object.keys(members))?.instance[1];
}

/** An array of characters is a list beside a list, and text beside anything else. */
function charsLike(other: Value, value: Value): Value {
  if (!is('chars', value)) return value;
  return itemsOf(other) ? value.chars.split('') : value.chars;
}

function mismatchOfMaps(
  expected: Value,
  actual: Value,
  tolerance: Tolerance | undefined,
  path: string,
): Mismatch | undefined {
  // A JavaScript object turns every key into text.
  const haveTextKeys = is('fields', expected) || is('fields', actual);
  const keyOf = ([key]: [Value, Value]): Value => (haveTextKeys ? asKeyOfObject(key) : key);
  const { pairs, lacking, extra } = pairOff(
    entriesOf(expected) ?? [],
    entriesOf(actual) ?? [],
    keyOf,
  );
  const remark = describeOdd(
    lacking.map(([key]) => key),
    extra.map(([key]) => key),
    'the key ',
  );
  if (remark !== undefined) return { path, expected, actual, remark };
  for (const [[key, wanted], [, given]] of pairs) {
    const mismatch = mismatchOf(wanted, given, tolerance, `${path}[${writeValue(key)}]`);
    if (mismatch) return mismatch;
  }
  return undefined;
}

function asKeyOfObject(key: Value): Value {
  const numeral = numeralOf(key);
  if (numeral) return String(numeral.whole ?? numeral.value);
  return typeof key !== 'object' || key === null ? String(key) : key;
}

function describeOdd([lacking]: Value[], [extra]: Value[], kind: string): string | undefined {
  if (lacking !== undefined) return `It lacks ${kind}${writeValue(lacking)}.`;
  return extra === undefined ? undefined : `It has ${kind}${writeValue(extra)} too many.`;
}

/** Matches items in any order: at once those that are written alike, and the rest one by one until one fails. */
function pairOff<T>(
  wanted: readonly T[],
  given: readonly T[],
  keyOf: (item: T) => Value,
  tolerance?: Tolerance,
) {
  const alike = groupBy(given, (item) => writeValue(keyOf(item)));
  const pairs: [T, T][] = [];
  const left: T[] = [];
  for (const item of wanted) {
    const twin = alike.get(writeValue(keyOf(item)))?.pop();
    if (twin === undefined) left.push(item);
    else pairs.push([item, twin]);
  }
  const extra = [...alike.values()].flatMap((items): T[] => items);
  for (const item of left) {
    const at = extra.findIndex((other) => !mismatchOf(keyOf(item), keyOf(other), tolerance));
    if (at < 0) return { pairs, lacking: [item], extra };
    pairs.push([item, ...(extra.splice(at, 1) as [T])]);
  }
  return { pairs, lacking: [], extra };
}

function areAlike(expected: Value, actual: Value, tolerance?: Tolerance): boolean {
  if (is('enum', expected) || is('enum', actual)) {
    const [one, other] = [expected, actual].map((value) =>
      is('enum', value) ? value.enum : value,
    );
    return typeof one === 'string' && typeof other === 'string' && sameName(one, other);
  }
  const [one, other] = [numeralOf(expected), numeralOf(actual)];
  return one && other ? areClose(one, other, tolerance) : expected === actual;
}
