import type { ScenarioResult } from '../../judge/result';
import type { RunResult } from '../../judge/run';
import { groupBy } from '../../support/collections';
import { isFault } from '../../support/errors';
import { indent, printable } from '../../support/text';
import {
  describeMarks,
  describeSetAside,
  isRubric,
  headingOf,
  problemsOf,
  summarize,
} from '../summary';
import { colours } from './colours';

export function renderRun({ scenarios, setAside, judged }: RunResult): string {
  const byKata = groupBy(scenarios, (scenario) => scenario.kata ?? 'unknown');
  const rows = [...byKata].map(([kata, results]) => renderTally(`${kata} `.padEnd(12), results));
  const total = byKata.size > 1 ? [renderTally('in all'.padEnd(12), scenarios)] : [];
  const subject =
    judged === 'reference'
      ? ['This ran on the reference solution. To judge your code, add --impl.']
      : [];
  const closing = [
    ...(isRubric(scenarios) && judged !== 'reference' ? describeMarks(scenarios) : []),
    ...subject,
    ...describeSetAside(setAside),
    ...rows,
    ...total,
  ].join('\n');
  return [...renderProblems(scenarios), closing].join('\n\n');
}

/** One unwritten method fails hundreds of scenarios, so only the first few are shown whole. */
const FAILURES_SHOWN = 10;

/** Those shown whole come last, nearest to the prompt. */
export function renderProblems(scenarios: readonly ScenarioResult[]): string[] {
  const problems = problemsOf(scenarios);
  const brief = new Set(problems.filter(([{ verdict }]) => isFault(verdict)).slice(FAILURES_SHOWN));
  const heading = (group: (typeof problems)[number]): string =>
    colours.red(`✗ ${headingOf(group)}`);
  const list = [
    ...[...brief].map(heading),
    `Those ${brief.size} are shown in short; --html FILE has them whole.`,
  ];
  const whole = problems.filter((group) => !brief.has(group));
  return [
    ...(brief.size > 0 ? [list.join('\n')] : []),
    ...whole.map((group) => `${heading(group)}\n${indent(printable(group[0].message ?? ''))}`),
  ];
}

function renderTally(label: string, results: readonly ScenarioResult[]): string {
  const isGreen = results.every((result) => result.verdict === 'passed');
  return `${isGreen ? colours.green('✓') : colours.red('✗')} ${label}${summarize(results)}`;
}
