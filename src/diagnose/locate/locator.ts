import type { Host } from '../../execution/host';
import type { Readable } from '../../judge/subject/subject';
import type { SourceFile } from '../../languages/source/source-file';
import { NOWHERE, type Pointer } from '../../model/pointer';
import { once } from '../../support/collections';
import { messageOf } from '../../support/errors';
import type { Clues } from './clues';
import { EditedCopy } from './edits/edited-copy';
import type { Evidence } from './evidence';
import { Inquiry } from './inquiry';
import { Instrumenter } from './instrument';
import { Instrumented } from './instrumented';
import { pointerTo } from './pointer';
import type { Sample } from './sample';

const MOST_FAULTS = 5;

export interface Located {
  readonly pointer: Pointer;
  /** The function in which its first place lies. */
  readonly culprit?: string;
  /** The place was found for another fault, which accounts for this one too. */
  readonly isShared: boolean;
  /** For each of some other failures, whether the fault at this place brings it about. Not all evidence can tell. */
  readonly accountsFor?: (wrong: readonly Sample[]) => Promise<boolean[]>;
}

export const NOT_LOCATED: Located = { pointer: NOWHERE, isShared: false };

/** Points at the lines of one implementation. Nothing is started until it is asked. */
export class Locator {
  /** What to tell the user, once the search has broken down. */
  breakdown: string | undefined;
  private code: Instrumented | undefined;
  private strict: Host | undefined;
  private edited: Promise<EditedCopy | undefined> | undefined;
  /** Why no line can be given, where that is known. */
  private whyNowhere: string | undefined;

  constructor(private readonly readable: Readable) {}

  /** The faults come in the order in which they are to be mended. */
  async locate(faults: readonly Clues[]): Promise<Located[]> {
    const found =
      faults.length > 0
        ? await this.ask((inquiry) => inquiry.into(faults.slice(0, MOST_FAULTS)))
        : [];
    return faults.map((_, at) => {
      const { evidence, isShared = false } = found?.[at] ?? {};
      const accountsFor =
        evidence?.accountsFor &&
        (async (wrong: readonly Sample[]) =>
          (await this.ask((inquiry) => inquiry.accountsForEach(evidence, wrong))) ?? []);
      return {
        pointer: this.pointerOf(evidence),
        culprit: evidence?.spans[0]?.ownerName,
        isShared,
        accountsFor,
      };
    });
  }

  /** The verdicts are known by now, so an error of ours is reported beside them and does not cost them. */
  private async ask<T>(question: (inquiry: Inquiry) => Promise<T>): Promise<T | undefined> {
    try {
      const inquiry = await this.inquiry();
      return inquiry && (await question(inquiry));
    } catch (error) {
      this.breakdown ??= `kataref could not look for the faulty lines, through an error of its own: ${messageOf(error)}`;
      return undefined;
    }
  }

  async close(): Promise<void> {
    await Promise.all([
      this.code?.close(),
      this.strict?.close(),
      this.edited?.then(
        (copy) => copy?.close(),
        () => undefined,
      ),
    ]);
  }

  /** A copy that stops at a bad index or an unset variable, where the language has one. */
  strictHost(): Host | undefined {
    return (this.strict ??= this.readable.openStrict());
  }

  private pointerOf(evidence: Evidence | undefined): Pointer {
    if (evidence) return pointerTo(evidence, (source) => this.readable.nameOf(source));
    return this.whyNowhere === undefined ? NOWHERE : { where: [], evidence: this.whyNowhere };
  }

  private readonly inquiry = once(async () => {
    for (const detail of ['values', 'statements'] as const) {
      const instrumenter = new Instrumenter(
        detail,
        this.readable.adapters,
        this.readable.hasPrograms,
      );
      const code = (this.code = new Instrumented(
        this.readable.open(instrumenter.rewrite),
        this.readable.hasPrograms,
      ));
      const loads = await code.loads();
      const { unreadable, sources } = instrumenter;
      if (unreadable !== undefined)
        this.whyNowhere = `No line is given, since kataref's parser cannot read ${unreadable}. That need not be a fault in the code.`;
      const edited = () =>
        (this.edited ??= EditedCopy.open(
          this.readable,
          sources.map(({ file }) => file),
        ));
      if (loads)
        return new Inquiry(
          code,
          instrumenter,
          this.mayChangeValues(instrumenter),
          this.strictHost(),
          edited,
        );
      await code.close();
    }
    return undefined;
  });

  /** Without a sandbox, code that may reach outside is never led down a path that it would not take itself. */
  private mayChangeValues({ sources, others }: Instrumenter): boolean {
    const reachesOut = (source: SourceFile) =>
      [...source.words()].some((word) => source.runtime?.reachesOut.test(word));
    const { isSandboxed, hasLibraries } = this.readable;
    return isSandboxed || !(hasLibraries || [...sources, ...others].some(reachesOut));
  }
}
