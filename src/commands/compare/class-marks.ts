import { rounded } from '../../judge/marks';
import { itemAt, range } from '../../support/collections';
import { count } from '../../support/text';
import type { ClassScenario } from './comparison';
import { isJudged, percentFor, type Standing } from './standings';

const HARDEST = 10;

export interface Band {
  readonly name: string;
  readonly students: Standing[];
}

/** Those who have a mark, by tens of percent. Full marks are a band of their own. */
export function bandsOf(students: readonly Standing[]): Band[] {
  return range(0, 10).map((tens) => ({
    name: tens === 10 ? '100%' : `${10 * tens} to ${10 * tens + 9}%`,
    students: students.filter((one) => Math.floor((percentFor(one) ?? NaN) / 10) === tens),
  }));
}

/** Undefined where nobody has a mark. */
export function describeSpread(students: readonly Standing[]): string | undefined {
  const percents = students.flatMap((one) => percentFor(one) ?? []).sort((a, b) => a - b);
  if (percents.length === 0) return undefined;
  const middle = (percents.length - 1) / 2;
  const median = (itemAt(percents, Math.floor(middle)) + itemAt(percents, Math.ceil(middle))) / 2;
  const full = percents.filter((percent) => percent === 100).length;
  return `Marks: lowest ${percents[0]}%, median ${rounded(median)}%, highest ${percents.at(-1)}%. ${full} of ${count(percents.length, 'student')} ${full === 1 ? 'has' : 'have'} full marks.`;
}

export interface HardScenario {
  /** Its place in the marked suite. */
  readonly index: number;
  readonly scenario: ClassScenario;
  readonly failing: Standing[];
}

/** Each marked scenario, with those of the judged students who do not pass it. */
export function failuresByScenario(students: readonly Standing[]): HardScenario[] {
  const judged = students.filter(isJudged);
  return (students[0]?.marked ?? []).map((scenario, index) => ({
    index,
    scenario,
    failing: judged.filter(({ marked }) => marked[index]?.verdict !== 'passed'),
  }));
}

export function hardestScenarios(students: readonly Standing[]): HardScenario[] {
  return failuresByScenario(students)
    .filter(({ failing }) => failing.length > 0)
    .sort((a, b) => b.failing.length - a.failing.length)
    .slice(0, HARDEST);
}
