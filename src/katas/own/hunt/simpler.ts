import { allPartsOf, mapParts, partsOf, type Value } from '../../../model/value';
import { distinctBy } from '../../../support/collections';
import { sameJson } from '../../../support/json';
import type { Move } from '../move';
import type { Range } from './ranges/range';

const MOST_FOR_ONE_VALUE = 60;
const MOST_FOR_EACH_OF_TWO = 8;
const MOST_MERGED = 16;

/** The range of one of a move's values, counted from 0. A written scenario may have a value with none. */
type RangeAt = (move: Move, at: number) => Range | undefined;

/** Scenarios like this one, with simpler values. Values often depend on each other, so many are changed together. */
export function simplerMoves(moves: readonly Move[], rangeAt: RangeAt): Move[][] {
  const valuesOf = ([, ...values]: Move): Value[] => values;
  const simplerAt = (move: Move, at: number): Value[] =>
    rangeAt(move, at)?.simpler(move[at + 1] ?? null) ?? [];
  const isInRange = (changed: readonly Move[]): boolean =>
    changed.every((move, number) =>
      valuesOf(move).every(
        (value, at) => sameJson(value, moves[number]?.[at + 1]) || rangeAt(move, at)?.holds(value),
      ),
    );
  const everywhere = (change: (value: Value) => Value | undefined): Move[] => {
    const apply = (value: Value): Value => change(value) ?? mapParts(value, apply);
    return moves.map((move) => [move[0], ...valuesOf(move).map(apply)]);
  };
  const alone = moves.flatMap((move, number) =>
    valuesOf(move).flatMap((value, at) =>
      simplerAt(move, at)
        .slice(0, MOST_FOR_ONE_VALUE)
        .flatMap((other) => [
          everywhere((one) => (sameJson(one, value) ? other : undefined)),
          moves.with(number, move.with(at + 1, other) as Move),
        ]),
    ),
  );
  const inPairs = moves.flatMap((move, number) =>
    pairsIn(move, simplerAt).map((changed) => moves.with(number, changed)),
  );
  const renumbered = renumberings(moves.flatMap((move) => allPartsOf(valuesOf(move)))).map(
    (others) => everywhere((one) => (typeof one === 'number' ? others.get(one) : undefined)),
  );
  return distinctBy(
    [
      [...moves],
      ...mergings(moves, rangeAt),
      ...[...renumbered, ...alone, ...inPairs].filter(isInRange),
    ],
    (one) => JSON.stringify(one),
  ).slice(1);
}

/** Without one move, whose number has gone into that of another: two deposits of 1 become one of 2. */
function mergings(moves: readonly Move[], rangeAt: RangeAt): Move[][] {
  const numbered =
    moves.length > MOST_MERGED
      ? []
      : moves.flatMap((move, at) => {
          const number = move.at(-1);
          return move.length > 1 && typeof number === 'number' ? { move, at, number } : [];
        });
  return numbered.flatMap((gone) =>
    numbered.flatMap(({ move, at, number }) =>
      [number + gone.number, number - gone.number]
        .filter((sum) => at !== gone.at && rangeAt(move, move.length - 2)?.holds(sum))
        .map((sum) => moves.with(at, move.with(-1, sum) as Move).toSpliced(gone.at, 1)),
    ),
  );
}

/** With two of its values simpler at once, such as a list that is shorter and a place in it that is nearer the front. */
function pairsIn(move: Move, simplerAt: (move: Move, at: number) => Value[]): Move[] {
  const choices = move.slice(1).map((value, at) => {
    const all = simplerAt(move, at);
    const shorter = all.filter((one) => partsOf(one).length === partsOf(value).length - 1);
    return shorter.length > 0
      ? shorter
      : [...all.slice(0, MOST_FOR_EACH_OF_TWO / 2), ...all.slice(-MOST_FOR_EACH_OF_TWO / 2)];
  });
  return choices.flatMap((firsts, one) =>
    choices.flatMap((seconds, other) =>
      other > one
        ? firsts.flatMap((first) =>
            seconds.map((second) => move.with(one + 1, first).with(other + 1, second) as Move),
          )
        : [],
    ),
  );
}

/** Ways to make all the whole numbers smaller, and yet keep which of them are equal, and mostly their order too. */
function renumberings(values: readonly Value[]): Map<number, number>[] {
  const numbers = [...new Set(values.filter((one): one is number => Number.isInteger(one)))].sort(
    (a, b) => a - b,
  );
  const [least = 0] = numbers;
  const negatives = numbers.filter((one) => one < 0).length;
  const ways: ((number: number, rank: number) => number)[] = [
    (_, rank) => rank,
    (_, rank) => rank + 1,
    (number, rank) => rank - negatives + Number(number > 0 && !numbers.includes(0)),
    (number) => number - least,
    (number) => Math.trunc(number / 2) + 0,
    ...numbers.flatMap((changed) =>
      [0, 1, -1, Math.trunc(changed / 2) + 0, changed - Math.sign(changed)].map(
        (to) => (number: number) => (number === changed ? to : number),
      ),
    ),
  ];
  const sizeOf = (some: Iterable<number>): number =>
    [...some].reduce((sum, one) => sum + 2 * Math.abs(one) + Number(one < 0), 0);
  return ways
    .map((way) => new Map(numbers.map((number, rank) => [number, way(number, rank)])))
    .filter((others) => sizeOf(others.values()) < sizeOf(numbers));
}
