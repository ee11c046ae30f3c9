import { LocalHost } from '../../hosts/local-host';
import { mistakesCaughtBy, type MistakeResult } from '../../judge/catching';
import { runTrials, trialOfLine, type Trial } from '../../judge/trial';
import type { Rules } from '../../katas/kata';
import { mancala } from '../../katas/mancala';
import { readScenarioFile } from '../../katas/mancala/lines/scenario-file';
import type { Scenario } from '../../scenarios/scenario';

export interface Review {
  readonly lines: { scenario: Scenario; isRight: boolean }[];
  readonly mistakes: MistakeResult[];
}

/** Judges the lines as `kataref check` does, with the same parser, engine and mistakes. */
export async function review(text: string, rules: Rules): Promise<Review> {
  const reference = new LocalHost(mancala.classes(rules, []));
  const lines: Review['lines'] = [];
  const right: Trial[] = [];
  for (const scenario of text.trim() === '' ? [] : readScenarioFile(text, 'scenarios.txt')) {
    const trials = scenario.bulk ? [trialOfLine(scenario.bulk)] : [];
    const [judgement] = await runTrials(trials, reference);
    const isRight = judgement?.verdict === 'passed';
    if (isRight) right.push(...trials);
    lines.push({ scenario, isRight });
  }
  // A copy of the rules gets hosts of its own, so reviews may overlap.
  return { lines, mistakes: await mistakesCaughtBy(right, mancala, { ...rules }) };
}
