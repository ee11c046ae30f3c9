import type { CheckResult } from '../commands/check';
import type { RunResult } from '../commands/run';
import { percentOf, totalOf } from '../judge/marks';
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

/** Gradescope hides the total while any test is hidden, so the text tells only of the open ones. */
export function renderGradescope({ scenarios, setAside, remarks }: RunResult): string {
  const open = scenarios.filter(({ isHidden }) => !isHidden);
  const hidden = scenarios.length - open.length;
  const output = [
    ...(open.length > 0 ? [summarize(open), ...describeMarks(open)] : []),
    ...(hidden > 0
      ? [`This leaves out ${count(hidden, 'hidden scenario')}, until grades are published.`]
      : []),
    ...describeSetAside(setAside),
    ...remarks.map(printable),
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
export function renderGradescopeCheck({ scenarios, mistakes, note }: CheckResult): string {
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
  const output = note === undefined ? [summary] : [summary, note];
  return render(percentOf({ passed: caught, of: mistakes.length }), output, tests);
}
