import { create, type XMLElement } from 'xmlbuilder';
import type { RunResult } from '../commands/run';
import type { ScenarioResult } from '../judge/result';
import { groupBy } from '../support/collections';
import { oneLine, printable } from '../support/text';
import { titleOf } from './summary';

/** Nothing is marked as skipped: CI systems show that as green. */
export function renderJunit({ scenarios }: RunResult): string {
  const root = create('testsuites', { encoding: 'UTF-8' }).att({
    name: 'kataref',
    ...countsOf(scenarios),
  });
  for (const [kata, results] of groupBy(scenarios, (result) => result.kata ?? 'unknown')) {
    const suite = root.ele('testsuite', { name: kata, ...countsOf(results) });
    for (const result of results) addCase(suite, kata, result);
  }
  return `${root.end({ pretty: true })}\n`;
}

function countsOf(results: readonly ScenarioResult[]): Record<string, number> {
  const failures = results.filter((result) => result.verdict === 'failed').length;
  const passes = results.filter((result) => result.verdict === 'passed').length;
  return {
    tests: results.length,
    failures,
    errors: results.length - passes - failures,
    skipped: 0,
  };
}

function addCase(suite: XMLElement, kata: string, result: ScenarioResult): void {
  const { file, line, verdict, message = '' } = result;
  const testCase = suite.ele('testcase', {
    classname: kata,
    name: titleOf(result),
    file: oneLine(file),
    line,
  });
  if (verdict === 'passed') return;
  const headline = oneLine(message.split('\n', 1).join(''));
  testCase.ele(
    verdict === 'failed' ? 'failure' : 'error',
    { type: verdict, message: headline },
    printable(message),
  );
}
