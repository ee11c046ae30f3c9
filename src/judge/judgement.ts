import { Assertion, AssertionError, config, util } from 'chai';
import type { Gameplay } from '../katas/gameplay';
import { PLAIN_DIALECT, type Dialect } from '../model/dialect';
import type { Outcome } from '../model/outcome';
import type { Scenario, Step } from '../model/scenario';
import { VerdictError, WrongAnswer, type Verdict } from '../model/verdict';
import { expectedAndActual, showWhole } from '../support/differences';
import { FatalError, messageOf } from '../support/errors';
import { shorten, show } from '../support/text';

export interface Judgement {
  readonly verdict: Verdict;
  readonly message?: string;
  /** What the code showed, where the step that failed has said. */
  readonly outcome?: Partial<Outcome>;
}

export const PASSED: Judgement = { verdict: 'passed' };

/** The verdict on a scenario that ended with this error, at this step. */
export function judgementOf(error: unknown, step?: Step): Judgement {
  if (error instanceof FatalError) throw error;
  const verdict = error instanceof VerdictError ? error.verdict : 'failed';
  return {
    verdict,
    outcome: error instanceof WrongAnswer ? error.outcome : undefined,
    // It is written only if someone asks: a class has thousands.
    get message() {
      const cause = error instanceof AssertionError ? explain(error) : messageOf(error);
      // What is not run has one cause for many scenarios, and is reported once.
      return verdict === 'not-run' ? cause : atStep(cause, step);
    },
  };
}

/** What chai's errors hold, with what the step called the value that it checked. */
interface Failure extends Error {
  readonly subject?: string;
  readonly operator?: string;
  readonly actual?: unknown;
  readonly expected?: unknown;
}

config.truncateThreshold = 0;
util.overwriteMethod(
  Assertion.prototype,
  'assert',
  (assert: (...args: unknown[]) => void) =>
    function (this: object, ...args: unknown[]) {
      try {
        assert.apply(this, args);
      } catch (error) {
        throw Object.assign(error as Error, { subject: util.flag(this, 'message') as unknown });
      }
    },
);

/** chai's "expected x to equal y" names the actual value first, which misleads a newcomer. */
function explain({ subject, operator, actual, expected, message }: Failure): string {
  if (subject === undefined || expected === undefined) return shorten(message, 5_000);
  if (operator?.startsWith('not')) return `Expected ${subject} to be anything but ${show(actual)}.`;
  const isChoice = Array.isArray(expected) && !Array.isArray(actual) && operator === undefined;
  return isChoice
    ? `Wrong: ${subject}\n  expected: one of${showWhole(expected)}\n  actual:  ${showWhole(actual)}`
    : `Wrong: ${subject}\n${expectedAndActual(expected, actual)}`;
}

/** The same judgement of a scenario, with its failure told as calls in the code's own language where that can be done. */
export function inDialect<J extends Judgement & { at?: number }>(
  judgement: J,
  { steps }: Scenario,
  gameplay: Pick<Gameplay<never>, 'tell'>,
  dialect: Dialect = PLAIN_DIALECT,
): J {
  const lapse = judgement.outcome?.lapse;
  const sentence = lapse && gameplay.tell?.(lapse, dialect)?.sentence;
  return sentence === undefined
    ? judgement
    : { ...judgement, message: atStep(sentence, steps[judgement.at ?? NaN]) };
}

function atStep(cause: string, step: Step | undefined): string {
  return step?.line === undefined
    ? cause
    : `Line ${step.line}: ${step.keyword} ${shorten(step.text, 200)}\n${cause}`;
}
