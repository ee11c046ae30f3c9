import parseTags from '@cucumber/tag-expressions';
import { ruleOptions, rulesOf } from '../katas/house-rules';
import type { Kata, Rules } from '../katas/kata';
import { findSources, loadScenarios, type Reading } from '../scenarios/load';
import type { LineFormat, Scenario } from '../scenarios/scenario';
import { InputError, messageOf } from '../support/errors';
import { bundledScenarios } from './bundled';
import { probeScenarios } from './probes';
import { screen } from './screen';
import { REFERENCE_ONLY, type Vet } from './vet';

/** How many scenarios were left out, by the reason. */
export type SetAside = Record<string, number>;

export interface SelectionOptions {
  readonly tags?: string;
  readonly isForOthersCode: boolean;
}

/** Picks the scenarios that a command runs, and counts those that it sets aside. */
export class Selection {
  readonly setAside: SetAside = {};
  private readonly matchesTags: (tags: string[]) => boolean;

  constructor(
    private readonly vet: Vet,
    private readonly options: SelectionOptions,
  ) {
    this.matchesTags = tagFilter(options.tags);
  }

  readingOf(lines: LineFormat | undefined): Reading {
    return { lines, isStep: (text) => this.vet.isStep(text) };
  }

  at(paths: readonly string[], lines: LineFormat | undefined): Scenario[] {
    return this.of(loadScenarios(findSources(paths), this.readingOf(lines)));
  }

  /** The scenarios to run, vetted. One that could not be read has no tags, and is always kept. */
  of(scenarios: readonly Scenario[]): Scenario[] {
    const isWanted = (scenario: Scenario): boolean => {
      const kata = this.vet.kataOf(scenario);
      const isUnread = scenario.steps.length === 0 && scenario.tags.length === 0;
      return isUnread || this.matchesTags([...scenario.tags, ...(kata ? [`@${kata.name}`] : [])]);
    };
    const isFair = ({ tags }: Scenario): boolean =>
      !this.options.isForOthersCode || !tags.includes(REFERENCE_ONLY);
    const wanted = scenarios.filter(isWanted);
    return this.keep(wanted, isFair, `for the reference only`).map((s) => this.vet.vetted(s));
  }

  /** The bundled suite, with probes in place of what does not hold under these house rules. */
  async bundled(kata: Kata, rules: Rules): Promise<Scenario[]> {
    const suite = this.of(bundledScenarios(kata));
    if (ruleOptions(rules, rulesOf(kata)).length === 0) return suite;
    const played = await screen(suite, kata, rules);
    const holds = (scenario: Scenario): boolean =>
      scenario.problem !== undefined || played.get(scenario)?.verdict === 'passed';
    const kept = this.keep(suite, holds, 'written for other house rules');
    return [...kept, ...this.of(await probeScenarios(kata, rules))];
  }

  private keep(
    scenarios: Scenario[],
    isKept: (scenario: Scenario) => boolean,
    reason: string,
  ): Scenario[] {
    const kept = scenarios.filter(isKept);
    const dropped = scenarios.length - kept.length;
    if (dropped > 0) this.setAside[reason] = (this.setAside[reason] ?? 0) + dropped;
    return kept;
  }
}

function tagFilter(expression = ''): (tags: string[]) => boolean {
  try {
    const parsed = parseTags(expression);
    return (tags) => parsed.evaluate(tags);
  } catch (error) {
    throw new InputError(`--tags: ${messageOf(error)} Write one like "@errors and not @slow".`);
  }
}
