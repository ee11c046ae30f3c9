import path from 'node:path';
import type { Session } from '../../execution/session';
import { invalid, WrongAnswer } from '../../model/verdict';
import { isDataFile } from '../../submissions/data-names';
import { isClutter } from '../../support/folders';
import { LIMITS, MEGABYTE } from '../../support/limits';
import { quote, sameName, splitLines } from '../../support/text';
import { contrastValues } from './values/contrast';

export const FILE_WORDINGS = { gives: 'a file {name} with:', holds: 'the file {name} holds:' };

const PLAIN_PART =
  /^(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))[\p{L}\p{M}\d_][\p{L}\p{M}\d_ .,+()-]{0,99}$/iu;

/** A scenario's files are data, inside the folder where the code starts. `sources` are the solution's, without endings. */
export function refuseUnlessData(name: string, sources: readonly string[]): void {
  const parts = name.split('/');
  if (parts.length > 8 || !parts.every((part) => PLAIN_PART.test(part) && !isClutter(part)))
    throw invalid(
      `${quote(name)} is not a plain name inside the code's folder. Write one such as "marks.txt" or "data/marks.txt".`,
    );
  // Node would load these in place of a module of that name.
  const { name: stem, ext } = path.parse(name);
  const hidesModule = /^(\.json)?$/i.test(ext) && sources.some((one) => sameName(one, stem));
  if (!parts.every(isDataFile) || hidesModule)
    throw invalid(
      `${quote(name)} could be taken for code, and a scenario reaches only data. Give it another name.`,
    );
}

export function writing(name: string, text: string): readonly ['write', string, string] {
  if (Buffer.byteLength(text) > LIMITS.programBytes)
    throw invalid(`The file is over the limit of ${LIMITS.programBytes / MEGABYTE} MB.`);
  return ['write', name, text === '' ? '' : `${text}\n`];
}

/** Null where there is no such file. */
export async function textOfFile(session: Session, name: string): Promise<string | null> {
  const text = await session.perform(['read', name]);
  return typeof text === 'string' ? text : null;
}

/** White space at the ends of lines and of the file never counts. */
export function tidiedFile(text: string): string {
  return splitLines(text)
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd();
}

export function wrongFile(
  name: string,
  expected: string,
  actual: string | null,
): WrongAnswer | undefined {
  const summary = 'writes the wrong file';
  if (actual === null) return new WrongAnswer(`There is no file ${quote(name)}.`, { summary });
  const [wanted, given] = [tidiedFile(expected), tidiedFile(actual)];
  if (wanted === given) return undefined;
  const contrast = contrastValues(wanted, given, { path: '', expected: wanted, actual: given });
  return new WrongAnswer(`The file ${quote(name)} is wrong\n${contrast}`, { summary });
}
