import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { openCode, type Hosting } from '../../hosts/open';
import type { Host } from '../../hosts/protocol';
import { gather, type Gathered } from '../../hosts/submission/gather';
import { SourceFile } from '../../hosts/submission/source-file';
import { once } from '../../support/collections';
import { filesAmong } from '../../support/folders';
import { scratchFolder } from '../../support/scratch';
import type { Definition } from './definition';
import { SolutionHost } from './solution-host';

/** What makes the solution wrong: a change to one of its files, or other code altogether. */
export type Change =
  { readonly source: SourceFile; readonly text: string } | { readonly path: string };

/** The author's model solution, and the wrong versions of it. */
export class Solution {
  /** Its files of code. */
  readonly sources: SourceFile[];
  private readonly gathered: Gathered;
  private readonly scratch = once(() => scratchFolder().path);
  private copies = 0;

  constructor(
    readonly folder: string,
    private readonly definition: Definition,
    private readonly hosting: Hosting,
  ) {
    this.gathered = gather(folder);
    this.sources = filesAmong(this.gathered.entries)
      .map(({ file, location }) => new SourceFile(file, location))
      .filter(({ family }) => family);
  }

  open(change?: Change): Host {
    const { signature, refusals } = this.definition;
    const options = { ...this.hosting, adapters: [], signature, isModel: true };
    if (change) return openCode('path' in change ? change : this.changed(change), options);
    return new SolutionHost(
      openCode(this.gathered, { ...options, isReference: true }),
      refusals,
      this.folder,
    );
  }

  private changed({ source, text }: Extract<Change, { text: string }>): Gathered {
    const location = path.join(this.scratch(), `${++this.copies}`);
    writeFileSync(location, text);
    const entries = this.gathered.entries.map((entry) =>
      entry.file === source.file ? { ...entry, location } : entry,
    );
    return { ...this.gathered, entries };
  }
}
