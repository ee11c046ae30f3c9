import fc from 'fast-check';
import { entriesOf, instanceOf, is, itemsOf, partsOf, type Value } from '../../../../model/value';
import { itemAt } from '../../../../support/collections';
import { writeValue } from '../../values/write';
import { withFewer, withOneSimpler, type Range } from './range';

/** How a row of values is put into one value, and taken out again. */
export interface Packing {
  pack(row: Value[]): Value;
  unpack(value: Value): Value[] | undefined;
}

export const AS_TUPLE: Packing = { pack: (tuple) => ({ tuple }), unpack: itemsOf };
export const AS_SET: Packing = { pack: (set) => ({ set }), unpack: itemsOf };
export const AS_MAP: Packing = {
  pack: (pairs) => ({ map: pairs.map((pair) => itemsOf(pair) as [Value, Value]) }),
  unpack: (value) => entriesOf(value)?.map((tuple) => ({ tuple })),
};

export interface CollectionTerms {
  readonly least: number;
  readonly most: number;
  readonly isSorted: boolean;
  /** No two items may have the same one. */
  readonly keyOf?: (item: Value) => string;
}

/** Any number of values of one range. */
export function collectionRange(item: Range, terms: CollectionTerms, packing: Packing): Range {
  const { least, most, isSorted, keyOf } = terms;
  const lengths = { minLength: least, maxLength: most, size: 'max' as const };
  const rows = keyOf
    ? fc.uniqueArray(item.values, { ...lengths, selector: keyOf })
    : fc.array(item.values, lengths);
  const pack = (row: Value[]): Value => packing.pack(isSorted ? row.toSorted(ascending) : row);
  const fits = (row: Value[]): boolean =>
    row.length >= least &&
    row.length <= most &&
    (!keyOf || new Set(row.map(keyOf)).size === row.length);
  return {
    values: rows.map(pack),
    holds(value) {
      const row = packing.unpack(value);
      const isInOrder =
        !isSorted || row?.every((one, at) => at === 0 || ascending(row[at - 1] ?? null, one) <= 0);
      return (
        row !== undefined && fits(row) && isInOrder === true && row.every((one) => item.holds(one))
      );
    },
    simpler(value) {
      const row = packing.unpack(value) ?? [];
      return [...withFewer(row), ...withOneSimpler(row, () => item)].filter(fits).map(pack);
    },
  };
}

/** One value of each of the ranges. */
export function rowRange(parts: readonly Range[], packing: Packing): Range {
  return {
    values: fc.tuple(...parts.map(({ values }) => values)).map((row) => packing.pack(row)),
    holds(value) {
      const row = packing.unpack(value);
      return row?.length === parts.length && row.every((one, at) => itemAt(parts, at).holds(one));
    },
    simpler: (value) =>
      withOneSimpler(packing.unpack(value) ?? [], (at) => itemAt(parts, at)).map((row) =>
        packing.pack(row),
      ),
  };
}

/** An object is also made simpler by putting one of its own kind that it holds in its place. */
export function objectRange(
  name: string,
  members: readonly string[],
  parts: readonly Range[],
): Range {
  const isOne = (value: Value): boolean => is('instance', value) && value.instance[0] === name;
  const row = rowRange(parts, {
    pack: (values) => instanceOf(name, members, values),
    unpack: (value) => (isOne(value) ? partsOf(value) : undefined),
  });
  const inside = (value: Value): Value[] =>
    partsOf(value).flatMap((part) => (isOne(part) ? [part] : inside(part)));
  return { ...row, simpler: (value) => [...inside(value), ...row.simpler(value)] };
}

/** Null comes up once for every so many objects. */
export function orNull(range: Range, objectsForOneNull: number): Range {
  return {
    values: fc.oneof(fc.constant(null), { arbitrary: range.values, weight: objectsForOneNull }),
    holds: (value) => value === null || range.holds(value),
    simpler: (value) => (value === null ? [] : [null, ...range.simpler(value)]),
  };
}

function ascending(one: Value, other: Value): number {
  const [ones, others] = [one, other].map((value) =>
    is('instance', value) ? partsOf(value) : itemsOf(value),
  );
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
