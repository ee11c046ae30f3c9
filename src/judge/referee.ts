import type { Session } from '../hosts/session';
import type { Probe } from '../katas/gameplay';
import { rulesOf, type Rules } from '../katas/house-rules';
import type { Kata } from '../katas/kata';
import { mistakesUnder, type Mistake } from '../katas/mistake';
import { isHidden } from '../scenarios/hidden';
import type { Step } from '../scenarios/scenario';
import { tagFilter } from '../scenarios/tag-filter';
import { cached } from '../support/cache';
import { distinctBy, groupBy, once, remember } from '../support/collections';
import type { Json } from '../support/json';
import type { Recorded } from './batch/recording';
import { recordChecks, type StepJudgement } from './batch/scenario';
import { Variant } from './batch/variant';
import { mistakesCaughtBy, type MistakeResult } from './catching';
import { wordingsOf, type Wording, type Wordings } from './cucumber/wordings';
import { KataWorld } from './cucumber/world';
import { Games } from './hunt/games';
import { Scope } from './hunt/scope';
import { ownScenarios } from './kata-files';

/** A scenario that is ready for the batched path. */
export interface RecordedScenario {
  readonly recording: Recorded<StepJudgement>;
  readonly moves: Json[] | undefined;
  readonly names?: readonly string[];
  readonly hasPlayedOn?: boolean;
}

/** One kata under one set of house rules, with all that is worked out for it and the hosts that are open. */
export class Referee {
  /** Those that can name a fault. Mutants never do. */
  readonly mistakes: Mistake[];
  readonly reference: Variant;
  readonly games: Games;
  /** The keys of the scenarios that the reference has passed, each in a clean process. */
  readonly passedAlone = new Set<string>();
  private readonly variants = new Map<string, Variant>();

  private constructor(
    readonly kata: Kata,
    readonly rules: Rules,
    readonly wordings: Wordings,
  ) {
    this.mistakes = mistakesUnder(rules, kata.mistakes);
    this.reference = this.variant([]);
    this.games = new Games(kata, rules, wordings, this.reference);
  }

  static async of(kata: Kata, settings?: Rules): Promise<Referee> {
    return new Referee(kata, rulesOf(kata, settings), await wordingsOf(kata));
  }

  readonly ownScenarios = once(() =>
    ownScenarios(this.kata, (text) => this.wordings.of(text).length > 0),
  );

  /** Each wording, with the kata's own steps that use it: examples that are always run. */
  readonly examples = once(() => {
    const distinct = distinctBy(
      this.ownScenarios().flatMap((one) => (isHidden(one) ? [] : one.steps)),
      ({ text }) => text,
    );
    const uses = groupBy(distinct, ({ text }) => this.wordings.of(text)[0]);
    return new Map<Wording, Step[]>(
      this.wordings.all.map((wording) => [wording, uses.get(wording) ?? []]),
    );
  });

  /** Each game once. The search is slow, so it is kept between commands. */
  readonly probes = once((): Probe<Json>[] => {
    const { kata, rules } = this;
    const all = cached(['probes', kata.name, rules], () => kata.gameplay.probes?.(rules) ?? []);
    return distinctBy(all, ({ moves }) => JSON.stringify(moves));
  });

  /** Games that keep to what these tags leave of the assignment. */
  gamesWithin(tags: string | undefined): Games {
    if (tags === undefined) return this.games;
    const { kata, rules, wordings, reference } = this;
    const matches = tagFilter(tags);
    const scope = new Scope(kata.gameplay, wordings, this.ownScenarios(), (own) =>
      matches([...own, `@${kata.name}`]),
    );
    return new Games(kata, rules, wordings, reference, scope);
  }

  variant(mistakes: readonly Mistake[], rules = this.rules): Variant {
    const key = [...mistakes.map(({ id }) => id), ...Object.values(rules)].join();
    return remember(this.variants, key, () => new Variant(this.kata, rules, mistakes));
  }

  record(steps: readonly Step[]): RecordedScenario {
    let recorder: KataWorld | undefined;
    const newWorld = (session: Session): KataWorld => {
      const world = new KataWorld({ setting: { session: () => session } });
      recorder ??= world;
      return world;
    };
    const recording = recordChecks(
      newWorld,
      [...steps.map((step) => this.wordings.bind(step)), (world) => world.end()],
      steps,
    );
    const { moves, names, hasPlayedOn } = recorder?.driver(this.kata) ?? {};
    return { recording, moves, names, hasPlayedOn };
  }

  mistakesCaughtBy(
    suites: readonly (readonly Pick<RecordedScenario, 'recording'>[])[],
    mistakes: readonly Mistake[],
  ): Promise<MistakeResult[][]> {
    const recordings = suites.map((suite) => suite.map(({ recording }) => recording));
    return mistakesCaughtBy(
      recordings,
      mistakes,
      (one) => new Variant(this.kata, this.rules, [one]),
    );
  }

  async close(): Promise<void> {
    await Promise.all([...this.variants.values()].map((variant) => variant.close()));
  }
}
