import { describeSpread } from '../../commands/compare/class-marks';
import {
  areScenariosExpected,
  describeSize,
  type Comparison,
} from '../../commands/compare/comparison';
import { describeNearMisses } from '../../commands/compare/near-misses';
import { describeQuestion, questionsOf } from '../../commands/compare/questions';
import type { MarkChange } from '../../commands/compare/regrade';
import {
  commonFaults,
  describeDispute,
  describeMark,
  disputesOf,
  NOT_JUDGED,
  notesOf,
  ownFaultTitles,
  unjudgedAmong,
  type Standing,
} from '../../commands/compare/standings';
import { count, indent, oneLine, printable } from '../../support/text';
import type { Upload } from '../class/upload';
import { titleOf } from '../summary';
import { renderTable } from './table';

const ROWS = 40;
const LISTED = 5;

const clip = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1)}…` : text;

export function renderComparison(
  comparison: Comparison,
  standings: readonly Standing[],
  upload: Upload,
): string {
  const students = standings.filter(({ isStudent }) => isStudent);
  const writers = students.filter(({ scenarios }) => scenarios.length > 0).length;
  const hasScenarios = areScenariosExpected(writers, students.length);
  const rows = students
    .slice(0, ROWS)
    .map((student) => [
      clip(oneLine(student.name), 30),
      describeMark(student),
      ...(hasScenarios
        ? [
            `${student.scenarios.filter(({ valid }) => valid).length}/${student.scenarios.length}`,
            `${student.caught.length}/${comparison.mistakes.length}`,
          ]
        : []),
      clip(oneLine(remarkOn(student)), hasScenarios ? 55 : 85),
    ]);
  const table = renderTable([
    ['name', 'score', ...(hasScenarios ? ['valid scenarios', 'mistakes caught'] : []), 'remark'],
    ...rows,
  ]);
  const unlisted = students.length - rows.length;
  const mistakes = commonFaults(students).map(
    ({ name, makers }) => `${String(makers.length).padStart(3)}  ${oneLine(name)}`,
  );
  const disputes = disputesOf(comparison).map((dispute) => oneLine(describeDispute(dispute)));
  const ownInvalid = standings
    .flatMap(({ isStudent, scenarios }) => (isStudent ? [] : scenarios))
    .filter(({ valid }) => !valid)
    .map(titleOf);
  const unjudged = unjudgedAmong(students).map(
    (student) =>
      `${clip(oneLine(student.name), 30)}: ${clip(oneLine(notesOf(student)[0] ?? ''), 160)}`,
  );

  return [
    listOf(NOT_JUDGED, unjudged, Infinity),
    table +
      (unlisted > 0
        ? `\n… and ${unlisted} more with the same marks or higher ones, in grades.csv`
        : ''),
    describeSpread(students),
    listOf(
      'Your own scenarios that are invalid, and count against nobody (report.html says why)',
      ownInvalid,
    ),
    listOf(
      'Not in upload.csv, since the gradebook has no unlocked row with their id and name',
      upload.leftOut.map(oneLine),
      Infinity,
    ),
    upload.advice,
    listOf('Commonest mistakes', mistakes),
    listOf('Much of the class disagrees with the reference', disputes),
    ...describeNearMisses(comparison),
    ...questionsOf(comparison).map((question) => printable(describeQuestion(question))),
    describeSize(comparison),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function describeMarkChanges(changes: readonly MarkChange[]): string {
  if (changes.length === 0) return 'No mark has changed since the earlier report.';
  const lines = changes.map(({ name, before, now, change }) => {
    const by = change === undefined ? '' : ` (${change > 0 ? 'up' : 'down'} ${Math.abs(change)})`;
    return `${clip(oneLine(name), 30)}: was ${before}, is now ${now}${by}`;
  });
  return listOf(
    `${count(changes.length, 'mark')} changed since the earlier report (changes.csv has them too)`,
    lines,
    ROWS,
  );
}

function remarkOn(student: Standing): string {
  const faults = ownFaultTitles(student);
  const isOtherRules =
    Boolean(student.column?.houseRules.length) &&
    !student.column?.findings.some(({ mistake }) => mistake);
  return faults.length > 0 && !isOtherRules ? faults.join('; ') : notesOf(student).join(' | ');
}

function listOf(heading: string, lines: string[], most = LISTED): string {
  const rest = lines.length > most ? [`… and ${lines.length - most} more`] : [];
  return lines.length === 0
    ? ''
    : `${heading}:\n${indent([...lines.slice(0, most), ...rest].join('\n'))}`;
}
