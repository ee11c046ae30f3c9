import type { Outcome } from './outcome';

export const VERDICTS = ['passed', 'failed', 'timed-out', 'crashed', 'not-run', 'invalid'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Whether the verdict shows a fault in code that ran. */
export function isFault(verdict: Verdict): boolean {
  return verdict === 'failed' || verdict === 'timed-out' || verdict === 'crashed';
}

/** Ends a scenario with a verdict other than a failed assertion's. */
export class VerdictError extends Error {
  constructor(
    readonly verdict: Exclude<Verdict, 'passed'>,
    message: string,
  ) {
    super(message);
  }
}

/** The code answered, and its answer is wrong. The message may be left to write until it is wanted. */
export class WrongAnswer extends VerdictError {
  constructor(
    describe: string | (() => string),
    readonly outcome: Partial<Outcome> = {},
  ) {
    super('failed', '');
    Object.defineProperty(this, 'message', {
      get: typeof describe === 'string' ? () => describe : describe,
    });
  }
}

export function invalid(message: string): VerdictError {
  return new VerdictError('invalid', message);
}
