import type { NamedFile } from '../support/files';
import { C, CPP, HEADER } from './c';
import { CLASS_FILE, JAR, JAVA, SCALA } from './jvm';
import type { Language, Runtime } from './language';
import { JAVASCRIPT, TYPESCRIPT } from './node';
import { PYTHON } from './python';
import { SourceFile } from './source/source-file';

/** The one place where a language is registered. */
export const LANGUAGES: readonly Language[] = [
  PYTHON,
  JAVA,
  SCALA,
  CLASS_FILE,
  JAR,
  JAVASCRIPT,
  TYPESCRIPT,
  C,
  CPP,
  HEADER,
];

export const RUNTIMES: readonly Runtime[] = [...new Set(LANGUAGES.map(({ runtime }) => runtime))];

export const PROJECT_FILES = RUNTIMES.flatMap(({ projectFiles }) => projectFiles);

export const PACKAGE_MARKERS = RUNTIMES.flatMap(({ packageMarker }) => packageMarker ?? []);

export function languageOf(file: string): Language | undefined {
  return LANGUAGES.find(({ ending }) => ending.test(file));
}

/** It is not parsed yet. */
export function sourceAt({ file, location }: NamedFile): SourceFile {
  return new SourceFile(file, location, languageOf(file));
}

export function readSource(file: NamedFile): Promise<SourceFile> {
  return sourceAt(file).parse();
}

/** Those whose classes and functions can be judged. */
const WITH_HOST = LANGUAGES.filter(({ runtime }) => runtime.launch !== undefined);

/** Such as "Python, Java or Scala". */
export function listLanguages(some: readonly Language[] = WITH_HOST): string {
  const titles = some.flatMap(({ title }) => title ?? []);
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(titles);
}
