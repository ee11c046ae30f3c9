import { createHash } from 'node:crypto';
import path from 'node:path';
import { setFlagsFromString } from 'node:v8';
import pLimit from 'p-limit';
import { Hunter } from '../../diagnose/hunt/hunter';
import type { Host } from '../../execution/host';
import { houseRulesFor } from '../../judge/other-rules';
import type { Referee } from '../../judge/referee';
import { Selection } from '../../judge/selection/selection';
import { readableOf } from '../../judge/subject/subject';
import type { Mistake } from '../../katas/mistake';
import { mistakesCaughtBy } from '../../proof/catching';
import { knownMistakesOf } from '../../proof/known-mistakes';
import { proveSolution } from '../../proof/solution';
import type { Hosting } from '../../submissions/open';
import { itemAt, using } from '../../support/collections';
import { InputError } from '../../support/errors';
import { packageVersion } from '../../support/package';
import {
  verdictAt,
  type Column,
  type Comparison,
  type Participant,
  type Shard,
} from './comparison';
import { digestOfCode, entrantsOf, type Entrant, type Entries } from './entrants';
import { Examiner, type Means } from './examiner';
import { Examples } from './examples';
import { expectedOf } from './expected';
import type { Catches } from './found';
import { planOf, shortestWithin, type Plan } from './plan';

/** Replaying move by move is slow, so a class shares this many moves among its implementations. */
const REPLAYED_MOVES = { inAll: 20_000, leastEach: 200 };
/** The reference's own moves are kept for the cases that are replayed, and for this many of the shortest. */
const EXPECTED_MOVES = 5_000;
const MANY_SCENARIOS = 8_000;

export interface CompareOptions extends Entries {
  readonly tags?: string;
  readonly hosting: Hosting;
  readonly hunts: boolean;
  readonly jobs: number;
  readonly shard?: Shard;
  onProgress(done: number, total: number): void;
}

export interface Compared {
  readonly comparison: Comparison;
  /** A shard has none, since it sees only a part of the class. */
  readonly catches?: Catches;
}

/** Runs every implementation against the bundled suite and everybody's scenarios. */
export async function compare(referee: Referee, options: CompareOptions): Promise<Compared> {
  const { tags, hosting, shard = null } = options;
  await proveSolution(referee);
  const hunts = options.hunts && referee.kata.gameplay.whyNoHunt === undefined;
  const games = referee.gamesWithin(tags);
  const hunter = hunts ? new Hunter(referee, games) : undefined;
  await hunter?.games();
  const mistakes = await knownMistakesOf(referee, tags);
  const entrants = await entrantsOf(
    options,
    referee,
    new Selection([referee], { tags, isForOthersCode: true }),
  );
  // V8 lets garbage grow to several times what is in use. To stop that costs time, so it is for large classes.
  if (entrants.flatMap(({ scenarios }) => scenarios).length > MANY_SCENARIOS)
    setFlagsFromString('--heap-growing-percent=25');
  const plan = await planOf(entrants, referee);
  const valid = plan.cases.filter((one) => one.valid);
  if (valid.length === 0)
    throw new InputError(
      `Nothing to run: no valid scenario ${tags === undefined ? 'is in the kata or the class' : 'matches --tags'}.`,
    );

  const [{ implementations, catches }, participants] = await Promise.all([
    examineAll(entrants, { referee, games, hunter }, plan, options),
    participantsOf(entrants, plan, mistakes, referee),
  ]);
  const agreed = plan.cases.filter(
    (one) =>
      !one.valid && implementations.some((column) => verdictAt(column, one.index) === 'passed'),
  );
  const houseRules = await houseRulesFor(agreed, referee);
  const replayed = valid.filter(({ index }) =>
    implementations.some(({ replays }) => index in replays),
  );
  const {
    kata: { name: kata },
    rules,
  } = referee;
  const inputs = [
    packageVersion(),
    kata,
    referee.kata.reference.digest(),
    rules,
    hunts,
    hosting.timeoutSeconds,
    hosting.libraries?.map((location) => path.basename(location)),
    participants,
    plan.scenarios,
  ];
  const contents = [plan.cases.map(({ steps }) => steps), digestOfCode(entrants, hosting.adapters)];
  const comparison: Comparison = {
    kata,
    rules,
    fingerprint: createHash('sha256')
      .update(JSON.stringify([inputs, contents]))
      .digest('hex'),
    shard,
    hunted: hunts,
    mistakes: mistakes.map(({ id, name, hint }) => ({ id, name, hint })),
    participants,
    scenarios: plan.scenarios,
    cases: plan.cases.map((one) => ({
      valid: one.valid,
      steps: one.steps,
      moves: one.moves,
      names: one.names,
      houseRules: houseRules.get(one),
    })),
    implementations,
    expected: await expectedOf(
      [...shortestWithin(valid, EXPECTED_MOVES), ...replayed],
      referee.kata,
      games,
    ),
  };
  return { comparison, catches };
}

