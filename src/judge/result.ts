import type { Kata } from '../katas/kata';
import type { Scenario, UndefinedSteps } from '../model/scenario';
import { VERDICTS, type Verdict } from '../model/verdict';
import { isHidden } from '../scenarios/hidden';
import { shorten } from '../support/text';
import type { Judgement } from './judgement';
import type { Marking } from './marks';

export interface ScenarioResult extends Pick<Judgement, 'verdict' | 'message'>, Marking {
  /** Null where a scenario is too broken to tell. */
  readonly kata: string | null;
  readonly file: string;
  readonly line: number;
  readonly name: string;
  readonly undefinedSteps?: UndefinedSteps;
}

/** A scenario that has no judgement was never run, because of its problem. */
export function resultOf(
  scenario: Scenario,
  kata: Kata | undefined,
  judgement?: Judgement,
): ScenarioResult {
  const { file, line, name, problem, undefinedSteps } = scenario;
  const { verdict, message } = judgement ?? { verdict: 'invalid', message: problem };
  // A scenario's description often says what its failure means.
  const prose =
    verdict === 'failed' ? (scenario.description ?? []).map(({ text }) => shorten(text, 200)) : [];
  const told = message && [...prose.slice(0, 5), message].join('\n');
  return { kata: kata?.name ?? null, file, line, name, verdict, message: told, undefinedSteps };
}

export function markingOf(scenario: Scenario, marks: number | undefined): Marking {
  return { marks, rule: scenario.rule, isHidden: isHidden(scenario) || undefined };
}

/** How many there are of each verdict that occurs, in the usual order. */
export function tallyVerdicts(results: readonly Judgement[]): [Verdict, number][] {
  return VERDICTS.map((verdict): [Verdict, number] => [
    verdict,
    results.filter((result) => result.verdict === verdict).length,
  ]).filter(([, amount]) => amount > 0);
}
