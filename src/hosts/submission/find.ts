import path from 'node:path';
import { groupBy } from '../../support/collections';
import { shorten } from '../../support/text';
import { LoadError } from '../process/launch';
import type { Family, SourceFile } from './source-file';

/** The classes that are wanted, each with the methods that show it under another name. */
export type Signature = Readonly<Record<string, readonly string[]>>;

export interface FoundCode {
  readonly family: Family;
  /** The files to load. There are none where the code comes compiled. */
  readonly entries: SourceFile[];
}

const TEST_NAME = /(^|[^a-zA-Z])([Tt]ests?|[Ss]pecs?|[Mm]ocks?)([^a-z]|$)|[a-z](Tests?|Spec)\./;
const BUILD_OUTPUT = /(^|[\\/])(dist|build|out|target)[\\/]/;

/** Picks the files that hold the wanted classes. `chosen` is a file that the user named. */
export function findCode(
  sources: readonly SourceFile[],
  signature: Signature,
  chosen?: SourceFile,
): FoundCode {
  const code = sources.filter(({ family }) => family && (!chosen || family === chosen.family));
  const first = chosen ?? code[0];
  if (!first?.family) {
    const names = shorten(sources.map(({ file }) => file).join(', '), 200) || 'no files';
    throw new LoadError(
      `There is no Python, Java, Scala, JavaScript or TypeScript code here. Found: ${names}.`,
    );
  }
  if (chosen?.isCompiled) return { family: 'jvm', entries: [] };

  const holders = Object.entries(signature).flatMap(([name, methods]) => {
    const candidates =
      [
        code.filter((source) => source.declaresClass(name)),
        code.filter((source) => source.declares(name)),
        code.filter((source) => source.defines(methods)),
      ].find((found) => found.length > 0) ?? [];
    return chosen && candidates.includes(chosen) ? chosen : (onlyOne(candidates, name) ?? []);
  });
  const lone = chosen ?? (code.length === 1 && !first.isCompiled ? first : undefined);
  const entries = [...new Set(holders.length === 0 && lone ? [lone] : holders)];
  const family =
    entries[0]?.family ?? (code.some((source) => source.isCompiled) ? 'jvm' : undefined);
  if (family) return { family, entries: entries.filter((entry) => entry.family === family) };

  const found = code.flatMap((source) =>
    source.declared().map((name) => `${name} (${source.file})`),
  );
  throw new LoadError(
    `There is no class ${Object.keys(signature).join(' or ')}. Found: ${shorten(found.join(', '), 300) || 'no classes'}. For code with other names, use --adapter.`,
  );
}

/** Tests, build output and exact copies give way. Any other choice would be a guess. */
export function onlyOne(candidates: readonly SourceFile[], name: string): SourceFile | undefined {
  const isTranspiled = ({ file }: SourceFile): boolean =>
    candidates.some((other) => other.file !== file && other.file === file.replace(/js$/, 'ts'));
  const giveWay = [
    (source: SourceFile) => TEST_NAME.test(source.file),
    (source: SourceFile) => BUILD_OUTPUT.test(source.file) || isTranspiled(source),
  ];
  let left = [...groupBy(candidates, (source) => source.text()).values()].map(([first]) => first);
  for (const givesWay of giveWay) {
    if (!left.every(givesWay)) left = left.filter((source) => !givesWay(source));
  }
  if (left.length <= 1) return left[0];
  const files = shorten(left.map(({ file }) => file.replaceAll(path.sep, '/')).join(', '), 300);
  throw new LoadError(
    `More than one file could be the submission: ${name} is in ${files}. Keep only one.`,
  );
}
