import type { CheckResult } from '../judge/check';
import { percentOf, totalOf } from '../judge/marks';
import type { RunResult } from '../judge/run';
import { count, printable } from '../support/text';
import { describeMarks, describeSetAside, summarize, titleOf } from './summary';

interface Test {
  readonly name: string;
  readonly hasPassed: boolean;
  readonly marks?: number;
  readonly output: string;
  readonly isHidden?: boolean;
}

/** Gradescope's results.json. Its text is HTML unless it is marked as text. */
function render(score: number, output: readonly string[], tests: readonly Test[]): string {
  const results = {
    score,
    output: output.join('\n'),
    output_format: 'text',
    visibility: 'visible',
    stdout_visibility: 'hidden',
    tests: tests.map(({ name, hasPassed, marks, output, isHidden }) => ({
      name,
      name_format: 'text',
      score: marks && (hasPassed ? marks : 0),
      max_score: marks,
      status: hasPassed ? 'passed' : 'failed',
      output: printable(output),
      output_format: 'text',
      visibility: isHidden ? 'after_published' : 'visible',
    })),
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}

export function renderGradescope({ scenarios, setAside }: RunResult): string {
  const hidden = scenarios.filter(({ isHidden }) => isHidden);
  const failed = hidden.filter(({ verdict }) => verdict !== 'passed').length;
  const output = [
    summarize(scenarios),
    ...(hidden.length > 0
      ? [`It fails ${failed} of ${count(hidden.length, 'hidden scenario')}.`]
      : []),
    ...describeSetAside(setAside),
    ...describeMarks(scenarios, { isForStudent: true }),
  ];
  const tests = scenarios.map(({ verdict, message = '', ...result }) => ({
    ...result,
    name: titleOf(result),
    hasPassed: verdict === 'passed',
    output: verdict === 'passed' ? '' : `${verdict}: ${message}`,
  }));
  return render(totalOf(scenarios).passed, output, tests);
}

/** The score is `tests_score`: the percentage of the known mistakes that are caught. */
export function renderGradescopeCheck({ scenarios, mistakes }: CheckResult): string {
  const caught = mistakes.filter((mistake) => mistake.caught).length;
  const invalid = scenarios.filter(({ verdict }) => verdict !== 'passed');
  const tests = [
    ...mistakes.map(({ name, hint, caughtBy }) => ({
      name: `Catches code that ${name}`,
      hasPassed: caughtBy !== undefined,
      marks: 100 / mistakes.length,
      output: caughtBy ? titleOf(caughtBy) : `Hint: ${hint}`,
    })),
    ...invalid.map((one) => ({ name: titleOf(one), hasPassed: false, output: one.message ?? '' })),
  ];
  const summary = `${count(scenarios.length, 'scenario')}, ${invalid.length} invalid. The right ones catch ${caught} of ${mistakes.length} known mistakes.`;
  return render(percentOf({ passed: caught, of: mistakes.length }), [summary], tests);
}
