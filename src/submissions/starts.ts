import { wantedBy, type Signature } from '../execution/protocol';
import { readSource } from '../languages';
import type { SourceFile } from '../languages/source/source-file';
import { filesAmong } from '../support/folders';
import { safely } from '../support/safely';
import { findCode } from './find';
import { findProgram, type Main } from './find-program';
import { refuseOversized, type Gathered } from './gather';
import { isLeftBehind } from './obstacles';

/** The files from which the code is judged: those with the wanted classes and functions, and those of its programs. */
export interface Starts {
  readonly entries: readonly SourceFile[];
  /** By the kata's name for each. */
  readonly mains: ReadonlyMap<string, Main>;
}

/** It leaves out what cannot be found, since starting the code will say why. */
export function startsAmong(
  sources: readonly SourceFile[],
  chosenFile: string | undefined,
  signature: Signature,
): Starts {
  const chosen = sources.find(({ file }) => file === chosenFile);
  const { programs = [] } = signature;
  const mains = programs.flatMap((name): [string, Main][] => {
    const others = programs.filter((other) => other !== name);
    const found = safely(() => findProgram(name, others, sources, chosen));
    return found ? [[name, found]] : [];
  });
  const hasCalls = programs.length === 0 || wantedBy(signature).length > 0;
  const found = hasCalls ? safely(() => findCode(sources, signature, chosen)) : undefined;
  return { entries: found?.entries ?? [], mains: new Map(mains) };
}

export function filesOf({ entries, mains }: Starts): SourceFile[] {
  return [...new Set([...entries, ...[...mains.values()].map(({ main }) => main)])];
}

export function readSources({ entries }: Gathered): Promise<SourceFile[]> {
  refuseOversized(entries.filter((entry) => !isLeftBehind(entry)));
  return Promise.all(filesAmong(entries).map(readSource));
}
