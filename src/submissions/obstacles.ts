import { statSync } from 'node:fs';
import path from 'node:path';
import type { Signature } from '../execution/protocol';
import { languageOf, LANGUAGES, listLanguages } from '../languages';
import { filesAmong, type Entry } from '../support/folders';
import { LIMITS, MEGABYTE } from '../support/limits';
import { shorten } from '../support/text';

const NAMED = 5;

/** A video or a data dump beside the code is left behind, and costs its owner nothing. */
export function isLeftBehind({ kind, file, location }: Entry): boolean {
  return kind === 'file' && !languageOf(file) && statSync(location).size > LIMITS.fileBytes;
}

/** Names the files that may hold what is missing but cannot be used, and says what to do. */
export function describeObstacles(entries: readonly Entry[]): string[] {
  return entries.flatMap((entry) => obstacleIn(entry) ?? []).slice(0, NAMED);
}

export function describeNoCode(entries: readonly Entry[], { programs }: Signature): string {
  const names = shorten(
    filesAmong(entries)
      .map(({ file }) => file)
      .join(', '),
    200,
  );
  return `No code in ${listLanguages(programs && LANGUAGES)}. Found: ${names || 'no files'}.`;
}

function obstacleIn(entry: Entry): string | undefined {
  const { kind, file } = entry;
  const { name, ext } = path.parse(file);
  if (kind === 'dead link')
    return `${file} is a link that leaves the folder, or leads to no file. Replace the link with the file itself.`;
  if (kind !== 'file' || languageOf(file)) return undefined;
  if (/^\.ipynb$/i.test(ext))
    return `${file} is a notebook, which is not run. Export it as a script, ${name}.py.`;
  if (/^\.(docx?|odt|rtf|pdf)$/i.test(ext) && languageOf(name))
    return `${file} is a document. Save the code as plain text, named ${name}.`;
  if (languageOf(name)) return `${file} has an ending too many. Rename it to ${name}.`;
  if (/^\.(rar|7z)$/i.test(ext)) return `${file} is not unpacked. Use a .zip, or plain files.`;
  return isLeftBehind(entry)
    ? `${file} is over the limit of ${LIMITS.fileBytes / MEGABYTE} MB for a file, and was left out.`
    : undefined;
}