async function examineAll(
  entrants: Entrant[],
  means: Means,
  plan: Plan,
  options: CompareOptions,
): Promise<{ implementations: Column[]; catches?: Catches }> {
  const { hosting, shard = { index: 1, count: 1 } } = options;
  const subjects = entrants.flatMap(({ name, implementation }) =>
    implementation ? { name, implementation } : [],
  );
  const ours = subjects.filter((_, at) => at % shard.count === shard.index - 1);
  const replayedMoves = Math.max(REPLAYED_MOVES.leastEach, REPLAYED_MOVES.inAll / subjects.length);
  const examples = new Examples(means.referee);
  const examiner = new Examiner(means, plan, examples, replayedMoves);
  // A server may have room for only one game, so two names for it must not play at once.
  const addresses = ours.flatMap(({ implementation }) => implementation.address ?? []);
  const limit = pLimit(new Set(addresses).size < addresses.length ? 1 : options.jobs);

  const withHostOf = <T>(
    { name, implementation }: (typeof ours)[number],
    work: (host: Host) => Promise<T>,
  ) =>
    using(implementation.open(hosting), async (host) => {
      const result = await work(host);
      if (host.machineFault === undefined) return result;
      limit.clearQueue();
      throw new InputError(
        `${host.machineFault}\nThis came up with ${name}'s code. No report is written.`,
      );
    });
  const hasExamples = options.hunts && !options.shard;

  let done = 0;
  options.onProgress(done, ours.length);
  const implementations = await limit.map(ours, (subject) =>
    withHostOf(subject, async (host) => {
      const { name, implementation } = subject;
      const readable = options.hunts ? readableOf(implementation, hosting) : undefined;
      const column = await examiner.examine(name, host, readable);
      // This saves starting the code again. A server waits, since an example could stop it before another name for it is marked.
      if (hasExamples && hasShownFault(column) && implementation.address === undefined)
        await examples.tryOn(name, host);
      options.onProgress(++done, ours.length);
      return column;
    }),
  );
  if (!hasExamples) return { implementations };
  const behind = ours.filter(
    ({ name }, at) => hasShownFault(itemAt(implementations, at)) && !examples.areAllTriedBy(name),
  );
  await limit.map(behind, (one) => withHostOf(one, (host) => examples.tryOn(one.name, host)));
  return { implementations, catches: await examples.catches() };
}

/** Code that has come through the whole hunt is most unlikely to fail an example, so it is not given any. */
function hasShownFault({ findings, failures }: Column): boolean {
  return findings.length + Object.keys(failures).length > 0;
}

async function participantsOf(
  entrants: Entrant[],
  plan: Plan,
  mistakes: readonly Mistake[],
  referee: Referee,
): Promise<Participant[]> {
  const results = await mistakesCaughtBy(
    entrants.map(({ name }) => plan.suites.get(name) ?? []),
    mistakes,
    referee,
  );
  return entrants.map(({ name, id, isLate, gradebook, isStudent, implementation, notes }, at) => {
    const caught = itemAt(results, at).filter((mistake) => mistake.caught);
    return {
      ...{ name, id, isLate, gradebook, isStudent, hasCode: implementation !== undefined, notes },
      caught: caught.map((mistake) => mistake.id),
      caughtBy: caught.map(({ by = 0 }) => itemAt(plan.suites.get(name) ?? [], by).index),
    };
  });
}
