import type { Host } from '../../hosts/protocol';
import type { Tried } from '../../katas/gameplay';
import type { Mistake } from '../../katas/mistake';
import { writeSteps } from '../../scenarios/write-gherkin';
import { groupBy, once, using } from '../../support/collections';
import { InputError } from '../../support/errors';
import type { Json } from '../../support/json';
import { seededRandom } from '../../support/random';
import { indent } from '../../support/text';
import { Variant } from '../batch/variant';
import type { Referee } from '../referee';
import { Diagnostician } from './diagnosis';
import { covers, distinctFaults, symptomsOf, type Symptom } from './faults';
import { findingOf, type Finding } from './finding';
import type { Play } from './games';
import { shrink } from './shrink';
import type { Game } from './trace';

const DEFAULT_SEED = 1;
const SAMPLES_OF_A_KIND = 3;

export const ANSWERS_DIFFERENTLY =
  'The solution answers differently twice, so it cannot judge. Rid it of chance, clocks, and the order of sets';

export interface HuntResult {
  /** Shortest first. */
  readonly findings: Finding[];
  /** The `--rule` options that would explain every finding. */
  readonly houseRules: string[];
  readonly seed: number;
  readonly tried: { games: number; moves: number; planned: number };
  /** Observables that the code has no member for. */
  readonly notCompared: string[];
  /** Wordings with a value that has no range. */
  readonly leftOut?: readonly string[];
  /** Why some games, or all, could not be played. */
  readonly whyNotRun?: string;
}

/** Holds implementations against the reference, move by move. One hunter serves a whole class. */
export class Hunter {
  readonly diagnostician: Diagnostician;

  constructor(
    private readonly referee: Referee,
    private readonly source = referee.games,
    private readonly seed = DEFAULT_SEED,
  ) {
    this.diagnostician = new Diagnostician(referee);
  }

  /** Throws where the kata cannot be hunted in fairly. */
  readonly games = once(async () => {
    const { kata, rules, probes } = this.referee;
    const short = withoutPrefixes(probes().map((probe) => probe.moves)).sort(
      (a, b) => a.length - b.length,
    );
    const planned = kata.gameplay.randomGames?.(rules, seededRandom(this.seed)) ?? [];
    const tried: Tried<Json>[][] = [];
    const random = await this.source.of(planned, (some) => tried.push(some));
    if (tried.flat().length > 0) kata.gameplay.asSteps?.review(tried.flat());
    if (kata.solution) await this.refuseChance(random);
    return { probes: await this.source.of(short), random };
  });

  async hunt(host: Host): Promise<HuntResult> {
    const {
      games,
      kata: { gameplay },
    } = this.referee;
    const { probes, random } = await this.games();
    const all = await games.play([...probes, ...random], host);
    const plays = all.filter(({ trace }) => trace.length > 0);
    const symptoms = symptomsOf(plays);
    const { named, unexplained } = await this.name(plays, symptoms);

    // Probes are short already.
    const shortest = (symptom: Symptom): Promise<Symptom> =>
      probes.includes(symptom.play.game) ? Promise.resolve(symptom) : this.shrink(symptom, host);
    const findings: Finding[] = [];
    for (const [mistake, symptom] of named) {
      const short = await shortest(symptom);
      const [play] = await this.diagnostician.reproducedBy(this.referee.variant([mistake]), [
        short.play,
      ]);
      const told = play ? short : symptom;
      findings.push(findingOf(gameplay, told.play.game, { ...told, traits: [] }, mistake));
    }
    for (const fault of distinctFaults(unexplained)) {
      const short = await shortest(fault);
      findings.push(findingOf(gameplay, short.play.game, short));
    }
    return {
      findings: findings.sort((a, b) => a.moves.length - b.moves.length),
      houseRules: symptoms.length > 0 ? await this.diagnostician.findHouseRules(plays) : [],
      seed: this.seed,
      tried: {
        games: plays.length,
        moves: plays.reduce((sum, play) => sum + play.trace.length - 1, 0),
        planned: all.length,
      },
      notCompared: observablesLacking(plays),
      leftOut: gameplay.asSteps?.leftOut,
      whyNotRun: all.find(({ whyNotRun }) => whyNotRun)?.whyNotRun,
    };
  }

  /** A short scenario that fails on a host with this mistake, if the hunt has one. */
  async scenarioAgainst(host: Host, mistake: Mistake): Promise<string | undefined> {
    const { games, kata } = this.referee;
    const [symptom] = symptomsOf(await games.play((await this.games()).random, host));
    const short = symptom && (await this.shrink(symptom, host));
    return short && findingOf(kata.gameplay, short.play.game, short, mistake).scenario;
  }

  private shrink(symptom: Symptom, host: Host): Promise<Symptom> {
    const { games, kata } = this.referee;
    return shrink(symptom, kata.gameplay, async (simpler) =>
      games.play(await this.source.of(simpler), host),
    );
  }

  /** Right code would be accused wherever a second process of the solution differs from the first. */
  private async refuseChance(all: readonly Game[]): Promise<void> {
    const { kata, rules, games } = this.referee;
    const [symptom] = symptomsOf(
      await using(new Variant(kata, rules), (again) => games.playOn(all, again)),
    );
    if (!symptom) return;
    const { gherkin, difference } = findingOf(kata.gameplay, symptom.play.game, symptom);
    throw new InputError(
      `${kata.solution?.folder}: ${ANSWERS_DIFFERENTLY}.\n\n${indent(`${writeSteps(gherkin.steps)}\n\n${difference}`)}`,
    );
  }

  /** The shortest symptom of each mistake that explains the evidence, and the symptoms left over. */
  private async name(
    plays: Play[],
    symptoms: Symptom[],
  ): Promise<{ named: [Mistake, Symptom][]; unexplained: Symptom[] }> {
    const kinds = groupBy(symptoms, ({ observable, traits }) => [observable, ...traits].join());
    const samples = [...kinds.values()].flatMap((kind) => spread(kind).map(({ play }) => play));
    const explanation = await this.diagnostician.findMistakes(plays, samples);
    const unexplained = symptoms.filter(({ play }) => !explanation?.explained.has(play));
    const named: [Mistake, Symptom][] = [];
    for (const mistake of explanation?.variant.mistakes ?? []) {
      const [play] = await this.diagnostician.reproducedBy(
        this.referee.variant([mistake]),
        symptoms.map((one) => one.play),
      );
      const symptom = symptoms.find((one) => one.play === play);
      if (symptom) named.push([mistake, symptom]);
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

function observablesLacking(plays: readonly Play[]): string[] {
  const right = plays.find((play) => !play.divergence && play.trace.length > 1);
  const lacking = right?.trace.flatMap((seen, at) =>
    Object.keys(right.game.expected[at] ?? {}).filter((name) => !(name in seen)),
  );
  return [...new Set(lacking)];
}
