import path from 'node:path';
import type { Confinement } from '../process/sandbox';
import { onlyOne, type Signature } from './find';
import type { SourceFile } from './source-file';

/** A submission that has been copied, ready for its language to launch. */
export interface Staged {
  /** Where the copies are. */
  readonly folder: string;
  /** An empty place beside it. */
  readonly workFolder: string;
  readonly sources: readonly SourceFile[];
  /** The files to load: the adapter if there is one, or else those with the wanted classes. */
  readonly entries: readonly SourceFile[];
  readonly adapter?: SourceFile;
  readonly signature: Signature;
  /** The submission's own node_modules, which is too large to copy. */
  readonly packages?: string;
  readonly confinement: Confinement;
}

/** What the Python and Node hosts are told on their command line. */
export interface HostConfig {
  readonly folder: string;
  readonly entries: string[];
  readonly signature: Signature;
  readonly hasAdapter: boolean;
  /** For an adapter's `submission` module: the file that defines each name that it uses. */
  readonly offered: Record<string, string>;
}

export function hostConfig({ folder, sources, entries, adapter, signature }: Staged): HostConfig {
  const code = sources.filter((source) => source.family === adapter?.family);
  const declared = new Set(code.flatMap((source) => source.declared()));
  const used = [...(adapter?.words() ?? [])].filter((word) => declared.has(word));
  const offered = used.map((name) => {
    const holders = code.filter((source) => source.declared().includes(name));
    // A helper that several files define is no reason to refuse; a class is.
    const holder = /^[A-Z]/.test(name) || holders.length === 1 ? onlyOne(holders, name) : undefined;
    return holder ? [[name, holder.file] as const] : [];
  });
  return {
    folder,
    signature,
    entries: entries.map(({ file }) => file),
    hasAdapter: adapter !== undefined,
    offered: Object.fromEntries(offered.flat()),
  };
}

/** The code runs from its own folder, as it would for its author. */
export function workingFolder({ folder, entries, adapter }: Staged): string {
  return adapter ? folder : path.join(folder, path.dirname(entries[0]?.file ?? '.'));
}
