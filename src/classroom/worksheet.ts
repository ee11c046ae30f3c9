import { parse } from 'csv-parse/sync';
import { countKeys, groupBy } from '../support/collections';
import { InputError, messageOf } from '../support/errors';
import { readText } from '../support/files';
import { quote } from '../support/text';
import type { Claim } from './layouts';

export const GET_WORKSHEET =
  'In Moodle, turn on the feedback type "Offline grading worksheet", and choose "Download grading worksheet".';

const NEEDED = ['Identifier', 'Grade', 'Maximum grade', 'Last modified (grade)'];

export interface WorksheetRow {
  /** As they were downloaded, one for each heading. */
  readonly cells: readonly string[];
  readonly id: string;
  /** Undefined where marking is anonymous. */
  readonly name?: string;
  readonly group?: string;
  readonly maximum: number;
  readonly hasDecimalComma: boolean;
  readonly isLocked: boolean;
}

/** Moodle's offline grading worksheet, as the instructor downloaded it. */
export interface Worksheet {
  readonly file: string;
  readonly headings: readonly string[];
  readonly gradeColumn: number;
  readonly rows: readonly WorksheetRow[];
}

export function readWorksheet(file: string): Worksheet {
  const refuse = (line: number, cause: string): never => {
    throw new InputError(`${file}:${line}: ${cause}`);
  };
  const [first, ...records] = recordsIn(file);
  const headings = first?.record.map((heading) => heading.trim()) ?? [];
  const columnOf = (wanted: string): number =>
    headings.findIndex((heading) => heading.toLowerCase() === wanted.toLowerCase());
  if (columnOf('Scale') >= 0)
    refuse(
      1,
      'The assignment is graded on a scale. Set it to points, and download the worksheet again.',
    );
  const lacking = NEEDED.find((heading) => columnOf(heading) < 0);
  if (lacking !== undefined)
    refuse(
      first?.info.lines ?? 1,
      `There is no column ${quote(lacking)}. ${GET_WORKSHEET} Set your language to English for the download and the upload.`,
    );
  const rows = records.map(({ record: cells, info: { lines } }): WorksheetRow => {
    const cell = (heading: string): string | undefined => cells[columnOf(heading)]?.trim();
    const [identifier = '', maximum = ''] = [cell('Identifier'), cell('Maximum grade')];
    const again = 'Download the worksheet again, and do not edit it.';
    if (!/^\d+([.,]\d+)?$/.test(maximum))
      refuse(lines, `${quote(maximum)} is not a maximum grade. ${again}`);
    return {
      cells,
      id: /\d+$/.exec(identifier)?.[0] ?? refuse(lines, `${quote(identifier)} has no id. ${again}`),
      name: cell('Full name'),
      group: cell('Group'),
      maximum: Number(maximum.replace(',', '.')),
      hasDecimalComma: maximum.includes(','),
      isLocked: cell('Grade can be changed')?.toLowerCase() === 'no',
    };
  });
  return { file, headings, gradeColumn: columnOf('Grade'), rows };
}

function recordsIn(file: string): { record: string[]; info: { lines: number } }[] {
  try {
    const text = readText(file);
    // Excel saves with semicolons where decimals have a comma.
    const [delimiter] = /[,;\t]/.exec(text) ?? [','];
    const options = { delimiter, skip_empty_lines: true, skip_records_with_empty_values: true };
    // An editor may leave other line ends, and lines that hold only spaces.
    const lines = text.replaceAll('\r\n', '\n').replace(/^[ \t]+$/gm, '');
    return parse(lines, { ...options, info: true }) as unknown as ReturnType<typeof recordsIn>;
  } catch (error) {
    throw new InputError(`${file} cannot be read (${messageOf(error)}). ${GET_WORKSHEET}`);
  }
}

/** A download's folders lose the punctuation in a name. */
const lettersOf = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

type Owner = Pick<Claim, 'name' | 'id' | 'gradebook'>;

/**
 * Whose work each row is to be given the mark of. A group's id may be the same number as a stranger's, so
 * an id counts only with its name. A group's work goes to each member.
 */
export function ownersOfRows<Student extends Owner>(
  { rows }: Worksheet,
  students: readonly Student[],
): Map<WorksheetRow, Student> {
  const fromMoodle = students.filter(({ gradebook }) => gradebook === 'moodle');
  // kataref puts the id after a name that two students have.
  const nameOf = ({ name, id }: Student): string => lettersOf(name.replace(` (${id})`, ''));
  const byName = groupBy(fromMoodle, nameOf);
  const own = new Map<WorksheetRow, Student>();
  for (const row of rows) {
    const { id, name = 'Participant', group = '' } = row;
    const student = [name, group + name]
      .flatMap((written) => byName.get(lettersOf(written)) ?? [])
      .find((one) => one.id === id);
    if (student) own.set(row, student);
  }
  const matched = new Set(own.values());
  const groups = new Set(rows.flatMap(({ group }) => group ?? []));
  const spellings = countKeys(groups, (group) => [lettersOf(group)]);
  for (const row of rows.filter((one) => !own.has(one))) {
    const key = lettersOf(row.group ?? '');
    const [team, rival] = byName.get(key) ?? [];
    if (key && team && !rival && !matched.has(team) && spellings.get(key) === 1) own.set(row, team);
  }
  return own;
}
