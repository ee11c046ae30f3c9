import path from 'node:path';
import { NotFoundError } from '../../execution/process/launch';
import { distinctBy } from '../../support/collections';
import { isBuildOutput } from '../../support/folders';
import { sameName, shorten } from '../../support/text';
import type { SourceFile } from './source-file';

const TEST_NAME = /(^|[^a-zA-Z])([Tt]ests?|[Ss]pecs?|[Mm]ocks?)([^a-z]|$)|[a-z](Tests?|Spec)\./;
const BACKUP_FOLDER = /(^|[\\/])(old|backups?|bak)[\\/]/i;

/** The files without exact copies, and without tests, backups and build output unless there are no others. */
export function likeliest(candidates: readonly SourceFile[]): SourceFile[] {
  const written = new Set(candidates.map(({ language, stem }) => `${language?.name}/${stem}`));
  const giveWay: ((source: SourceFile) => boolean)[] = [
    ({ isCompiled }) => isCompiled,
    ({ file }) => TEST_NAME.test(file),
    ({ file }) => isBuildOutput(file) || BACKUP_FOLDER.test(file),
    ({ language, stem }) =>
      language?.compiledFrom !== undefined && written.has(`${language.compiledFrom}/${stem}`),
  ];
  const preferences = giveWay.map((givesWay) => (source: SourceFile) => Number(!givesWay(source)));
  return distinctBy(preferred(candidates, preferences), (source) => source.text());
}

/** Gives each candidate a merit. */
export type Preference<T = SourceFile> = (candidate: T) => number;

/** Those with the most merit by the first preference, and among those by the next. */
export function preferred<T>(candidates: readonly T[], preferences: readonly Preference<T>[]): T[] {
  return preferences.reduce<T[]>(
    (left, meritOf) => {
      const merits = left.map(meritOf);
      const most = Math.max(...merits);
      return left.filter((_, at) => merits[at] === most);
    },
    [...candidates],
  );
}

export function byFileName(names: readonly string[]): Preference {
  return ({ stem }) => Number(names.some((name) => sameName(name, stem)));
}

export function listFiles(sources: readonly SourceFile[]): string {
  return shorten(sources.map(({ file }) => file.replaceAll(path.sep, '/')).join(', '), 300);
}

/** The likeliest file. A choice between equals would be a guess. */
export function onlyOne(
  candidates: readonly SourceFile[],
  name: string,
  preferences: readonly Preference[],
): SourceFile | undefined {
  const left = preferred(likeliest(candidates), preferences);
  if (left.length <= 1) return left[0];
  throw new NotFoundError(
    `More than one file could be the submission: ${name} is in ${listFiles(left)}. Keep only one.`,
  );
}
