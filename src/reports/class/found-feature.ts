import type { Comparison } from '../../commands/compare/comparison';
import { foundScenarios, type Catches } from '../../commands/compare/found';
import { percentFor, type Standing } from '../../commands/compare/standings';
import { count, indent, oneLine } from '../../support/text';

export const FOUND_FILE = 'found.feature';
const FAULTS_NAMED = 3;

const HEADING = `# These scenarios catch the faults that the hunt found in this class. They have changed no mark.
# Read them, and delete any that ask for more than the assignment did.
# To mark by them too, run the same command again with --scenarios and this file. Each is worth 1 mark.
Feature: Found by the hunt`;

const LOSING_ALREADY = `# The scenarios from here on catch only students who lose marks already.
# Your own scenarios, or others in this file, may catch the same faults. Delete these if such faults should not cost twice.
`;

/** The scenarios that would catch the class's faults, ready for `--scenarios`. */
export interface FoundFeature {
  readonly text: string;
  /** Completes "found.feature ...". */
  readonly summary: string;
}

/** Without `catches`, as after a merge, each count is only of those who are known to fail. */
export function foundFeatureOf(
  comparison: Comparison,
  standings: readonly Standing[],
  catches: Catches | undefined,
): FoundFeature | undefined {
  const found = comparison.hunted ? foundScenarios(comparison.implementations, catches) : [];
  if (found.length === 0) return undefined;
  const unscathed = new Set(standings.flatMap((one) => (percentFor(one) === 100 ? one.name : [])));
  const luckyAmong = (students: readonly string[]): number =>
    students.filter((name) => unscathed.has(name)).length;
  const describe = (students: readonly string[]): string =>
    `${catches ? '' : 'at least '}${count(students.length, 'student')} (${luckyAmong(students)} with full marks so far)`;
  const marked = new Set(
    standings[0]?.marked.map((one) => comparison.cases[one.case ?? NaN]?.steps),
  );
  const [missed = [], known = []] = [true, false].map((isMissed) =>
    found.filter(({ students }) => luckyAmong(students) > 0 === isMissed),
  );
  // Students read a scenario's name, so it tells nothing of anybody's code.
  const blocks = [...missed, ...known].map(({ steps, students, faults }, at) =>
    [
      ...(at === missed.length ? [LOSING_ALREADY] : []),
      `# Catches ${describe(students)}.`,
      ...faults.slice(0, FAULTS_NAMED).map((name) => `# Fault: ${oneLine(name)}`),
      ...(marked.has(steps) ? ['# One of your marked scenarios has the same steps already.'] : []),
      `Scenario: found by kataref, number ${at + 1}`,
      indent(steps),
    ].join('\n'),
  );
  const caught = [...new Set(found.flatMap(({ students }) => students))];
  return {
    text: `${[HEADING, ...blocks.map((block) => indent(block))].join('\n\n')}\n`,
    summary: `has ${count(found.length, 'scenario')} for the faults that the hunt found, catching ${describe(caught)}`,
  };
}
