import { rounded } from '../../judge/marks';
import { describePercent, percentFor, type Standing } from './standings';

/** Each student's mark as a percentage, by name. It is undefined for one who has no mark. */
export type Marks = ReadonlyMap<string, number | undefined>;

export interface MarkChange {
  readonly name: string;
  readonly before: string;
  readonly now: string;
  /** In percentage points, where there is a mark both times. */
  readonly change?: number;
}

export function marksIn(standings: readonly Standing[]): Marks {
  return new Map(standings.flatMap((one) => (one.isStudent ? [[one.name, percentFor(one)]] : [])));
}

/** The largest loss comes first. */
export function changesBetween(earlier: Marks, later: Marks): MarkChange[] {
  const describe = (marks: Marks, name: string): string =>
    marks.has(name) ? describePercent(marks.get(name)) : 'not in the class';
  return [...new Set([...earlier.keys(), ...later.keys()])]
    .map((name): MarkChange => {
      const change = rounded((later.get(name) ?? NaN) - (earlier.get(name) ?? NaN));
      const [before, now] = [describe(earlier, name), describe(later, name)];
      return { name, before, now, change: Number.isNaN(change) ? undefined : change };
    })
    .filter(({ before, now }) => before !== now)
    .sort((a, b) => (a.change ?? 0) - (b.change ?? 0) || a.name.localeCompare(b.name, 'en'));
}
