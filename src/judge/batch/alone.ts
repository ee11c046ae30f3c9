import { alone, type Host } from '../../execution/host';
import { itemAt, spread } from '../../support/collections';
import { runBatch, type Recorded } from './recording';
import type { StepJudgement } from './scenario';

/** In right code every failure is another scenario's doing, so a few are enough to show that. */
const FAILURES_CONFIRMED = 3;

export function runAlone<T>(recordings: readonly Recorded<T>[], host: Host): Promise<T[]> {
  return runBatch(recordings, alone(host));
}

/**
 * Scenarios that give no marks share a process, which is much quicker, and one may leave a trace for the
 * next. So some that failed are tried again alone. If any then holds, all is done again, and alone.
 */
export async function confirmed<T>(
  host: Host,
  run: () => Promise<T[]>,
  failuresAmong: (results: T[]) => T[],
  holdsAlone: (failure: T, host: Host) => Promise<boolean>,
): Promise<T[]> {
  const results = await run();
  const { isolation } = host;
  for (const failure of isolation ? spread(failuresAmong(results), FAILURES_CONFIRMED) : []) {
    if (!(await holdsAlone(failure, alone(host)))) continue;
    isolation?.enforce();
    return run();
  }
  return results;
}

/** Runs scenarios that give no marks. */
export async function runUnmarked(
  recordings: readonly Recorded<StepJudgement>[],
  host: Host,
): Promise<StepJudgement[]> {
  const judged = await confirmed(
    host,
    async () => [...(await runBatch(recordings, host)).entries()],
    (all) => all.filter(([, { verdict }]) => verdict === 'failed' || verdict === 'invalid'),
    async ([at], clean) =>
      (await runBatch([itemAt(recordings, at)], clean))[0]?.verdict === 'passed',
  );
  return judged.map(([, judgement]) => judgement);
}
