import type { ValueChange } from '../../../execution/cover';
import type { Readable } from '../../../judge/subject/subject';
import { splitLike } from '../../../support/collections';
import type { Clues } from '../clues';
import { EVERY } from '../fixes';
import { FUEL, Instrumented } from '../instrumented';
import type { Sample } from '../sample';
import { siteOf } from '../spectrum';
import { Editor, type Edit } from './editor';

/** Each run of a program takes far longer than a call. */
const MOST_EDITS = { ofCalls: 1_500, ofProgram: 300 };

/** Each edit that mends the wrong samples is tried on all the right ones, so only the likeliest are. */
const MOST_CONFIRMED = 24;

/** Code that has thrown needs more once it is mended, and code that has hung needs far less. */
const fuelFor = (needed: number): number => 3_000 + (needed < FUEL ? 3 * needed : 0);

const changeOf = ({ site, step }: Edit): ValueChange => [site, step, 1, EVERY];

/** A copy of somebody's code in which one small edit at a time can be tried. */
export class EditedCopy {
  private constructor(
    private readonly code: Instrumented,
    private readonly edits: readonly Edit[],
    private readonly mostEdits: number,
  ) {}

  /** Undefined where the edits do not compile. */
  static async open(readable: Readable, files: readonly string[]): Promise<EditedCopy | undefined> {
    const { hasPrograms } = readable;
    const editor = new Editor(files, hasPrograms);
    const code = new Instrumented(readable.open(editor.rewrite), hasPrograms, fuelFor);
    if (await code.loads())
      return new EditedCopy(code, editor.edits, MOST_EDITS[hasPrograms ? 'ofProgram' : 'ofCalls']);
    await code.close();
    return undefined;
  }

  /** The edits that mend every wrong sample and spoil no right one, the likeliest first. */
  async fixesFor({ wrong, right, unspoilt = [] }: Clues): Promise<Edit[]> {
    const [first] = await this.code.cover(wrong.slice(0, 1));
    if (!first || (await first.holds(first.replies))) return [];
    const ran = new Set(first.counts.flatMap(({ outcomes }) => outcomes.map(siteOf)));
    const candidates = this.edits
      .filter(({ site }) => ran.has(site))
      .sort((a, b) => a.rank - b.rank);
    const mending = await this.holdingFor(wrong, candidates.slice(0, this.mostEdits));
    return this.holdingFor([...right, ...unspoilt], mending.slice(0, MOST_CONFIRMED));
  }

  /** Those of the edits with which all the samples go right. Most fail at once, so it takes ever more samples at a time. */
  async holdingFor(samples: readonly Sample[], edits: readonly Edit[]): Promise<Edit[]> {
    let left = [...edits];
    for (let first = 0; first < samples.length && left.length > 0; first = 3 * first + 1) {
      const some = await this.code.cover(samples.slice(first, 3 * first + 1));
      const trials = left.map((edit) => some.map((sample) => [sample, changeOf(edit)] as const));
      const holds = splitLike(trials, await this.code.holdsWith(trials.flat()));
      left = some.length === 0 ? [] : left.filter((_, at) => holds[at]?.every(Boolean));
    }
    return left;
  }

  close(): Promise<void> {
    return this.code.close();
  }
}
