import { AssertionError } from 'chai';
import type { Step } from '../scenarios/scenario';
import { messageOf, VerdictError, type Verdict } from '../support/errors';
import { sameJson, type Json } from '../support/json';
import { indent, shorten, show } from '../support/text';

export interface Outcome {
  readonly verdict: Verdict;
  readonly message?: string;
}

export const PASSED: Outcome = { verdict: 'passed' };

/** The verdict on a scenario that ended with this error, at this step of a feature file. */
export function outcomeOf(error: unknown, step?: Step): Outcome {
  const verdict = error instanceof VerdictError ? error.verdict : 'failed';
  const cause = error instanceof AssertionError ? explainAssertion(error) : messageOf(error);
  // What is not run has one cause for many scenarios, and is reported once.
  if (verdict === 'not-run' || step?.line === undefined) return { verdict, message: cause };
  return {
    verdict,
    message: `Line ${step.line}: ${step.keyword} ${shorten(step.text, 200)}\n${cause}`,
  };
}

/** chai's "expected x to equal y" names the actual value first, which misleads a newcomer. */
function explainAssertion(error: Error): string {
  const { actual, expected } = error as { actual?: Json; expected?: Json };
  const [, subject, comparison] =
    /^(.*?): expected .* to (not |be one of )?(?:deeply )?(?:equal|\[)/s.exec(error.message) ?? [];
  if (subject === undefined || expected === undefined) return shorten(error.message, 5_000);
  if (comparison === 'not ' && sameJson(actual, expected)) {
    return `Expected ${subject} to be anything but ${show(actual)}.`;
  }
  const wanted = comparison === undefined ? showWhole(expected) : ` one of ${show(expected)}`;
  return `Wrong: ${subject}\n  expected:${wanted}\n  actual:  ${showWhole(actual)}`;
}

function showWhole(value: Json | undefined): string {
  const isDialogue =
    Array.isArray(value) && value.length > 0 && value.every((v) => typeof v === 'string');
  return isDialogue ? `\n${indent(shorten(value.join('\n'), 5_000), 4)}` : ` ${show(value)}`;
}
