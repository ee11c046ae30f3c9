import type { Comparison } from '../../judge/compare/comparison';
import { describeQuestion, questionsOf } from '../../judge/compare/questions';
import {
  commonFaults,
  describeDispute,
  disputesOf,
  faultsOf,
  notesOf,
  type Standing,
} from '../../judge/compare/standings';
import { percentOf } from '../../judge/marks';
import { count, indent, oneLine, printable } from '../../support/text';
import { titleOf } from '../summary';
import { renderTable } from './table';

const ROWS = 40;
const LISTED = 5;

const clip = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1)}…` : text;

export function renderComparison(comparison: Comparison, standings: readonly Standing[]): string {
  const students = standings.filter(({ isStudent }) => isStudent);
  const rows = students
    .slice(0, ROWS)
    .map((student) => [
      clip(oneLine(student.name), 30),
      student.column && student.score.of > 0 ? `${percentOf(student.score).toFixed(1)}%` : '-',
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
  const unsent = students.some(({ gradebook }) => gradebook)
    ? students.flatMap(({ gradebook, name }) => (gradebook ? [] : oneLine(name)))
    : [];
  const cases = comparison.cases.filter(({ valid }) => valid).length;
  return [
    table + (unlisted > 0 ? `\n… and ${unlisted} more, in grades.csv` : ''),
    listOf(
      'Your own scenarios that are invalid, and count against nobody (report.html says why)',
      ownInvalid,
    ),
    listOf('Not in upload.csv, for want of an id', unsent),
    listOf('Commonest mistakes', mistakes),
    listOf('Much of the class disagrees with the reference', disputes),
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

function listOf(heading: string, lines: string[]): string {
  const rest = lines.length > LISTED ? [`… and ${lines.length - LISTED} more`] : [];
  return lines.length === 0
    ? ''
    : `${heading}:\n${indent([...lines.slice(0, LISTED), ...rest].join('\n'))}`;
}
