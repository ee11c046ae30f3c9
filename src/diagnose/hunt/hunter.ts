import type { Host } from '../../execution/host';
import { confirmed } from '../../judge/batch/alone';
import { Variant } from '../../judge/batch/variant';
import type { Games, KnownGame, Play } from '../../judge/games/games';
import type { Referee } from '../../judge/referee';
import type { Tried } from '../../katas/gameplay';
import type { ModelSolution } from '../../katas/kata';
import type { Mistake } from '../../katas/mistake';
import { pointAlike, type Place } from '../../model/pointer';
import { writeSteps } from '../../scenarios/write-gherkin';
import { CacheEntry } from '../../support/cache';
import { groupBy, once, range, spread, using } from '../../support/collections';
import { InputError } from '../../support/errors';
import type { Json } from '../../support/json';
import { seededRandom } from '../../support/random';
import { indent } from '../../support/text';
import type { Locator } from '../locate/locator';
import type { Sample } from '../locate/sample';
import { Explainer, type HuntedFault } from './explainer';
import { symptomsOf } from './faults';
import { findingOf } from './finding';
import { Explorer } from './search/explorer';
import { SolutionCopy } from './search/solution-copy';
import { shrink } from './shrink';

const DEFAULT_SEED = 1;
/** For the solution's second process. The first has 0. */
const OTHER_SEED = 1;
/** Each hang or crash takes a while, and this many show the cause. */
export const MOST_HALTS = 12;

const FRESH_SEEDS = 2;

/** A strict build takes several times as long to start. */
const STRICT_GAMES = 50;

export const ANSWERS_DIFFERENTLY =
  'The solution answers differently twice, so it cannot judge. Look for random numbers, the clock, the order of a set, or anything that one scenario leaves behind for the next. Where several answers are right, judge them with a check';

/** What a hunt has to say besides its faults. */
export interface HuntSummary {
  /** The `--rule` options that would explain every finding. */
  readonly houseRules: string[];
  readonly seed: number;
  readonly tried: { games: number; moves: number; planned: number };
  /** Observables that the code has no member for. */
  readonly notCompared: string[];
  /** Wordings with a value that has no range. */
  readonly leftOut: readonly string[];
  /** Why some games, or all, could not be played. */
  readonly whyNotRun?: string;
}

export interface Hunt {
  /** Shortest first. */
  readonly faults: HuntedFault[];
  readonly summary: HuntSummary;
  /** Games that the code gets right, which a fix must not spoil. */
  readonly right: () => Sample[];
}

/** Holds implementations against the reference, move by move. One hunter serves a whole class. */
export class Hunter {
  private readonly explorer: Explorer | undefined;

  constructor(
    private readonly referee: Referee,
    private readonly source = referee.games,
    private readonly seed = DEFAULT_SEED,
  ) {
    const { kata } = referee;
    const [{ exploring }, { unproved }] = [kata.gameplay, kata.reference];
    this.explorer = exploring && unproved && new Explorer(kata, exploring, unproved);
  }

  /** Throws where the kata cannot be hunted in fairly. */
  readonly games = once(async () => {
    const { kata, probes } = this.referee;
    const short = withoutPrefixes(probes().map((probe) => probe.moves)).sort(
      (a, b) => a.length - b.length,
    );
    await kata.gameplay.prepare?.();
    const planned = await using(this.explorer, async (explorer) => [
      ...(await this.randomGames(this.seed)),
      ...this.fairAmong((await explorer?.searched())?.found),
    ]);
    const tried: Tried<Json>[][] = [];
    const random = await this.source.of(planned, (some) => tried.push(some));
    if (tried.flat().length > 0) kata.gameplay.review(tried.flat());
    if (kata.reference.unproved) await this.refuseChance(random, kata.reference.unproved);
    return { probes: await this.source.of(short), random };
  });

  /** Games that the hunt does not play, on which a description of a fault can be tried. */
  private readonly freshGames = once(() =>
    using(this.explorer, async () => {
      const games: Json[][] = [];
      for (const offset of range(1, FRESH_SEEDS))
        games.push(...(await this.randomGames(this.seed + 1000 * offset)));
      return games;
    }),
  );

  private async randomGames(seed: number): Promise<Json[][]> {
    const { kata, rules } = this.referee;
    return [
      ...this.fairAmong(await this.explorer?.randomGames(seed)),
      ...(kata.gameplay.randomGames?.(rules, seededRandom(seed)) ?? []),
    ];
  }

  private fairAmong(games: readonly Json[][] = []): Json[][] {
    return games.filter((moves) => this.referee.kata.gameplay.isFair?.(moves) ?? true);
  }

  /** A scenario's moves, with all that can be read after each. */
  async withReadings(moves: Json[]): Promise<Json[]> {
    return (await this.explorer?.withReadings(moves)) ?? moves;
  }

  /** The lines of the solution that no game of the hunt runs. */
  async unreached(): Promise<Place[]> {
    const { reference, answer } = this.referee.kata;
    const { random } = await this.games();
    if (!reference.unproved || random.length === 0) return [];
    const entry = new CacheEntry<Place[]>(['unreached', reference.digest(), this.seed]);
    const [isProgram, solution] = [answer !== undefined, reference.unproved];
    const scripts = random.map(({ recording }) => recording.conversation.scripts);
    return (
      entry.read() ??
      entry.keep(
        await using(await SolutionCopy.open(solution, isProgram), (copy) =>
          copy.unreachedIn(scripts, isProgram),
        ),
      )
    );
  }

