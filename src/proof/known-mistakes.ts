import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { Hunter } from '../diagnose/hunt/hunter';
import type { Recorded } from '../judge/batch/recording';
import { DoesNotRun, Variant } from '../judge/batch/variant';
import type { KnownGame } from '../judge/games/games';
import type { Judgement } from '../judge/judgement';
import type { Referee } from '../judge/referee';
import { Selection } from '../judge/selection/selection';
import type { Mistake } from '../katas/mistake';
import { CacheEntry } from '../support/cache';
import { groupBy, using } from '../support/collections';
import { mistakesCaughtBy } from './catching';

/** Where games are slow, so many failures tell a mutant from the others well enough. */
const ENOUGH_WRONG = 5;

/** The mistakes that grade scenarios. One that the kata's own suite catches only outside the tags was never asked about. */
export async function knownMistakesOf(referee: Referee, tags?: string): Promise<Mistake[]> {
  const all = await listedOrMutants(referee);
  if (tags === undefined) return all;
  const suites = [];
  for (const within of [tags, undefined]) {
    const scenarios = await new Selection([referee], {
      tags: within,
      isForOthersCode: true,
    }).bundled(referee);
    suites.push(scenarios.map(({ steps }) => referee.record(steps)));
  }
  const [inside, anywhere] = await mistakesCaughtBy(suites, all, referee);
  return all.filter((_, at) => inside?.[at]?.caught === anywhere?.[at]?.caught);
}

async function listedOrMutants(referee: Referee): Promise<Mistake[]> {
  if (referee.mistakes.length > 0) return referee.mistakes;
  const { reference } = referee.kata;
  const candidates = await reference.mutants();
  const entry = new CacheEntry<string[]>(['mutants', reference.digest()]);
  const ids = entry.read() ?? entry.keep(await distinctAmong(candidates, referee));
  const chosen = candidates.filter(({ id }) => ids.includes(id));
  const namesakes = groupBy(chosen, ({ name }) => name);
  return chosen.map((mutant) => {
    const alike: Mistake[] = namesakes.get(mutant.name) ?? [];
    return alike.length > 1
      ? { ...mutant, name: `${mutant.name} (${alike.indexOf(mutant) + 1})` }
      : mutant;
  });
}

async function distinctAmong(candidates: readonly Mistake[], referee: Referee): Promise<string[]> {
  const suite = new Selection([referee], { isForOthersCode: true })
    .of(referee.ownScenarios())
    .map(({ steps }) => referee.record(steps).recording);
  const { random: games } = await new Hunter(referee).games();
  const behaviours = await pLimit(2 * availableParallelism()).map(candidates, (mutant) =>
    using(new Variant(referee.kata, referee.rules, [mutant]), (variant) =>
      behaviourOf(variant, suite, games, referee).catch((error: unknown) => {
        if (error instanceof DoesNotRun) return undefined;
        throw error;
      }),
    ),
  );
  return candidates
    .filter((_, at) => behaviours[at] !== undefined && behaviours.indexOf(behaviours[at]) === at)
    .map(({ id }) => id);
}

/**
 * Where a mutant goes wrong. Undefined if it never does, and also if it hangs or crashes, since that
 * would depend on the machine and slow every check.
 */
async function behaviourOf(
  variant: Variant,
  suite: readonly Recorded<Judgement>[],
  games: readonly KnownGame[],
  referee: Referee,
): Promise<string | undefined> {
  const wrong: string[] = [];
  for (const [first, some] of growing(suite)) {
    const verdicts = (await variant.run(some)).map(({ verdict }) => verdict);
    if (verdicts.some((verdict) => verdict !== 'passed' && verdict !== 'failed')) return undefined;
    wrong.push(
      ...verdicts.flatMap((verdict, at) => (verdict === 'failed' ? `scenario ${first + at}` : [])),
    );
  }
  for (const [first, some] of growing(games)) {
    const divergences = (await referee.games.playOn(some, variant)).map((play) => play.divergence);
    if (divergences.some((one) => one?.actual.halt)) return undefined;
    wrong.push(
      ...divergences.flatMap((one, at) => (one ? `game ${first + at}, move ${one.at}` : [])),
    );
    if (referee.kata.gameplay.hasSlowGames && wrong.length >= ENOUGH_WRONG) break;
  }
  return wrong.length > 0 ? wrong.join() : undefined;
}

/** In ever larger parts, each with its first index, so that a hang is met among few. */
function* growing<T>(items: readonly T[]): Generator<[number, T[]]> {
  for (let first = 0; first < items.length; first = 2 * first + 2)
    yield [first, items.slice(first, 2 * first + 2)];
}
