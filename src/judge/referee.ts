import type { Probe } from '../katas/gameplay';
import { rulesOf, type Rules } from '../katas/house-rules';
import type { Kata } from '../katas/kata';
import { mistakesUnder, type Mistake } from '../katas/mistake';
import type { Scenario } from '../model/scenario';
import { tagFilter } from '../scenarios/tag-filter';
import { cached } from '../support/cache';
import { distinctBy, once, remember } from '../support/collections';
import type { Json } from '../support/json';
import { safely } from '../support/safely';
import { Variant } from './batch/variant';
import { wordingsOf, type Wordings } from './cucumber/wordings';
import { Games } from './games/games';
import { Scope } from './games/scope';
import { REFERENCE_ONLY_TAG } from './selection/lint';
import { Vocabulary } from './vocabulary';

/** One kata under one set of house rules, with its reference and the variants of that which are open. */
export class Referee extends Vocabulary {
  /** Those that can name a fault. Mutants never do. */
  readonly mistakes: Mistake[];
  readonly reference: Variant;
  readonly games: Games;
  /** The keys of the scenarios that the reference has passed, each in a clean process. */
  readonly passedAlone = new Set<string>();
  private readonly variants = new Map<string, Variant>();

  private constructor(
    kata: Kata,
    readonly rules: Rules,
    wordings: Wordings,
  ) {
    super(kata, wordings);
    this.mistakes = mistakesUnder(rules, kata.mistakes);
    this.reference = this.variant([]);
    this.games = new Games(kata, rules, wordings, this.reference);
  }

  static async of(kata: Kata, settings?: Rules): Promise<Referee> {
    const referee = new Referee(kata, rulesOf(kata, settings), await wordingsOf(kata));
    if (kata.answer) referee.own = await referee.answered(referee.ownScenarios());
    kata.gameplay.learnFrom?.(
      referee
        .ownScenarios()
        .filter(({ tags }) => !tags.includes(REFERENCE_ONLY_TAG))
        .map((scenario) => {
          const { driver, moves } = safely(() => referee.record(scenario.steps)) ?? {};
          return { scenario, driver, moves };
        }),
    );
    return referee;
  }

  /** An instructor's scenarios, in which each lone .in file has got its answer from the reference. */
  async answered(scenarios: readonly Scenario[]): Promise<Scenario[]> {
    const { kata } = this;
    try {
      return await Promise.all(scenarios.map(async (one) => (await kata.answer?.(one)) ?? one));
    } finally {
      await kata.close?.();
    }
  }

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

  async close(): Promise<void> {
    await Promise.all([...this.variants.values()].map((variant) => variant.close()));
    await this.kata.close?.();
  }
}
