import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { openCode, type Hosting } from '../../hosts/open';
import { namesOf, type Host } from '../../hosts/protocol';
import { gather, type Gathered } from '../../hosts/submission/gather';
import { SourceFile } from '../../hosts/submission/source-file';
import { once } from '../../support/collections';
import { filesAmong } from '../../support/folders';
import { scratchFolder } from '../../support/scratch';
import { looseName, nearest } from '../../support/text';
import { namesOfCode, type Definition } from './definition';
import { SolutionHost } from './solution-host';

/** What makes the solution wrong: a change to one of its files, or other code altogether. */
export type Change =
  { readonly source: SourceFile; readonly text: string } | { readonly path: string };

/** Members that every object has in some language, or that a host supplies. */
const EVERYWHERE = ['tostring', 'equals', 'length', 'size'];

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
    if (!this.sources.some(({ isCompiled }) => isCompiled) && this.sources.length > 0)
      this.refuseLacking();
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

  /** A name that is nowhere in its text is surely a slip, even in a wording that no scenario uses yet. */
  private refuseLacking(): void {
    const { steps, signature, file } = this.definition;
    const words = this.sources.flatMap((source) => [...source.words()]);
    const known = new Set([...EVERYWHERE, ...words.map(looseName)]);
    const isThere = (name: string): boolean =>
      [name, `get${name}`, `is${name}`, name.replace(/^is/, 'get')].some((one) =>
        known.has(looseName(one)),
      );
    for (const error of this.definition.refusals.names) {
      const [meant] = nearest(
        error,
        words.filter((word) => /Error$|Exception$/.test(word)),
        0.2,
      );
      const isNamed = words.some((word) =>
        this.definition.refusals.among({ types: [word], message: '' }).includes(error),
      );
      if (!isNamed && meant !== undefined)
        file.refuse(['errors'], `The solution has no ${error}. Did you mean ${meant}?`);
    }
    for (const { name, step } of namesOfCode(steps)) {
      if (namesOf(name, signature).some(isThere)) continue;
      const [meant] = nearest(name, words);
      const next =
        meant === undefined
          ? 'Write it there, or give its other name under "names".'
          : `Did you mean ${meant}?`;
      file.refuse(step.path, `The solution has no ${name}. ${next}`);
    }
  }
}
