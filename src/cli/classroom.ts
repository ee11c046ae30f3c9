import path from 'node:path';
import { isArchive } from '../classroom/archive';
import type { Student } from '../classroom/collect';
import { layoutFrom } from '../classroom/layouts';
import { readClass } from '../classroom/read-class';
import { sectionsAmong } from '../classroom/sections';
import { languageOf } from '../languages';
import { InputError } from '../support/errors';
import { isFolder } from '../support/files';
import { scratchFolder } from '../support/scratch';
import { count, indent, oneLine, shorten } from '../support/text';
import { print } from './print';

const LISTED = 10;

/** Reads the class, and stops if any work in it belongs to nobody. `named` are files that options account for. */
export async function studentsIn(
  location: string,
  pattern: string | undefined,
  named: readonly string[],
): Promise<Student[]> {
  const layout = pattern === undefined ? undefined : layoutFrom(pattern);
  const { students, strays: all } = await readClass(location, scratchFolder().path, layout);
  if (!layout) refuseSections(students);
  const strays = all.filter((stray) => !named.some((file) => path.resolve(file) === stray));
  const isWork = (stray: string): boolean =>
    isFolder(stray) ||
    isArchive(stray) ||
    languageOf(stray) !== undefined ||
    /\.(rar|7z|ipynb)$/i.test(stray);
  const lost = strays.filter(isWork).map((stray) => path.basename(stray));
  if (lost.length > 0) {
    throw new InputError(
      `This work belongs to no student, so nothing was marked:\n${listOf(lost)}\nMove it away, or say how such names are read, as in: --student '^(?<name>[^_]+)_(?<file>.+)'\nFor one student's code, use --impl NAME=PATH.`,
    );
  }
  if (strays.length > 0)
    print(
      `Left out, as nobody's: ${oneLine(shorten(strays.map((stray) => path.basename(stray)).join(', '), 300))}`,
      process.stderr,
    );
  return students;
}

function refuseSections(students: readonly Student[]): void {
  const sections = sectionsAmong(students, (file) => languageOf(file) !== undefined);
  if (sections.length === 0) return;
  throw new InputError(
    `These seem to be sections with several students each, so nothing was marked:\n${listOf(sections.map(({ name }) => name))}\nCompare each section by itself, or move all the students into one folder.\nIf each really is one student, add: --student '(?<name>.+)'`,
  );
}

function listOf(names: readonly string[]): string {
  const rest = names.length > LISTED ? [`… and ${count(names.length - LISTED, 'other')}`] : [];
  return indent([...names.slice(0, LISTED).map(oneLine), ...rest].join('\n'));
}
