import type { RawRun } from './runner';

const HANGS_BORNE = 2;
/** A program that has hung is still given this many times its own slowest good run, and this share of the deadline. */
const MARGIN = 10;
const LEAST_SHARE = 0.1;

/** Makes hangs cheap in runs that give no marks. A marked run always has its whole deadline. */
export class Deadlines {
  private hangs = 0;
  private slowestSeconds = 0;

  constructor(private readonly wholeSeconds: number) {}

  async keep(mayBeCutShort: boolean, run: (seconds: number) => Promise<RawRun>): Promise<RawRun> {
    const cut = Math.max(this.wholeSeconds * LEAST_SHARE, MARGIN * this.slowestSeconds);
    const isCut = mayBeCutShort && this.hangs >= HANGS_BORNE;
    const began = performance.now();
    const raw = await run(isCut ? Math.min(cut, this.wholeSeconds) : this.wholeSeconds);
    if (raw.isLate) this.hangs++;
    else this.slowestSeconds = Math.max(this.slowestSeconds, (performance.now() - began) / 1000);
    return raw;
  }
}
