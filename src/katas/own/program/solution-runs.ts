import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import pLimit from 'p-limit';
import { z } from 'zod';
import type { Host } from '../../../execution/host';
import { isLoss, type Script } from '../../../execution/protocol';
import type { Transcript } from '../../../model/run';
import { itemAt, remember } from '../../../support/collections';
import { FatalError, InputError } from '../../../support/errors';
import { readText } from '../../../support/files';
import { parseJson } from '../../../support/json';

/** In a handout, it stands in for the solution. */
export const SOLUTION_RUNS_FILE = 'solution-runs.json';

const STORED = z.object({
  formatVersion: z.literal(1),
  runs: z.record(z.string(), z.object({ parts: z.array(z.string()), hasExited: z.boolean() })),
});

/** Handouts hold these keys, so what goes into one must never change. */
function keyOf(history: Script): string {
  const plain = history.map((one) =>
    one[0] === 'run' ? [one[1].program, one[1].args, one[1].lines] : one,
  );
  return createHash('sha256').update(JSON.stringify(plain)).digest('hex');
}

/**
 * How the solution plays each run, which tells its prompts and when it answers. A run is known by its
 * history: the files and the runs of its scenario, up to itself.
 */
export class SolutionRuns {
  private readonly known = new Map<string, Transcript | null>();
  private readonly asked = new Map<string, Promise<unknown>>();
  private readonly inTurn = pLimit(1);
  private host: Host | undefined;

  constructor(private readonly open?: () => Host) {}

  /** Those that a handout holds. */
  static storedAt(location: string): SolutionRuns {
    const runs = new SolutionRuns();
    if (!existsSync(location)) return runs;
    const { data } = STORED.safeParse(parseJson(readText(location)));
    if (!data)
      throw new InputError(
        `${location}: This file has been changed. Get it from the handout again.`,
      );
    for (const [key, { parts, hasExited }] of Object.entries(data.runs)) {
      const ending = hasExited
        ? ({ kind: 'exit', code: 0 } as const)
        : ({ kind: 'readsOn' } as const);
      runs.known.set(key, { parts, errors: '', ending, reading: 'byLine' });
    }
    return runs;
  }

  /** For a handout. It leaves out the error output and any crash, which could quote the solution. */
  async stored(histories: readonly Script[]): Promise<string> {
    const runs: z.infer<typeof STORED>['runs'] = {};
    for (const history of histories) {
      const found = await this.of(history);
      if (found)
        runs[keyOf(history)] = { parts: [...found.parts], hasExited: found.ending.kind === 'exit' };
    }
    return `${JSON.stringify({ formatVersion: 1, runs }, null, 2)}\n`;
  }

  keep(history: Script, transcript: Transcript): void {
    this.known.set(keyOf(history), transcript);
  }

  /** Undefined where it is not known yet, or is outside the assignment. */
  alreadyOf(history: Script): Transcript | undefined {
    return this.known.get(keyOf(history)) ?? undefined;
  }

  async of(history: Script): Promise<Transcript | undefined> {
    const key = keyOf(history);
    if (!this.known.has(key)) await remember(this.asked, key, () => this.play(history));
    return this.known.get(key) ?? undefined;
  }

  /** Gives why there is no transcript, if there is none. */
  play(history: Script): Promise<string | undefined> {
    return this.inTurn(async () => {
      const host = (this.host ??= this.open?.());
      if (!host) return 'There is no solution here to ask.';
      const reply = itemAt(await host.send([{ fresh: true, script: history }]), 0);
      if (host.machineFault !== undefined) throw new FatalError(host.machineFault);
      const result = isLoss(reply) ? undefined : reply.at(-1);
      this.known.set(
        keyOf(history),
        result && 'value' in result ? (result.value as unknown as Transcript) : null,
      );
      return isLoss(reply) ? reply.message : undefined;
    });
  }

  close(): Promise<void> {
    return this.inTurn(async () => {
      await this.host?.close();
      this.host = undefined;
    });
  }
}
