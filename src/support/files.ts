import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import chardet from 'chardet';
import iconv from 'iconv-lite';
import { InputError } from './errors';
import { LIMITS, MEGABYTE } from './limits';

export interface NamedFile {
  /** The file as its owner knows it, and as reports name it. */
  readonly file: string;
  readonly location: string;
}

const CLUTTER = /^(\..*|~\$.*|__MACOSX|__pycache__|node_modules|venv)$/;

/** What tools and operating systems leave beside people's work. */
export function isClutter(name: string): boolean {
  return CLUTTER.test(name);
}

/** The files and links below a folder, relative to it and in order. Links are not followed. */
export function* filesBelow(folder: string, below = ''): Generator<string> {
  // A Python virtual environment, under whatever name.
  if (below !== '' && existsSync(path.join(folder, below, 'pyvenv.cfg'))) return;
  const entries = readdirSync(path.join(folder, below), { withFileTypes: true })
    .filter((entry) => !isClutter(entry.name))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  for (const entry of entries) {
    const relative = path.join(below, entry.name);
    if (entry.isDirectory()) yield* filesBelow(folder, relative);
    else if (entry.isFile() || entry.isSymbolicLink()) yield relative;
  }
}

/** The ordinary files in a folder that someone else made, up to `most`. Links out of it are dead. */
export function ownFiles(folder: string, most = Infinity): NamedFile[] {
  const files: NamedFile[] = [];
  for (const file of filesBelow(folder)) {
    if (isOwnFile(folder, file) && files.push({ file, location: path.join(folder, file) }) === most)
      break;
  }
  return files;
}

export function isOwnFile(folder: string, file: string): boolean {
  const location = path.join(folder, file);
  if (!existsSync(location) || !statSync(location).isFile()) return false;
  return isInside(realpathSync.native(folder), realpathSync.native(location));
}

export function isFolder(location: string): boolean {
  return statSync(location, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

export function isInside(folder: string, location: string): boolean {
  const relative = path.relative(folder, location);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

/** A text file in whatever encoding it was saved. */
export function readText(file: string): string {
  const stats = statSync(file);
  if (!stats.isFile()) throw new InputError('This is not an ordinary file. Save it as one.');
  if (stats.size > LIMITS.fileBytes) {
    throw new InputError(
      `The file is over the limit of ${LIMITS.fileBytes / MEGABYTE} MB. Split it into smaller ones.`,
    );
  }
  const bytes = readFileSync(file);
  const text = iconv.decode(bytes, chardet.detect(bytes) ?? 'utf8');
  if (text.includes('\0')) throw new InputError('This is not plain text. Save it as UTF-8 text.');
  return text;
}
