import type { StepJudgement } from '../judge/batch/scenario';
import type { Wording } from '../judge/cucumber/wordings';
import type { Play } from '../judge/games/games';
import type { Vocabulary } from '../judge/vocabulary';
import { keyOf, type Scenario } from '../model/scenario';
import { range } from '../support/collections';
import { stopOf } from './hunt/faults';
import { sampleOf, type Sample } from './locate/sample';

/** A right scenario, and what came of it on somebody's code. */
export interface Judged {
  readonly scenario: Scenario;
  readonly judgement: StepJudgement;
}

export interface Failure extends Judged {
  /** Its moves, played again one by one, where that has been done. */
  readonly play?: Play;
}

/** The place of its exception, or the verdict if it is not `failed`. Empty for a wrong answer. */
export function stopIn({ judgement: { verdict, outcome } }: Judged): string {
  return stopOf({ ...outcome, halt: verdict === 'failed' ? undefined : verdict });
}

/** The index of the step that fails, or else of the last. */
export function endOf({ scenario, judgement }: Judged): number {
  return judgement.at ?? scenario.steps.length - 1;
}

/** The wordings of its steps, as far as it got. */
export function wordingsIn(judged: Judged, { wordings }: Vocabulary): Wording[] {
  return judged.scenario.steps
    .slice(0, endOf(judged) + 1)
    .flatMap(({ text }) => wordings.of(text).slice(0, 1));
}

/** The scenario as far as it got, for the locator. */
export function sampleFrom(judged: Judged, vocabulary: Vocabulary): Sample {
  const { steps } = judged.scenario;
  const last = endOf(judged);
  const turns = wordingsIn(judged, vocabulary).map(({ pattern }, at) => ({
    key: keyOf({ steps: steps.slice(0, at + 1) }),
    kind: pattern,
  }));
  return sampleOf(
    vocabulary.record(steps).recording,
    turns,
    range(1, last + 1),
    ({ verdict, at = 0 }) => verdict === 'passed' || (verdict === 'not-run' && at > last),
  );
}
