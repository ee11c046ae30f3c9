import filenamify from 'filenamify/browser';
import { groupBy } from '../../support/collections';
import type { ClassScenario, Column, Comparison, StoredFinding } from './comparison';

/** What a student is told of their code. Of classmates' scenarios it has only moves, and never any of their words. */
export interface Feedback {
  /** The one to mend first comes first. */
  readonly findings: StoredFinding[];
  /** The failures that may be quoted. */
  readonly failed: ClassScenario[];
  /** The first of each verdict and Rule among those that have no replay, and so no finding. */
  readonly untold: { scenario: ClassScenario; message: string }[];
  /** It fails only what others wrote, and there is nothing to show of that. */
  readonly isUnexplained: boolean;
}

const MESSAGES_SHOWN = 5;

export function feedbackOn(column: Column, comparison: Comparison): Feedback {
  const markers = comparison.participants.flatMap(({ name, isStudent }) => (isStudent ? [] : name));
  const all = comparison.scenarios.filter((one) => one.valid && `${one.case}` in column.failures);
  const failed = all.filter(
    ({ author, isHidden }) => !isHidden && (author === column.name || markers.includes(author)),
  );
  const quotable = new Set(failed.map((one) => one.case));
  const secret = new Set(all.flatMap((one) => (one.isHidden ? one.case : [])));
  const retold = column.shortest.filter(
    (one) =>
      quotable.has(one.case) ||
      (!secret.has(one.case) && one.moves.every((move) => typeof move === 'number')),
  );
  const findings = [
    ...groupBy([...column.findings, ...retold], ({ difference }) => difference).values(),
  ]
    .map(([first]) => first)
    .sort((a, b) => a.moves.length - b.moves.length);
  const isUnexplained =
    findings.length + failed.length === 0 && Object.keys(column.failures).length > secret.size;
  return {
    findings,
    failed,
    untold: untoldAmong(failed, column, comparison, findings.length > 0),
    isUnexplained,
  };
}

function untoldAmong(
  failed: ClassScenario[],
  column: Column,
  { cases }: Comparison,
  hasFindings: boolean,
) {
  const untold = failed.flatMap((scenario) => {
    const index = scenario.case ?? NaN;
    const message = column.failures[index];
    const isTold = index in column.replays || (hasFindings && cases[index]?.moves);
    return typeof message === 'string' && !isTold ? { scenario, message } : [];
  });
  const kinds = groupBy(
    untold,
    ({ scenario }) => `${column.verdicts[scenario.case ?? NaN]} ${scenario.rule}`,
  );
  return [...kinds.values()].slice(0, MESSAGES_SHOWN).map(([first]) => first);
}

/** By student. Some file systems ignore letter case, and one student's page must never replace another's. */
export function feedbackFilesOf({ participants }: Comparison): Map<string, string> {
  const taken = new Set<string>();
  const students = participants.filter(({ isStudent }) => isStudent);
  return new Map(
    students.map(({ name }) => {
      const stem = filenamify(name, { replacement: '_', maxLength: 60 }).replace(/^\./, '_');
      let fileName = stem;
      for (let copy = 2; taken.has(fileName.toLowerCase()); copy++) fileName = `${stem} (${copy})`;
      taken.add(fileName.toLowerCase());
      return [name, `feedback/${fileName}.html`];
    }),
  );
}
