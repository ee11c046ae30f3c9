import { wantedBy, type Signature } from '../execution/protocol';
import { readSource } from '../languages';
import type { SourceFile } from '../languages/source/source-file';
import type { StartFiles } from '../languages/source/usage/reach';
import { filesAmong } from '../support/folders';
import { safely } from '../support/safely';
import { findCode } from './find';
import { findProgram } from './find-program';
import { refuseOversized, type Gathered } from './gather';
import { isLeftBehind } from './obstacles';

/** It leaves out what cannot be found, since starting the code will say why. */
export function startsAmong(
  sources: readonly SourceFile[],
  chosenFile: string | undefined,
  signature: Signature,
): StartFiles {
  const chosen = sources.find(({ file }) => file === chosenFile);
  const { programs = [] } = signature;
  const mains = programs.flatMap((name): [string, SourceFile][] => {
    const others = programs.filter((other) => other !== name);
    const found = safely(() => findProgram(name, others, sources, chosen));
    return found ? [[name, found.main]] : [];
  });
  const hasCalls = programs.length === 0 || wantedBy(signature).length > 0;
  const found = hasCalls ? safely(() => findCode(sources, signature, chosen)) : undefined;
  return { entries: found?.entries ?? [], mains: new Map(mains) };
}

export function filesOf({ entries, mains }: StartFiles): SourceFile[] {
  return [...new Set([...entries, ...mains.values()])];
}

export function readSources({ entries }: Gathered): Promise<SourceFile[]> {
  refuseOversized(entries.filter((entry) => !isLeftBehind(entry)));
  return Promise.all(filesAmong(entries).map(readSource));
}
