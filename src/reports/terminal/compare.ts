import { commonFaults } from '../../commands/compare/common-faults';
import type { Comparison } from '../../commands/compare/comparison';
import { describeNearMisses } from '../../commands/compare/near-misses';
import { describeQuestion, questionsOf } from '../../commands/compare/questions';
import {
  describeDispute,
  disputesOf,
  faultsOf,
  NOT_JUDGED,
  notesOf,
  percentFor,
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
  const rows = students
    .slice(0, ROWS)
    .map((student) => [
      clip(oneLine(student.name), 30),
      percentFor(student)?.toFixed(1).concat('%') ?? '-',
      `${student.scenarios.filter(({ valid }) => valid).length}/${student.scenarios.length}`,
      `${student.caught.length}/${comparison.mistakes.length}`,
      clip(oneLine(remarkOn(student)), 70),
    ]);
  const table = renderTable([['name', 'score', 'valid', 'catches', 'remark'], ...rows]);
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
  const cases = comparison.cases.filter(({ valid }) => valid).length;
  return [
    listOf(NOT_JUDGED, unjudged, Infinity),
    table + (unlisted > 0 ? `\n… and ${unlisted} more, in grades.csv` : ''),
    listOf(
      'Your own scenarios that are invalid, and count against nobody (report.html says why)',
      ownInvalid,
    ),
    listOf(
      'Not in upload.csv, since no row that can be changed has their id and name',
      upload.leftOut.map(oneLine),
      Infinity,
    ),
    upload.advice,
    listOf('Commonest mistakes', mistakes),
    listOf('Much of the class disagrees with the reference', disputes),
    ...describeNearMisses(comparison),
    ...questionsOf(comparison).map((question) => printable(describeQuestion(question))),
    `${count(comparison.implementations.length, 'implementation')} × ${count(cases, 'distinct valid case')}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function remarkOn(student: Standing): string {
  const faults = faultsOf(student);
  const isOtherRules = student.mistakes.length === 0 && Boolean(student.column?.houseRules.length);
  return faults.length > 0 && !isOtherRules ? faults.join('; ') : notesOf(student).join(' | ');
}

function listOf(heading: string, lines: string[], most = LISTED): string {
  const rest = lines.length > most ? [`… and ${lines.length - most} more`] : [];
  return lines.length === 0
    ? ''
    : `${heading}:\n${indent([...lines.slice(0, most), ...rest].join('\n'))}`;
}
