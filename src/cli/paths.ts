import path from 'node:path';
import { lineFormatAmong } from '../judge/selection/selection';
import type { Kata } from '../katas/kata';
import { languageOf } from '../languages';
import { describeOverlooked } from '../scenarios/overlooked';
import { InputError } from '../support/errors';
import { isFolder } from '../support/files';
import { ownFiles } from '../support/folders';
import { oneLine } from '../support/text';
import { print } from './print';

/** Catches code that is given as scenarios, and tells of scenarios that a folder would not yield. */
export function reviewPaths(paths: readonly string[], katas: readonly Kata[]): void {
  const code = paths.find((given) => languageOf(given) && !isFolder(given));
  if (code !== undefined)
    throw new InputError(
      `${code} is code, not scenarios. To judge it, use run with --impl ${code}`,
    );
  const named = paths.map((given) => path.resolve(given));
  const files = paths
    .filter(isFolder)
    .flatMap((folder) => ownFiles(folder).map(({ location }) => ({ file: location, location })))
    .filter(({ location }) => !named.includes(path.resolve(location)));
  for (const notice of describeOverlooked(files, lineFormatAmong(katas)))
    print(oneLine(notice), process.stderr);
}
