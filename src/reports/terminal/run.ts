import type { ScenarioResult } from '../../judge/result';
import type { RunResult } from '../../judge/run';
import { groupBy } from '../../support/collections';
import { indent, printable } from '../../support/text';
import { describeSetAside, headingOf, problemsOf, summarize } from '../summary';
import { colours } from './colours';

export function renderRun({ scenarios, setAside }: RunResult): string {
  const byKata = groupBy(scenarios, (scenario) => scenario.kata ?? 'unknown');
  const rows = [...byKata].map(([kata, results]) => renderTally(kata.padEnd(12), results));
  const total = byKata.size > 1 ? [renderTally('in all'.padEnd(12), scenarios)] : [];
  const closing = [...describeSetAside(setAside), ...rows, ...total].join('\n');
  return [...renderProblems(scenarios), closing].join('\n\n');
}

export function renderProblems(scenarios: readonly ScenarioResult[]): string[] {
  return problemsOf(scenarios).map(
    (group) =>
      `${colours.red(`✗ ${headingOf(group)}`)}\n${indent(printable(group[0].message ?? ''))}`,
  );
}

function renderTally(label: string, results: readonly ScenarioResult[]): string {
  const isGreen = results.every((result) => result.verdict === 'passed');
  return `${isGreen ? colours.green('✓') : colours.red('✗')} ${label}${summarize(results)}`;
}
