import type fc from 'fast-check';
import type { Value } from '../../../../model/value';

/** The values that the hunt may give to one `{name}`. */
export interface Range {
  readonly values: fc.Arbitrary<Value>;
  holds(value: Value): boolean;
  /** Others that it holds and that are easier to read, the simplest first. */
  simpler(value: Value): Value[];
}

/** The row with one value made simpler. Each place has its boldest change before any has its second. */
export function withOneSimpler(row: readonly Value[], rangeAt: (at: number) => Range): Value[][] {
  return row
    .flatMap((value, at) =>
      rangeAt(at)
        .simpler(value)
        .map((other, rank) => ({ rank, changed: row.with(at, other) })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ changed }) => changed);
}

/** The row with none of its items, with one half of them, and then without each one. */
export function withFewer<T>(row: readonly T[]): T[][] {
  const half = row.length >> 1;
  const shorter = [
    [],
    row.slice(0, half),
    row.slice(half),
    ...row.map((_, at) => row.toSpliced(at, 1)),
  ];
  return shorter.filter(({ length }) => length < row.length);
}
