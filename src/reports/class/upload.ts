import { stringify } from 'csv-stringify/sync';
import { GET_WORKSHEET, ownersOfRows, type Worksheet } from '../../classroom/worksheet';
import type { Comparison } from '../../commands/compare/comparison';
import { percentFor, type Standing } from '../../commands/compare/standings';
import { csvOf, studentsIn } from './csv';

/** The marks, as the grade import of the system that the class came from takes them. */
export interface Upload {
  readonly text?: string;
  /** Those who have a mark that the file does not give. */
  readonly leftOut: readonly string[];
  /** What to do for a file, where there could be one. */
  readonly advice?: string;
}

export function uploadOf(
  { kata }: Comparison,
  standings: readonly Standing[],
  worksheet?: Worksheet,
): Upload {
  const students = studentsIn(standings).filter(({ score }) => score.of > 0);
  if (worksheet) return forMoodle(worksheet, students);
  if (students.some(({ gradebook }) => gradebook === 'canvas')) return forCanvas(kata, students);
  const advice = students.some(({ gradebook }) => gradebook === 'moodle')
    ? `There is no upload.csv, since Moodle needs your own worksheet. ${GET_WORKSHEET} Then add --gradebook FILE to this command.`
    : undefined;
  return { leftOut: [], advice };
}

function forCanvas(kata: string, students: readonly Standing[]): Upload {
  const known = students.filter(({ gradebook }) => gradebook === 'canvas');
  const text = csvOf([
    ['Student', 'ID', 'Section', kata],
    ['Points Possible', '', '', 100],
    ...known.map((one) => [one.name, one.id ?? '', '', percentFor(one) ?? '']),
  ]);
  return { text, leftOut: markedBut(new Set(known), students) };
}

/** Moodle reads these back, so they must stay exactly as they are. Students write none of them. */
const READ_BACK = /^(Last modified|Feedback|Grade$)/i;

/** Only grades change. Moodle needs each row's own date, or it will not replace an earlier grade. */
function forMoodle(worksheet: Worksheet, students: readonly Standing[]): Upload {
  const { headings, rows, gradeColumn } = worksheet;
  const owners = ownersOfRows(worksheet, students);
  const graded = new Set<Standing>();
  const filled = rows.map((row) => {
    const owner = row.isLocked ? undefined : owners.get(row);
    if (!owner || percentFor(owner) === undefined) return row.cells;
    graded.add(owner);
    // Rounded down, so that only a perfect score gets the maximum.
    const hundredths = Math.floor((100 * row.maximum * owner.score.passed) / owner.score.of + 1e-6);
    const grade = (hundredths / 100).toFixed(2);
    return row.cells.with(gradeColumn, row.hasDecimalComma ? grade.replace('.', ',') : grade);
  });
  const cellsOf = (cells: readonly string[]): string[] =>
    cells.map((cell, at) =>
      stringify([[cell]], { escape_formulas: !READ_BACK.test(headings[at] ?? ''), eof: false }),
    );
  const text = [headings, ...filled].map((cells) => `${cellsOf(cells).join(',')}\n`).join('');
  return { text: `\ufeff${text}`, leftOut: markedBut(graded, students) };
}

function markedBut(given: ReadonlySet<Standing>, students: readonly Standing[]): string[] {
  return students.flatMap((one) =>
    given.has(one) || percentFor(one) === undefined ? [] : one.name,
  );
}
