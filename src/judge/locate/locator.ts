import { Instrumenter } from '../../hosts/coverage/instrument';
import type { Host } from '../../hosts/protocol';
import type { Rewrite } from '../../hosts/submission/prepare';
import type { SourceFile } from '../../hosts/submission/source-file';
import { once } from '../../support/collections';
import { shorten } from '../../support/text';
import { joinSpans } from './spans';
import type { Clues } from './clues';
import type { Evidence } from './evidence';
import { Inquiry } from './inquiry';
import { Instrumented } from './instrumented';
import { NOWHERE, type Pointer } from './pointer';

const MOST_PLACES = 3;
const MOST_FAULTS = 5;

/** Without a sandbox, code that names any of these is never led down a path that it would not take itself. */
const REACHES_OUT =
  /^(open|os|shutil|pathlib|subprocess|socket|sqlite3|requests|urllib|eval|exec|fs|child_process|net|https?|fetch|nio|Files?|File(Writer|OutputStream)|PrintWriter|Runtime|ProcessBuilder|sql)$/;

/** Somebody's source files, and a way to run a rewritten copy of them. */
export interface Readable {
  open(rewrite: Rewrite): Host;
  readonly adapters: readonly string[];
  /** Nobody has read a library for what it may do. */
  readonly hasLibraries: boolean;
  readonly isSandboxed: boolean;
  /** What a report calls one of its files. */
  nameOf(source: SourceFile): string;
}

export interface Located {
  readonly pointer: Pointer;
  /** The place was found for another fault, which accounts for this one too. */
  readonly isEcho: boolean;
}

/** Points at the lines of one implementation. Nothing is started until it is asked. */
export class Locator {
  private code: Instrumented | undefined;

  constructor(private readonly readable: Readable) {}

  /** The faults come in the order in which they are to be mended. */
  async locate(faults: readonly Clues[]): Promise<Located[]> {
    const inquire = async () => (await this.inquiry())?.into(faults.slice(0, MOST_FAULTS));
    // The verdicts are known by now, and whatever goes wrong with a copy must not cost them.
    const found = (faults.length > 0 && (await inquire().catch(() => undefined))) || [];
    return faults.map((_, at) => ({
      pointer: this.pointerOf(found[at]?.evidence),
      isEcho: found[at]?.isEcho ?? false,
    }));
  }

  async close(): Promise<void> {
    await this.code?.close();
  }

  private pointerOf(evidence: Evidence | undefined): Pointer {
    const blocks = joinSpans(evidence?.spans ?? []).slice(0, MOST_PLACES);
    const [first] = blocks;
    if (!first) return NOWHERE;
    const lines = first.source
      .text()
      .split('\n')
      .slice(first.from - 1, first.to);
    return {
      where: blocks.map(({ source, from, to }) => ({
        file: this.readable.nameOf(source),
        from,
        to,
      })),
      lines: lines.map((line) => shorten(line.trimEnd(), 160)),
      evidence: evidence?.why,
    };
  }

  private readonly inquiry = once(async () => {
    for (const withValues of [true, false]) {
      const instrumenter = new Instrumenter(withValues, this.readable.adapters);
      const code = (this.code = new Instrumented(this.readable.open(instrumenter.rewrite)));
      if (await code.loads()) return new Inquiry(code, instrumenter, this.mayNudge(instrumenter));
      await code.close();
    }
    return undefined;
  });

  private mayNudge({ sources, others }: Instrumenter): boolean {
    const reachesOut = (source: SourceFile) =>
      [...source.words()].some((word) => REACHES_OUT.test(word));
    const { isSandboxed, hasLibraries } = this.readable;
    return isSandboxed || !(hasLibraries || [...sources, ...others].some(reachesOut));
  }
}
