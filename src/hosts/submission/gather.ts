import { chmodSync, copyFileSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { remember } from '../../support/collections';
import { isClutter, isFolder, isOwnFile, ownFiles, type NamedFile } from '../../support/files';
import { LIMITS, MEGABYTE } from '../../support/limits';
import { formatNumber } from '../../support/text';
import { LoadError } from '../process/launch';
import { closureOf, SourceFile } from './source-file';

/** The files of an implementation. A lone file comes first, then the neighbours that it names. */
export function gather(location: string): NamedFile[] {
  if (isFolder(location)) return ownFiles(location, LIMITS.submissionFiles + 1);
  const folder = path.dirname(location);
  const neighbours = new Map<string, SourceFile>();
  const sourceAt = (file: string): SourceFile =>
    remember(neighbours, file, () => new SourceFile(file, path.join(folder, file)));
  const namedBy = (from: SourceFile, below: string): SourceFile[] =>
    readdirSync(path.join(folder, below), { withFileTypes: true }).flatMap((entry) => {
      const file = path.join(below, entry.name);
      if (isClutter(entry.name)) return [];
      if (entry.isDirectory()) return from.words().has(entry.name) ? namedBy(from, file) : [];
      return isNamed(sourceAt(file), from) && isOwnFile(folder, file) ? [sourceAt(file)] : [];
    });
  return closureOf([sourceAt(path.basename(location))], (from) =>
    from.family
      ? [...new Set(['.', path.dirname(from.file)])].flatMap((below) => namedBy(from, below))
      : [],
  );
}

function isNamed(other: SourceFile, from: SourceFile): boolean {
  // A Java file uses classes of its package without naming their files.
  if (from.family === 'jvm' && other.family === 'jvm') return true;
  if (other.family !== from.family) return from.text().includes(path.basename(other.file));
  return from.words().has(other.stem) || /^(__init__|index)$/.test(other.stem);
}

export function refuseOversized(files: readonly NamedFile[]): void {
  const bytes = files.reduce((sum, { location }) => sum + statSync(location).size, 0);
  if (files.length <= LIMITS.submissionFiles && bytes <= LIMITS.submissionBytes) return;
  throw new LoadError(
    `The folder is over the limit of ${formatNumber(LIMITS.submissionFiles)} files or ${LIMITS.submissionBytes / MEGABYTE} MB. Give the folder or the file that holds just the code.`,
  );
}

/** The code runs from a copy, which any user can read and which has no link out of it. */
export function copyInto(folder: string, files: readonly NamedFile[]): void {
  makeReadableFolder(folder);
  for (const { file, location } of files) {
    const copy = path.join(folder, file);
    makeReadableFolder(path.dirname(copy));
    copyFileSync(location, copy);
    chmodSync(copy, 0o755);
  }
}

export function makeReadableFolder(folder: string): void {
  if (isFolder(folder)) return;
  makeReadableFolder(path.dirname(folder));
  mkdirSync(folder);
  chmodSync(folder, 0o755);
}
