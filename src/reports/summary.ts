import type { Judgement } from '../judge/judgement';
import { byRule, describeScore, shareOf, totalOf, type Marked } from '../judge/marks';
import { tallyVerdicts, type ScenarioResult } from '../judge/result';
import type { SetAside } from '../judge/selection/selection';
import { placeOf } from '../model/scenario';
import { count, formatNumber, oneLine, shorten } from '../support/text';

/** Such as "12 scenarios: 11 passed, 1 failed". */
export function summarize(results: readonly Judgement[]): string {
  const parts = tallyVerdicts(results).map(([verdict, n]) => `${formatNumber(n)} ${verdict}`);
  return `${count(results.length, 'scenario')}: ${parts.join(', ')}`;
}

export function describeSetAside(setAside: SetAside): string[] {
  return Object.entries(setAside).map(([why, n]) => `Set aside: ${count(n, 'scenario')} ${why}.`);
}

export function titleOf(result: Pick<ScenarioResult, 'file' | 'line' | 'name'>): string {
  return oneLine(`${placeOf(result)}  ${shorten(result.name, 200)}`).trimEnd();
}

export function describeJudged(code: string | undefined): string {
  return code === undefined
    ? 'This ran on the reference solution. To judge your code, add --impl.'
    : `This judged the code in ${code === '.' ? 'this folder' : oneLine(shorten(code, 200))}`;
}

/** Each Rule's marks, and then the total. */
export function describeMarks(results: readonly Marked[]): string[] {
  const rows = [...byRule(results)].map(([rule, inside]) => {
    const hidden = shareOf(inside, 'hidden');
    const share = hidden.of > 0 ? ` (hidden scenarios: ${describeScore(hidden)})` : '';
    return `${oneLine(shorten(rule, 200))}: ${describeScore(totalOf(inside))}${share}`;
  });
  return [...rows, `Marks: ${describeScore(totalOf(results))}`];
}

/** Whether the scenarios' author has set them up to be marked. */
export function isRubric(results: readonly Marked[]): boolean {
  return results.some(({ marks = 1, isHidden }) => (marks !== 1 && marks !== 0) || isHidden);
}
