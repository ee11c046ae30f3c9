import path from 'node:path';
import { isArchive } from '../classroom/archive';
import type { Student } from '../classroom/collect';
import { layoutFrom } from '../classroom/layouts';
import { readClass } from '../classroom/read-class';
import { familyOf } from '../hosts/submission/languages';
import { InputError } from '../support/errors';
import { isFolder } from '../support/files';
import { scratchFolder } from '../support/scratch';
import { count, indent, oneLine, shorten } from '../support/text';
import { print } from './output';

const LISTED = 10;

/** Reads the class, and stops if any work in it belongs to nobody. `named` are files that options account for. */
export async function studentsIn(
  location: string,
  pattern: string | undefined,
  named: readonly string[],
): Promise<Student[]> {
  const layout = pattern === undefined ? undefined : layoutFrom(pattern);
  const { students, strays: all } = await readClass(location, scratchFolder().path, layout);
  const strays = all.filter((stray) => !named.some((file) => path.resolve(file) === stray));
  const isWork = (stray: string): boolean =>
    isFolder(stray) ||
    isArchive(stray) ||
    familyOf(stray) !== undefined ||
    /\.(rar|7z|ipynb)$/i.test(stray);
  const lost = strays.filter(isWork).map((stray) => oneLine(path.basename(stray)));
  if (lost.length > 0) {
    const rest = lost.length > LISTED ? [`… and ${count(lost.length - LISTED, 'other')}`] : [];
    throw new InputError(
      `This work belongs to no student, so nothing was marked:\n${indent([...lost.slice(0, LISTED), ...rest].join('\n'))}\nMove it away, or say how such names are read, as in: --student '^(?<name>[^_]+)_(?<file>.+)'\nFor one student's code, use --impl NAME=PATH.`,
    );
  }
  if (strays.length > 0)
    print(
      `Left out, as nobody's: ${oneLine(shorten(strays.map((stray) => path.basename(stray)).join(', '), 300))}`,
      process.stderr,
    );
  return students;
}
