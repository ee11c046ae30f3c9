import { LocalHost } from '../hosts/local-host';
import type { Kata, Rules } from '../katas/kata';
import type { Scenario } from '../scenarios/scenario';
import { itemAt, repeat } from '../support/collections';
import type { Json } from '../support/json';
import { loadGlue } from './glue';
import type { Outcome } from './outcome';
import { runOnReference } from './run-reference';
import { messageOfJudgement, runTrials, trialOfGherkin, trialOfLine, type Trial } from './trial';

/** A scenario that leans on luck passes this many more games once in a million times. */
const GAMES_OF_CHANCE = 20;

/** What the reference makes of a scenario. Only one that it passes has a trial. */
export interface Screening extends Outcome {
  readonly trial?: Trial;
  /** For one that it fails: a trial of the scenario up to where it failed, to see who agrees with it. */
  readonly disputed?: Trial;
  readonly moves?: Json[];
}

/** The reference decides validity: a scenario that it fails accuses nobody. */
export async function screen(
  scenarios: readonly Scenario[],
  kata: Kata,
  rules: Rules,
): Promise<Map<Scenario, Screening>> {
  const glue = await loadGlue();
  const reference = new LocalHost(kata.classes(rules, []));
  const performances = await runOnReference(
    scenarios.filter((scenario) => !scenario.bulk),
    kata,
    rules,
  );

  async function screenOne(scenario: Scenario): Promise<Screening> {
    if (scenario.bulk) {
      const trial = trialOfLine(scenario.bulk);
      const judgement = itemAt(await runTrials([trial], reference), 0);
      const { verdict } = judgement;
      return verdict === 'passed'
        ? { verdict, trial, moves: trial.moves }
        : { verdict, message: messageOfJudgement(judgement), disputed: trial, moves: trial.moves };
    }
    const performance = performances.get(scenario);
    if (!performance) return { verdict: 'invalid', message: scenario.problem };
    const { verdict, message, moves, stepsBegun } = performance;
    if (verdict === 'invalid') return { verdict, message };

    const trial = trialOfGherkin(
      scenario.steps.slice(0, stepsBegun),
      performance,
      kata,
      rules,
      glue,
    );
    if (verdict !== 'passed') return { verdict, message, moves, disputed: trial };
    const games = kata.hasChance && !trial.moves ? GAMES_OF_CHANCE : 0;
    const unlucky = (await runTrials(repeat(trial, games), reference)).find(
      ({ verdict }) => verdict !== 'passed',
    );
    if (!unlucky) return { verdict: 'passed', trial, moves: trial.moves };
    return {
      verdict: 'failed',
      message: `It holds only when the random points fall its way.\n${unlucky.message}`,
    };
  }

  const screenings = new Map<Scenario, Screening>();
  for (const scenario of scenarios) screenings.set(scenario, await screenOne(scenario));
  return screenings;
}

/** Scenarios with the same key do the same and expect the same. */
export function keyOf({ steps }: Scenario): string {
  return JSON.stringify(
    steps.map(({ keyword, text, table, docString }) => [keyword, text, table ?? docString]),
  );
}
