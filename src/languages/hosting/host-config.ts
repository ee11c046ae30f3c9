import type { Signature } from '../../execution/protocol';
import { mostLevelsWith } from '../../model/value';
import type { Prepared } from '../project';

/** What each of our hosts is told on the first line of its input. */
export interface HostConfig extends Required<
  Omit<Signature, 'fileNames' | 'needsIsolation' | 'programs' | 'flags'>
> {
  readonly folder: string;
  readonly entries: string[];
  readonly isModel: boolean;
  /** How deep a result may be. */
  readonly mostLevels: number;
  /** For the numbers that the code draws. Null where they are left to chance. */
  readonly seed: number | null;
  readonly classNames: Record<string, string>;
  /** The entry in which to look first for each wanted name. */
  readonly holders: Record<string, string>;
  /** The adapter's copy, if there is one. */
  readonly adapter: string | null;
  /** For an adapter's `submission` module: the file that defines each name that it uses. */
  readonly offered: Record<string, string>;
}

export function hostConfig(prepared: Prepared): HostConfig {
  const { folder, offered, entries, adapter, signature, classNames, holders } = prepared;
  return {
    folder,
    entries: entries.map(({ file }) => file),
    ...{
      functions: [],
      objects: {},
      constants: [],
      aliases: {},
      publicMembers: [],
      protocol: 1,
      ...signature,
    },
    mostLevels: mostLevelsWith(signature.objects),
    isModel: prepared.isModel ?? false,
    seed: signature.needsIsolation ? (prepared.seed ?? 0) : null,
    classNames,
    holders,
    adapter: adapter?.file ?? null,
    offered: Object.fromEntries([...offered].map(([name, { file }]) => [name, file])),
  };
}