  async hunt(host: Host, locator?: Locator): Promise<Hunt> {
    const { games, kata } = this.referee;
    const { probes, random } = await this.games();
    const all = await confirmed(
      host,
      () => games.play([...probes, ...random], host, MOST_HALTS),
      wrongAmong,
      async ({ game }, clean) => !(await games.play([game], clean))[0]?.divergence,
    );
    const plays = all.filter(
      ({ trace, whyNotRun }) =>
        trace.length > Number(whyNotRun !== undefined && kata.gameplay.opening === undefined),
    );
    const explainer = new Explainer(this.referee, this.source, plays, host, this.freshGames);
    const faults = await explainer.findings(({ game }) => probes.includes(game), locator);
    for (const fault of await this.forgivenFaults(plays, locator))
      if (!faults.some(({ finding }) => pointAlike(finding, fault.finding))) faults.push(fault);
    const summary = {
      houseRules: await explainer.houseRules(),
      seed: this.seed,
      tried: {
        games: plays.length,
        moves: plays.reduce((sum, play) => sum + play.trace.length - 1, 0),
        planned: all.length,
      },
      notCompared: observablesLacking(plays),
      leftOut: kata.gameplay.leftOut,
      whyNotRun: all.find(({ whyNotRun }) => whyNotRun)?.whyNotRun,
    };
    return { faults, summary, right: explainer.right };
  }

  /** What marks forgive, such as a bad index that happens to do no harm. Only a strict build shows that. */
  private async forgivenFaults(plays: readonly Play[], locator?: Locator): Promise<HuntedFault[]> {
    const strict = locator?.strictHost();
    if (!strict) return [];
    const games = plays.flatMap(({ game, divergence }) => (divergence?.actual.halt ? [] : game));
    const all = await this.referee.games.play(spread(games, STRICT_GAMES), strict, MOST_HALTS);
    const telling = all.filter(
      ({ divergence }) => !divergence || divergence.actual.thrown?.isForgiven,
    );
    return new Explainer(this.referee, this.source, telling, strict, this.freshGames).findings(
      () => false,
      locator,
    );
  }

  /** A short scenario that fails on a host with this mistake, if the hunt has one. */
  async scenarioAgainst(host: Host, mistake: Mistake): Promise<string | undefined> {
    const { games, kata } = this.referee;
    const [symptom] = symptomsOf(await games.play((await this.games()).random, host));
    if (!symptom) return undefined;
    const short = await shrink({ symptoms: [symptom] }, kata.gameplay, (simpler) =>
      this.source.playMoves(simpler, host),
    );
    return findingOf(kata.gameplay, short, { mistake }).scenario;
  }

  /** Right code would be accused wherever a second process of the solution differs from the first. */
  private async refuseChance(all: readonly KnownGame[], { folder }: ModelSolution): Promise<void> {
    const { kata, rules, games } = this.referee;
    const [symptom] = symptomsOf(
      await using(new Variant(kata, rules, [], OTHER_SEED), (again) =>
        games.playOn(all.toReversed(), again),
      ),
    );
    if (!symptom) return;
    const { gherkin, difference } = findingOf(kata.gameplay, symptom);
    throw new InputError(
      `${folder}: ${ANSWERS_DIFFERENTLY}.\n\n${indent(`${writeSteps(gherkin.steps)}\n\n${difference}`)}`,
    );
  }
}

/** Undefined where there is no solution, or its ranges allow no fair hunt. */
export async function fairHunter(referee: Referee, games: Games): Promise<Hunter | undefined> {
  const hunter = new Hunter(referee, games);
  try {
    await hunter.games();
    return hunter;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A hang takes long to see again, so one is enough, and only where nothing else is wrong. */
function wrongAmong(plays: readonly Play[]): Play[] {
  const wrong = plays.filter(({ divergence }) => divergence);
  const answered = wrong.filter(({ trace }) => !trace.some(({ halt }) => halt));
  return answered.length > 0 ? answered : wrong.slice(0, 1);
}

/** Every move is watched, so a game that another begins with need not be played. */
function withoutPrefixes(games: Json[][]): Json[][] {
  const keyed = groupBy(games, (moves) => moves.map((move) => `${JSON.stringify(move)};`).join(''));
  const keys = [...keyed.keys()].sort();
  const prefixes = new Set(keys.filter((key, at) => keys[at + 1]?.startsWith(key)));
  return [...keyed].flatMap(([key, [moves]]) => (prefixes.has(key) ? [] : [moves]));
}

function observablesLacking(plays: readonly Play[]): string[] {
  const right = plays.find((play) => !play.divergence && play.trace.length > 1);
  const lacking = right?.trace.flatMap(({ observed }, at) =>
    Object.keys(right.game.expected[at] ?? {}).filter((name) => !(name in observed)),
  );
  return [...new Set(lacking)];
}
