import path from 'node:path';
import { countKeys } from '../support/collections';
import { filesAmong } from '../support/folders';
import type { Student } from './collect';
import { claimOf, LAYOUTS } from './layouts';

export const PROJECT_FOLDERS =
  /^(src|tests?|features|lib|docs?|main|bin|out|build|dist|target|code)$/i;
const SECTION_NAME =
  /^(sec(tion)?|tut(orial)?|period|cohort|class|late)([\s_-]*[a-z]?\d+[a-z]?|[\s_-]+[a-z])?$/i;

interface Folder {
  readonly student: Student;
  readonly hasCode: boolean;
  /** The folders and archives in it that hold code. There are none if it has code beside them. */
  readonly holders: string[];
  /** How many students its entries are named for, as a download names them. */
  readonly downloaded: number;
}

/** Those that were taken for students, and are folders of students. */
export function sectionsAmong(
  students: readonly Student[],
  isCode: (file: string) => boolean,
): Student[] {
  const folders = students.flatMap((one) => (one.id === undefined ? lookInto(one, isCode) : []));
  const uses = countKeys(folders, ({ holders }) => holders);
  // Students who hand in "part1" and "part2" all use the same names. Sections never do.
  const isCrowded = ({ holders }: Folder): boolean =>
    holders.filter((name) => uses.get(name) === 1).length > 1;
  const crowded = folders.filter(isCrowded).length;
  const areMostCrowded = crowded > 1 && 2 * crowded > folders.length;
  return folders.flatMap((folder) => {
    const { student, hasCode, downloaded } = folder;
    const isNamedSo = SECTION_NAME.test(student.name) && hasCode;
    return downloaded > 1 || isNamedSo || (areMostCrowded && isCrowded(folder)) ? student : [];
  });
}

function lookInto(student: Student, isCode: (file: string) => boolean): Folder {
  let code = filesAmong(student.entries).flatMap(({ file }) =>
    isCode(file) ? [file.split(path.sep)] : [],
  );
  const tops = (): string[] => [...new Set(code.map(([top = '']) => top))];
  const owners = code.map(
    (parts) => parts.flatMap((part, at) => claimOf(part, at < parts.length - 1, LAYOUTS) ?? [])[0],
  );
  const downloaded = owners.every(Boolean) ? new Set(owners.map((one) => one?.name)).size : 0;
  // An archive is unpacked into a folder of its name, and often holds one more.
  while (tops().length === 1 && code.every(({ length }) => length > 2))
    code = code.map((parts) => parts.slice(1));
  const isProject = code.some(([top = '', below]) => !below || PROJECT_FOLDERS.test(top));
  return { student, hasCode: code.length > 0, holders: isProject ? [] : tops(), downloaded };
}
