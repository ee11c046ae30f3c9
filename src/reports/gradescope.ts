import type { RunResult } from '../judge/run';
import { printable } from '../support/text';
import { describeSetAside, summarize, titleOf } from './summary';

/** Gradescope's results.json, with a point a scenario. Its output is HTML unless marked as text. */
export function renderGradescope({ scenarios, setAside }: RunResult): string {
  const tests = scenarios.map((result) => ({
    name: titleOf(result),
    name_format: 'text',
    score: result.verdict === 'passed' ? 1 : 0,
    max_score: 1,
    status: result.verdict === 'passed' ? 'passed' : 'failed',
    output:
      result.verdict === 'passed' ? '' : `${result.verdict}: ${printable(result.message ?? '')}`,
    output_format: 'text',
    visibility: 'visible',
  }));
  const results = {
    score: tests.reduce((sum, test) => sum + test.score, 0),
    output: [summarize(scenarios), ...describeSetAside(setAside)].join('\n'),
    output_format: 'text',
    visibility: 'visible',
    tests,
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}
