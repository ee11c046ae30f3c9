import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Host } from '../../execution/host';
import { sourceAt } from '../../languages';
import type { Rewrite } from '../../languages/project';
import type { SourceFile } from '../../languages/source/source-file';
import { gather, type Gathered } from '../../submissions/gather';
import { openCode, type Hosting, type HostOptions } from '../../submissions/open';
import { once } from '../../support/collections';
import { filesAmong } from '../../support/folders';
import { scratchFolder } from '../../support/scratch';
import type { Definition } from './definition';
import { SolutionHost } from './solution-host';

/** What makes the solution wrong: a change to one of its files, or other code altogether. */
export type Change =
  { readonly source: SourceFile; readonly text: string } | { readonly path: string };

export interface SolutionFiles {
  readonly folder: string;
  readonly gathered: Gathered;
  /** Those that are code. */
  readonly sources: SourceFile[];
}

export async function readSolution(folder: string): Promise<SolutionFiles> {
  const gathered = gather(folder);
  const sources = filesAmong(gathered.entries)
    .map(sourceAt)
    .filter(({ language }) => language);
  return { folder, gathered, sources: await Promise.all(sources.map((one) => one.parse())) };
}

/** The author's model solution, and the wrong versions of it. */
export class Solution {
  /** Set once a scenario has been seen to leave a trace in it. */
  needsScenariosAlone = false;
  private readonly scratch = once(() => scratchFolder().path);
  private copies = 0;

  constructor(
    readonly files: SolutionFiles,
    private readonly definition: Definition,
    private readonly hosting: Hosting,
  ) {}

  open(change?: Change, seed?: number): Host {
    if (!change) return this.asReference({ seed });
    return this.isolated(
      openCode('path' in change ? change : this.changed(change), this.options({ seed })),
    );
  }

  openRewritten(rewrite: Rewrite): Host {
    return this.asReference({ rewrite });
  }

  private asReference(more: Partial<HostOptions>): Host {
    const { gathered, folder } = this.files;
    const host = openCode(gathered, this.options({ ...more, isReference: true }));
    return this.isolated(new SolutionHost(host, this.definition.refusals, folder));
  }

  private options(more: Partial<HostOptions>): HostOptions {
    return {
      ...this.hosting,
      adapters: [],
      signature: this.definition.signature,
      isModel: true,
      ...more,
    };
  }

  private isolated(host: Host): Host {
    if (this.needsScenariosAlone) host.isolation?.enforce();
    return host;
  }

  private changed({ source, text }: Extract<Change, { text: string }>): Gathered {
    const location = path.join(this.scratch(), `${++this.copies}`);
    writeFileSync(location, text);
    const { gathered } = this.files;
    const entries = gathered.entries.map((entry) =>
      entry.file === source.file ? { ...entry, location } : entry,
    );
    return { ...gathered, entries };
  }
}
