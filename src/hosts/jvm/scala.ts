import { chmodSync, mkdtempSync } from 'node:fs';
import path from 'node:path';
import { ownFiles } from '../../support/folders';
import { SYSTEM_PATH } from '../../support/platform';
import { looseName } from '../../support/text';
import type { Libraries } from '../libraries';
import { compile } from '../process/compile';
import type { Confinement } from '../process/confinement';
import { makeReadableFolder } from '../process/copy';
import { LoadError, MachineError } from '../process/launch';
import { wantedBy, type Signature } from '../protocol';
import { likeliest } from '../submission/ranking';
import { declaresFunction } from '../submission/signs';
import { SourceFile } from '../submission/source-file';
import { findJava, findScala, jvmOptions } from './toolchain';

export interface Building {
  /** Where the sources have been copied to. */
  readonly copy: string;
  readonly buildFolder: string;
  readonly confinement: Confinement;
  readonly libraries: Libraries;
  readonly signature: Signature;
}

/** Whether it is Scala that holds what is wanted: nothing else does, or the user chose it. */
export function isScalaCode(
  sources: readonly SourceFile[],
  signature: Signature,
  chosen?: SourceFile,
): boolean {
  if (chosen) return chosen.language === 'scala';
  const isElsewhere = (name: string): boolean =>
    sources.some(
      (source) => !source.isCompiled && (source.declares(name) || declaresFunction(source, name)),
    );
  return (
    sources.some(({ language }) => language === 'scala') && !wantedBy(signature).every(isElsewhere)
  );
}

/**
 * Only scalac can tell what a Scala file declares, so it compiles them all, and its class files
 * join the sources. A file that fails is left out if the wanted classes compile without it.
 */
export async function withScalaCompiled(
  sources: readonly SourceFile[],
  building: Building,
): Promise<SourceFile[]> {
  await building.libraries.refuseDamaged();
  const code = likeliest(
    sources.filter(({ language }) => language === 'scala' || language === 'java'),
  );
  const others = sources.filter(({ language }) => language !== 'class');
  const jars = others.filter(({ language }) => language === 'jar');
  const classPath = jars.map(({ file }) => path.join(building.copy, file));
  try {
    return [...others, ...(await scalac(code, classPath, building))];
  } catch (error) {
    if (!(error instanceof LoadError) || error.message.includes('already defined')) throw error;
    const rest = code.filter(({ file }) => !error.message.includes(path.join(building.copy, file)));
    const isWorthTrying = rest.length > 0 && rest.length < code.length;
    const classes = isWorthTrying ? await scalac(rest, classPath, building).catch(() => []) : [];
    const names = classes.flatMap(({ outline }) =>
      outline.declarations.map(({ name }) => looseName(name)),
    );
    const isThere = (name: string): boolean => names.includes(looseName(name));
    if (!wantedBy(building.signature).every(isThere)) throw error;
    return [...others, ...classes];
  }
}

/** Gives the class files. Java sources are read for their types, and not compiled. */
export async function scalac(
  sources: readonly SourceFile[],
  classPath: readonly string[],
  { copy, buildFolder, confinement, libraries }: Building,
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
      [output, ...classPath, ...libraries.jars].join(path.delimiter),
      ...files,
    ],
    cwd: copy,
    env: {
      JAVA_HOME: home,
      JAVA_OPTS: jvmOptions(256).join(' '),
      PATH: [path.join(home, 'bin'), SYSTEM_PATH].join(path.delimiter),
    },
    readable: [...readable, scala.home, copy, ...classPath, ...libraries.jars],
    writable: output,
  };
  await compile(launch, confinement);
  return Promise.all(
    ownFiles(output).map(({ file, location }) => new SourceFile(file, location).parse()),
  );
}
