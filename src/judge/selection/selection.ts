import { ruleOptions, rulesOf } from '../../katas/house-rules';
import type { Kata } from '../../katas/kata';
import type { LineFormat, Scenario } from '../../model/scenario';
import { distinctSources, findSources, loadScenarios, type Reading } from '../../scenarios/load';
import { refuseUnknownTags, tagFilter } from '../../scenarios/tag-filter';
import { itemAt } from '../../support/collections';
import { likeliestKata } from '../cucumber/internals';
import type { Referee } from '../referee';
import { validate } from '../validate';
import { withoutHandedOut } from './handed-out';
import { lint, REFERENCE_ONLY_TAG, withoutSourceRules, wordingsFor, type Purpose } from './lint';
import { explainUndefined } from './undefined-steps';

/** How many scenarios were left out, by the reason. */
export type SetAside = Record<string, number>;

/** Nothing in a file of lines says whose they are, so they are read only if one kata has a format. */
export function lineFormatAmong(katas: readonly Kata[]): LineFormat | undefined {
  const [only, rival] = katas.flatMap(({ lines }) => lines ?? []);
  return rival ? undefined : only;
}

/** Picks the scenarios that a command runs, and counts those that it sets aside. */
export class Selection {
  readonly setAside: SetAside = {};
  readonly reading: Reading;
  private readonly byName: Map<string, Referee>;
  private readonly tagsSeen = new Set<string>();
  private readonly matchesTags: (tags: string[]) => boolean;

  constructor(
    /** One for each kata that the scenarios may be for. */
    private readonly referees: readonly Referee[],
    private readonly options: Purpose & { readonly tags?: string },
  ) {
    this.byName = new Map(referees.map((referee) => [referee.kata.name, referee]));
    this.matchesTags = tagFilter(options.tags);
    this.reading = {
      lines: lineFormatAmong(referees.map(({ kata }) => kata)),
      isStep: (text) => referees.some((referee) => knows(referee, text)),
      pairs: referees.some(({ kata }) => kata.answer) ? 'onlyWithAnswer' : undefined,
    };
  }

  refereeOf(scenario: Scenario): Referee | undefined {
    return likeliestKata(this.byName, scenario, knows);
  }

  /** The scenarios to run, at anybody's paths and at an instructor's, whose .in files need no answers. */
  async at(paths: readonly string[], ofInstructor: readonly string[] = []): Promise<Scenario[]> {
    const reading: Reading = { ...this.reading, pairs: this.reading.pairs && 'all' };
    const marking = findSources(ofInstructor, '.', reading);
    const sources = distinctSources([...findSources(paths, '.', this.reading), ...marking]);
    const files = new Set(marking.map(({ file }) => file));
    const scenarios = loadScenarios(sources, reading);
    const lone = scenarios.filter(
      (one) => one.unansweredInput !== undefined && files.has(one.file),
    );
    const answered = (await this.referees[0]?.answered(lone)) ?? [];
    const answers = new Map(lone.map((one, at) => [one, answered[at]]));
    return this.of(
      scenarios.map((one) =>
        files.has(one.file) ? (answers.get(one) ?? one) : this.asStudents(one),
      ),
    );
  }

  read(paths: readonly string[]): Scenario[] {
    return loadScenarios(findSources(paths, '.', this.reading), this.reading);
  }

  /** The scenarios to run, of somebody's among which a handout's may lie. */
  theirOwn(scenarios: readonly Scenario[], locationOf: (file: string) => string): Scenario[] {
    const own = new Set(
      this.referees.reduce((left, one) => withoutHandedOut(left, one, locationOf), scenarios),
    );
    const kept = this.keep([...scenarios], (one) => own.has(one), 'from the handout');
    return this.of(kept.map((one) => this.asStudents(one)));
  }

  /** The scenarios to run, linted. One that could not be read has no tags, and is always kept. */
  of(scenarios: readonly Scenario[]): Scenario[] {
    const { isForOthersCode } = this.options;
    for (const { tags } of scenarios) for (const tag of tags) this.tagsSeen.add(tag);
    const isWanted = (scenario: Scenario): boolean => {
      const name = this.refereeOf(scenario)?.kata.name;
      const isUnread = scenario.steps.length === 0 && scenario.tags.length === 0;
      return isUnread || this.matchesTags([...scenario.tags, ...(name ? [`@${name}`] : [])]);
    };
    const isFair = ({ tags }: Scenario): boolean =>
      !isForOthersCode || !tags.includes(REFERENCE_ONLY_TAG);
    return this.keep(scenarios.filter(isWanted), isFair, 'for the reference only').map(
      (scenario) => {
        const referee = this.refereeOf(scenario);
        if (referee) return lint(scenario, referee, this.options);
        if (scenario.problem !== undefined) return scenario;
        return { ...scenario, ...explainUndefined(scenario.steps, this.referees) };
      },
    );
  }

  /** The kata's own suite, with probes in place of what does not hold under these house rules. */
  async bundled(referee: Referee): Promise<Scenario[]> {
    const suite = this.of(referee.ownScenarios());
    if (ruleOptions(referee.rules, rulesOf(referee.kata)).length === 0) return suite;
    const validations = await validate(suite, referee);
    const holds = (scenario: Scenario): boolean =>
      scenario.problem !== undefined || validations.get(scenario)?.verdict === 'passed';
    return [
      ...this.keep(suite, holds, 'written for other house rules'),
      ...this.of(await probeScenarios(referee)),
    ];
  }

  /** To be called once every scenario has been selected. */
  refuseUnknownTags(): void {
    if (this.options.tags === undefined) return;
    const own = this.referees.flatMap((referee) => [
      `@${referee.kata.name}`,
      ...referee.ownScenarios().flatMap(({ tags }) => tags),
    ]);
    refuseUnknownTags(this.options.tags, new Set([...own, ...this.tagsSeen]));
  }

  private asStudents(scenario: Scenario): Scenario {
    return this.referees.reduce(withoutSourceRules, scenario);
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

const knows = (referee: Referee, text: string): boolean => wordingsFor(text, referee).length > 0;

export async function probeScenarios(referee: Referee): Promise<Scenario[]> {
  const { name: kata, gameplay, lines } = referee.kata;
  const file = `generated/${kata}`;
  const games = await referee.games.of(referee.probes().map(({ moves }) => moves));
  return referee.probes().map(({ name }, at) => {
    const { moves, expected } = itemAt(games, at);
    const text = gameplay.line?.(moves, expected, name);
    const [asLine] = text === undefined ? [] : (lines?.read(text, file) ?? []);
    const { steps, tags, isLine } = asLine ?? {
      ...gameplay.write(moves, expected),
      isLine: undefined,
    };
    return { steps, tags: [`@${kata}`, ...tags], isLine, file, line: at + 1, name };
  });
}
