import type { Host } from '../../hosts/protocol';
import type { Kata, Rules } from '../../katas/kata';
import type { Mistake } from '../../katas/model';
import { Tracer } from '../../katas/trace';
import { groupBy, once } from '../../support/collections';
import type { Json } from '../../support/json';
import { seededRandom } from '../../support/random';
import { probesOf } from '../probes';
import { Diagnostician } from './diagnosis';
import { covers, distinctFaults, shrink, symptomsOf, type Symptom } from './faults';
import { findingOf, type Finding } from './finding';
import { gamesOf, playGames, type Game, type Play } from './variant';

const DEFAULT_SEED = 1;
const SAMPLES_OF_A_KIND = 3;

export interface HuntResult {
  /** Shortest first. */
  readonly findings: Finding[];
  /** The `--rule` options that would explain every finding. */
  readonly houseRules: string[];
  readonly seed: number;
  readonly tried: { games: number; moves: number; planned: number };
  /** Facts that the code has no member for. */
  readonly notCompared: string[];
  /** Why some games, or all, could not be played. */
  readonly whyNotRun?: string;
}

/** Holds implementations against the reference, move by move. One hunter serves a whole class. */
export class Hunter {
  readonly diagnostician: Diagnostician;

  constructor(
    readonly kata: Kata,
    readonly rules: Rules,
    private readonly seed = DEFAULT_SEED,
  ) {
    this.diagnostician = new Diagnostician(kata, rules);
  }

  private readonly games = once(async (): Promise<Game[]> => {
    const { kata, rules } = this;
    const probes = withoutPrefixes(probesOf(kata, rules).map((probe) => probe.moves));
    const random = kata.model.randomGames?.(rules, seededRandom(this.seed)) ?? [];
    return [
      ...(await gamesOf(
        probes.sort((a, b) => a.length - b.length),
        kata,
        rules,
      )),
      ...(await gamesOf(random, kata, rules)).map((game) => ({ ...game, isRandom: true })),
    ];
  });

  async hunt(host: Host): Promise<HuntResult> {
    const { kata, rules } = this;
    const tracer = new Tracer(kata.model, host);
    const games = await this.games();
    const plays = await playGames(games, tracer);
    const symptoms = symptomsOf(plays, kata, rules);
    const { named, unexplained } = await this.name(plays, symptoms);

    const findings = named.map(([mistake, symptom]) =>
      findingOf(kata.model, symptom.play.game, { ...symptom, traits: [] }, mistake),
    );
    for (const fault of distinctFaults(unexplained)) {
      const shortest = await shrink(fault, tracer, kata, rules);
      findings.push(findingOf(kata.model, shortest.play.game, shortest));
    }
    return {
      findings: findings.sort((a, b) => a.moves.length - b.moves.length),
      houseRules: symptoms.length > 0 ? await this.diagnostician.findHouseRules(plays) : [],
      seed: this.seed,
      tried: {
        games: plays.length,
        moves: plays.reduce((sum, play) => sum + play.trace.length - 1, 0),
        planned: games.length,
      },
      notCompared: factsLacking(plays),
      whyNotRun: tracer.whyNotRun,
    };
  }

  /** The shortest symptom of each mistake that explains the evidence, and the symptoms left over. */
  private async name(
    plays: Play[],
    symptoms: Symptom[],
  ): Promise<{ named: [Mistake, Symptom][]; unexplained: Symptom[] }> {
    const kinds = groupBy(symptoms, ({ fact, traits }) => [fact, ...traits].join());
    const samples = [...kinds.values()].flatMap((kind) => spread(kind).map(({ play }) => play));
    const explanation = await this.diagnostician.findMistakes(plays, samples);
    const unexplained = symptoms.filter(({ play }) => !explanation?.explained.has(play));
    const named: [Mistake, Symptom][] = [];
    for (const mistake of explanation?.variant.mistakes ?? []) {
      for (const symptom of symptoms) {
        if (!(await this.diagnostician.culpritOf(symptom.play, [mistake]))) continue;
        named.push([mistake, symptom]);
        break;
      }
    }
    // A mistake that explains only a part of some wider fault would send its author the wrong way.
    const isPartOfWider = named.some(([, one]) =>
      unexplained.some((other) => covers(one, other) || covers(other, one)),
    );
    return isPartOfWider ? { named: [], unexplained: symptoms } : { named, unexplained };
  }
}

/** A few from the start, the middle and the end. */
function spread<T>(items: readonly T[]): T[] {
  const stride = Math.ceil(items.length / SAMPLES_OF_A_KIND);
  return items.filter((_, at) => at % stride === 0 || at === items.length - 1);
}

/** Every move is watched, so a game that another begins with need not be played. */
function withoutPrefixes(games: Json[][]): Json[][] {
  const keyed = groupBy(games, (moves) => moves.map((move) => `${JSON.stringify(move)};`).join(''));
  const keys = [...keyed.keys()].sort();
  const prefixes = new Set(keys.filter((key, at) => keys[at + 1]?.startsWith(key)));
  return [...keyed].flatMap(([key, [moves]]) => (prefixes.has(key) ? [] : [moves]));
}

function factsLacking(plays: readonly Play[]): string[] {
  const right = plays.find((play) => !play.divergence && play.trace.length > 1);
  const lacking = right?.trace.flatMap((sight, at) =>
    Object.keys(right.game.expected[at] ?? {}).filter((fact) => !(fact in sight)),
  );
  return [...new Set(lacking)];
}
