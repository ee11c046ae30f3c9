import { createHash } from 'node:crypto';
import pLimit from 'p-limit';
import { mistakesUnder } from '../../katas/house-rules';
import type { Kata, Rules } from '../../katas/kata';
import { InputError } from '../../support/errors';
import { packageVersion } from '../../support/package';
import { mistakesCaughtBy } from '../catching';
import { loadGlue } from '../glue';
import { Hunter } from '../hunt/hunter';
import { openSubject, using, type Hosting } from '../implementation';
import { Selection } from '../suite';
import { Vet } from '../vet';
import {
  verdictAt,
  type Column,
  type Comparison,
  type Participant,
  type Shard,
} from './comparison';
import { digestOfCode, entrantsOf, type Entrant, type Entries } from './entrants';
import { Examiner } from './examiner';
import { houseRulesFor, planOf, type Plan } from './plan';

/** Replaying move by move is slow, so a class shares this many moves among its implementations. */
const REPLAYED_MOVES = { inAll: 20_000, leastEach: 200 };

export interface CompareOptions extends Entries {
  readonly kata: Kata;
  readonly rules: Rules;
  readonly tags?: string;
  readonly hosting: Hosting;
  readonly hunts: boolean;
  readonly jobs: number;
  readonly shard?: Shard;
  onProgress(done: number, total: number): void;
}

/** Runs every implementation against the bundled suite and everybody's scenarios. */
export async function compare(options: CompareOptions): Promise<Comparison> {
  const { kata, rules, tags, hosting, hunts, shard } = options;
  const selection = new Selection(new Vet(await loadGlue(), [kata], true), {
    tags,
    isForOthersCode: true,
  });
  const entrants = await entrantsOf(options, kata, rules, selection);
  const plan = await planOf(entrants, kata, rules);
  if (!plan.cases.some(({ valid }) => valid))
    throw new InputError('Nothing to run: no valid scenario matches --tags.');

  const [implementations, participants] = await Promise.all([
    examineAll(entrants, plan, options),
    participantsOf(entrants, plan, options),
  ]);
  const agreed = plan.cases.filter(
    ({ valid, index }) =>
      !valid && implementations.some((column) => verdictAt(column, index) === 'passed'),
  );
  const houseRules = await houseRulesFor(agreed, kata, rules);
  const cases = plan.cases.map((one) => ({
    valid: one.valid,
    steps: one.steps,
    moves: one.moves,
    houseRules: houseRules.get(one),
  }));
  const inputs = [
    packageVersion(),
    kata.name,
    rules,
    hunts,
    hosting.timeoutSeconds,
    participants,
    plan.scenarios,
    cases.map(({ steps }) => steps),
    digestOfCode(entrants, hosting.adapters),
  ];
  return {
    kata: kata.name,
    rules,
    fingerprint: createHash('sha256').update(JSON.stringify(inputs)).digest('hex'),
    shard: shard ?? null,
    hunted: hunts,
    mistakes: mistakesUnder(kata, rules).map(({ id, name, hint }) => ({ id, name, hint })),
    participants,
    scenarios: plan.scenarios,
    cases,
    implementations,
  };
}

async function examineAll(
  entrants: Entrant[],
  plan: Plan,
  options: CompareOptions,
): Promise<Column[]> {
  const { kata, rules, hosting, shard = { index: 1, count: 1 } } = options;
  const subjects = entrants.flatMap(({ name, implementation }) =>
    implementation ? [{ name, implementation, hosting }] : [],
  );
  const ours = subjects.filter((_, at) => at % shard.count === shard.index - 1);
  const replayedMoves = Math.max(REPLAYED_MOVES.leastEach, REPLAYED_MOVES.inAll / subjects.length);
  const examiner = new Examiner(
    kata,
    rules,
    plan,
    replayedMoves,
    options.hunts ? new Hunter(kata, rules) : undefined,
  );
  // A server may have room for only one game, so two names for it must not play at once.
  const servers = ours.flatMap(({ implementation }) =>
    'url' in implementation ? new URL(implementation.url).host : [],
  );
  const limit = pLimit(new Set(servers).size < servers.length ? 1 : options.jobs);

  let done = 0;
  options.onProgress(done, ours.length);
  return limit.map(ours, async (subject) => {
    const host = openSubject(kata, subject);
    const column = await using(host, () => examiner.examine(subject.name, host));
    if (host.machineFault !== undefined) {
      limit.clearQueue();
      throw new InputError(
        `${host.machineFault}\nThis came up with ${subject.name}'s code. No report is written.`,
      );
    }
    options.onProgress(++done, ours.length);
    return column;
  });
}

async function participantsOf(
  entrants: Entrant[],
  plan: Plan,
  { kata, rules }: CompareOptions,
): Promise<Participant[]> {
  const participants: Participant[] = [];
  for (const { name, isStudent, implementation, notes } of entrants) {
    const trials = (plan.suites.get(name) ?? []).map(({ trial }) => trial);
    const caught = (await mistakesCaughtBy(trials, kata, rules))
      .filter((mistake) => mistake.caught)
      .map(({ id }) => id);
    participants.push({ name, isStudent, hasCode: implementation !== undefined, notes, caught });
    // Lets the processes be fed meanwhile.
    await new Promise(setImmediate);
  }
  return participants;
}
