import path from 'node:path';
import { distinctBy } from '../../support/collections';
import { isBuildOutput } from '../../support/folders';
import { shorten } from '../../support/text';
import { LoadError } from '../process/launch';
import type { SourceFile } from './source-file';

const TEST_NAME = /(^|[^a-zA-Z])([Tt]ests?|[Ss]pecs?|[Mm]ocks?)([^a-z]|$)|[a-z](Tests?|Spec)\./;

/** The files without exact copies, and without tests and build output unless there are no others. */
export function likeliest(candidates: readonly SourceFile[]): SourceFile[] {
  const typed = new Set(
    candidates.flatMap(({ language, stem }) => (language === 'typescript' ? stem : [])),
  );
  const giveWay: ((source: SourceFile) => boolean)[] = [
    ({ isCompiled }) => isCompiled,
    ({ file }) => TEST_NAME.test(file),
    ({ file }) => isBuildOutput(file),
    ({ language, stem }) => language === 'javascript' && typed.has(stem),
  ];
  let left = [...candidates];
  for (const givesWay of giveWay) {
    if (!left.every(givesWay)) left = left.filter((source) => !givesWay(source));
  }
  return distinctBy(left, (source) => source.text());
}

/** The likeliest file. A choice between equals would be a guess. */
export function onlyOne(candidates: readonly SourceFile[], name: string): SourceFile | undefined {
  const left = likeliest(candidates);
  if (left.length <= 1) return left[0];
  const files = shorten(left.map(({ file }) => file.replaceAll(path.sep, '/')).join(', '), 300);
  throw new LoadError(
    `More than one file could be the submission: ${name} is in ${files}. Keep only one.`,
  );
}
