import { WrongAnswer } from '../../../../model/verdict';
import { itemAt } from '../../../../support/collections';
import { asError, type Checked } from '../../checks/judge-by-checks';
import type { Definition } from '../../definition';
import type { OwnStep } from '../../definition/steps';
import type { OwnDriver } from '../../driver';
import { mismatchOf } from '../../values/compare';
import { contrastValues } from '../../values/contrast';
import type { Turn } from '../plan';
import type { Seen } from '../seen';
import type { SeenRun } from './expectations';

/** Calls the author's checks for each turn of a run that has any. They are kept by the turn's index. */
export async function checkTurns(
  turns: readonly Turn[],
  steps: readonly OwnStep[],
  driver: OwnDriver,
  seenAfter: (turn: number) => Seen,
): Promise<Record<number, Checked>> {
  const checked: Record<number, Checked> = {};
  for (const [turn, { step: index, inputs }] of turns.entries()) {
    const step = itemAt(steps, index);
    if (step.checks.length > 0)
      checked[turn] = await driver.checkRun(step, inputs, seenAfter(turn));
  }
  return checked;
}

/** The first check that a run fails, or whose answer is not the one that it gives for the solution. */
export function errorByChecks(
  actual: SeenRun,
  ofSolution: SeenRun,
  { tolerance }: Definition,
): WrongAnswer | undefined {
  for (const [turn, { rejection, answer = null }] of Object.entries(actual.checked)) {
    if (rejection) return asError(rejection);
    const expected = ofSolution.checked[Number(turn)]?.answer ?? null;
    const mismatch = mismatchOf(expected, answer, tolerance);
    if (mismatch)
      return new WrongAnswer(`Wrong answer\n${contrastValues(expected, answer, mismatch)}`);
  }
  return undefined;
}
