import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { InputError } from './errors';
import { LIMITS, MEGABYTE } from './limits';

export interface NamedFile {
  /** The file as its owner knows it, and as reports name it. */
  readonly file: string;
  readonly location: string;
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
  const text = decodeText(readFileSync(file));
  if (text.includes('\0')) throw new InputError('This is not plain text. Save it as UTF-8 text.');
  return text;
}

const ENCODINGS = ['utf-8', 'windows-1252', 'utf-16', 'utf-16-le', 'utf-16-be'];

export function decodeText(bytes: Buffer): string {
  // The one special character may stand at the very end.
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 };
  return iconv.decode(bytes, chardet.detect(bytes, options).encoding ?? 'utf8');
}
