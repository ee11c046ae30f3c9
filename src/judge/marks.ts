import type { Scenario } from '../model/scenario';
import { groupBy } from '../support/collections';

/** What a scenario of the marked suite is worth, and where it is counted. */
export interface Marking {
  /** Absent from what the first release stored, when each was worth 1. */
  readonly marks?: number;
  /** Its Rule, or else its Feature. */
  readonly rule?: string;
  readonly isHidden?: boolean;
}

export interface Score {
  readonly passed: number;
  readonly of: number;
}

export type Marked = Marking & { readonly file: string; readonly verdict: string };

/** A weight is shared by those of the scenarios that it is nearest to. Any other is worth 1. */
export function marksOf(scenarios: readonly Scenario[]): Map<Scenario, number> {
  const groups = groupBy(scenarios, ({ weight }) => weight?.group);
  return new Map(
    scenarios.map((one) => [
      one,
      one.weight ? one.weight.marks / (groups.get(one.weight.group)?.length ?? 1) : 1,
    ]),
  );
}

export function totalOf(results: readonly Marked[]): Score {
  const sum = (some: readonly Marked[]): number =>
    // Thirds must add up to a whole.
    Number(some.reduce((total, { marks = 1 }) => total + marks, 0).toFixed(8));
  return { passed: sum(results.filter(({ verdict }) => verdict === 'passed')), of: sum(results) };
}

/** For students, what is hidden is one row, since even the name of its Rule may tell. */
export function byRule<M extends Marked>(
  results: readonly M[],
  { isForStudent = false } = {},
): Map<string, M[]> {
  const isSecret = ({ isHidden = false }: M): boolean => isHidden && isForStudent;
  return groupBy(
    results
      .filter(({ marks }) => marks !== 0)
      .sort((a, b) => Number(isSecret(a)) - Number(isSecret(b))),
    (one) => (isSecret(one) ? 'Hidden scenarios' : (one.rule ?? one.file)),
  );
}

/** Of the open scenarios alone, or of the hidden ones. */
export function shareOf(results: readonly Marked[], which: 'open' | 'hidden'): Score {
  return totalOf(results.filter(({ isHidden = false }) => isHidden === (which === 'hidden')));
}

/** Rounded down, so that only a perfect score reads 100. */
export function percentOf({ passed, of }: Score): number {
  return of === 0 ? 0 : Math.floor((1000 * passed) / of + 1e-6) / 10;
}

export function rounded(marks: number): number {
  return Number(marks.toFixed(2));
}

export function describeScore({ passed, of }: Score): string {
  return `${rounded(passed)} of ${rounded(of)}`;
}
