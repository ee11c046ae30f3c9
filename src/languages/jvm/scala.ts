import { chmodSync, mkdtempSync } from 'node:fs';
import path from 'node:path';
import { compile } from '../../execution/process/compile';
import { LoadError, MachineError } from '../../execution/process/launch';
import { wantedBy } from '../../execution/protocol';
import { makeReadableFolder } from '../../execution/sandbox/copy';
import { ownFiles } from '../../support/folders';
import { SYSTEM_PATH } from '../../support/platform';
import { looseName } from '../../support/text';
import type { Staged } from '../project';
import { declaresFunction } from '../source/declares';
import { likeliest } from '../source/ranking';
import type { SourceFile } from '../source/source-file';
import { jarsAmong, refuseDamagedJars } from './jars';
import { findJava, findScala, jvmOptions } from './toolchain';

/** Whether it is Scala that holds what is wanted: nothing else does, or the user chose it. */
export function isScalaCode({ sources, signature, chosen }: Staged): boolean {
  if (chosen) return chosen.isIn('scala');
  if (!sources.some((source) => source.isIn('scala'))) return false;
  if (signature.programs) return true;
  const isElsewhere = (name: string): boolean =>
    sources.some(
      (source) => !source.isCompiled && (source.declares(name) || declaresFunction(source, name)),
    );
  return !wantedBy(signature).every(isElsewhere);
}

/**
 * Only scalac can tell what a Scala file declares, so it compiles them all, and its class files
 * join the sources. A file that fails is left out if the wanted classes compile without it.
 */
export async function withScalaCompiled(staged: Staged): Promise<SourceFile[]> {
  const { sources } = staged;
  await refuseDamagedJars(staged.libraries);
  const code = likeliest(sources.filter((source) => source.isIn('scala', 'java')));
  const others = sources.filter((source) => !source.isIn('class'));
  const jars = others.filter((source) => source.isIn('jar'));
  const classPath = jars.map(({ file }) => path.join(staged.copy, file));
  try {
    return [...others, ...(await scalac(code, classPath, staged))];
  } catch (error) {
    if (!(error instanceof LoadError) || error.message.includes('already defined')) throw error;
    const rest = code.filter(({ file }) => !error.message.includes(path.join(staged.copy, file)));
    const isWorthTrying = rest.length > 0 && rest.length < code.length;
    const classes = isWorthTrying ? await scalac(rest, classPath, staged).catch(() => []) : [];
    const names = classes.flatMap(({ outline }) =>
      outline.declarations.map(({ name }) => looseName(name)),
    );
    const isThere = (name: string): boolean => names.includes(looseName(name));
    if (!wantedBy(staged.signature).every(isThere)) throw error;
    return [...others, ...classes];
  }
}

/** Gives the class files. Java sources are read for their types, and not compiled. */
export async function scalac(
  sources: readonly SourceFile[],
  classPath: readonly string[],
  { copy, buildFolder, confinement, libraries, readSource }: Staged,
): Promise<SourceFile[]> {
  const { home, readable } = findJava();
  const scala = findScala();
  if (!scala)
    throw new MachineError(
      'This is Scala code, and there is no scalac here with its library beside it. Install Scala.',
    );
  makeReadableFolder(buildFolder);
  const output = mkdtempSync(path.join(buildFolder, 'scala-'));
  chmodSync(output, 0o777);
  const files = sources.map(({ file }) => path.join(copy, file));
  const launch = {
    command: scala.scalac,
    args: [
      '-nowarn',
      '-d',
      output,
      '-classpath',
      [output, ...classPath, ...jarsAmong(libraries)].join(path.delimiter),
      ...files,
    ],
    cwd: copy,
    env: {
      JAVA_HOME: home,
      JAVA_OPTS: jvmOptions(256).join(' '),
      PATH: [path.join(home, 'bin'), SYSTEM_PATH].join(path.delimiter),
    },
    readable: [...readable, scala.home, copy, ...classPath, ...jarsAmong(libraries)],
    writable: output,
  };
  await compile(launch, confinement);
  return Promise.all(ownFiles(output).map(readSource));
}
