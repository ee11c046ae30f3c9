import { is, type Value } from '../../../hosts/value';
import { groupBy } from '../../../support/collections';
import { count, looseName } from '../../../support/text';
import { entriesOf, itemsOf, writeValue } from './write';

const TOLERANCE = { relative: 1e-6, absolute: 1e-9 };

/** The first place at which two values differ. */
export interface Mismatch {
  /** As in `[2]["name"]`, and empty for the whole. */
  readonly path: string;
  readonly expected: Value;
  readonly actual: Value;
  /** What is wrong there, where the two parts alone would not show it. */
  readonly remark?: string;
}

export function mismatchOf(expected: Value, actual: Value, path = ''): Mismatch | undefined {
  const here = (remark?: string): Mismatch => ({ path, expected, actual, remark });
  const [wanted, given] = [itemsOf(expected), itemsOf(actual)];
  // {} is how both an empty map and an empty set are written.
  if (entriesOf(expected)?.length === 0 && given?.length === 0) return undefined;
  if (!wanted || !given) {
    if (entriesOf(expected) && entriesOf(actual)) return mismatchOfMaps(expected, actual, path);
    if (is('object', actual))
      return here('An object has no value to compare. Give a list, a tuple or a map.');
    return areAlike(expected, actual) ? undefined : here();
  }
  if (is('set', expected)) {
    const { lacking, extra } = pairOff(wanted, given, (item) => item);
    const remark = describeOdd(lacking, extra, '');
    return remark === undefined ? undefined : here(remark);
  }
  if (is('set', actual)) return here('A set has no order, and a list is wanted.');
  for (const [at, item] of wanted.slice(0, given.length).entries()) {
    const mismatch = mismatchOf(item, given[at] ?? null, `${path}[${at}]`);
    if (mismatch) return mismatch;
  }
  if (wanted.length === given.length) return undefined;
  return here(`It has ${count(given.length, 'item')}, and should have ${wanted.length}.`);
}

function mismatchOfMaps(expected: Value, actual: Value, path: string): Mismatch | undefined {
  // A JavaScript object turns every key into text.
  const haveTextKeys = is('fields', expected) || is('fields', actual);
  const keyOf = ([key]: [Value, Value]): Value =>
    haveTextKeys && (typeof key !== 'object' || key === null) ? String(key) : key;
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
    const mismatch = mismatchOf(wanted, given, `${path}[${writeValue(key)}]`);
    if (mismatch) return mismatch;
  }
  return undefined;
}

function describeOdd([lacking]: Value[], [extra]: Value[], kind: string): string | undefined {
  if (lacking !== undefined) return `It lacks ${kind}${writeValue(lacking)}.`;
  return extra === undefined ? undefined : `It has ${kind}${writeValue(extra)} too many.`;
}

/** Matches items in any order: at once those that are written alike, and the rest one by one until one fails. */
function pairOff<T>(wanted: readonly T[], given: readonly T[], keyOf: (item: T) => Value) {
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
    const at = extra.findIndex((other) => !mismatchOf(keyOf(item), keyOf(other)));
    if (at < 0) return { pairs, lacking: [item], extra };
    pairs.push([item, ...(extra.splice(at, 1) as [T])]);
  }
  return { pairs, lacking: [], extra };
}

function areAlike(expected: Value, actual: Value): boolean {
  if (is('enum', expected) || is('enum', actual)) {
    const [one, other] = [expected, actual].map((value) =>
      is('enum', value) ? value.enum : value,
    );
    return (
      typeof one === 'string' && typeof other === 'string' && looseName(one) === looseName(other)
    );
  }
  const [one, other] = [numberIn(expected), numberIn(actual)];
  if (one === undefined || other === undefined) return expected === actual;
  if (typeof one === 'bigint' && typeof other === 'bigint') return one === other;
  const size = Math.max(Math.abs(Number(one)), Math.abs(Number(other)));
  const allowed = Math.max(TOLERANCE.absolute, TOLERANCE.relative * size);
  return Number.isFinite(size) && Math.abs(Number(one) - Number(other)) <= allowed;
}

/** A whole number is exact, and so a bigint. */
function numberIn(value: Value): number | bigint | undefined {
  if (typeof value === 'number') return Number.isSafeInteger(value) ? BigInt(value) : value;
  if (!is('number', value)) return undefined;
  return /[.e]/i.test(value.number) ? Number(value.number) : BigInt(value.number);
}
