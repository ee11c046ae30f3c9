import type { Observation } from './json';

/** The call or an input is at fault. The message gives the cause and the next step. */
export class InputError extends Error {}

/** An error with a system call is about the user's files or machine, and no fault of kataref's. */
export function isUsersError(error: unknown): error is Error {
  return error instanceof InputError || (error instanceof Error && 'syscall' in error);
}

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

/** Stands in an observation for a value that the code threw in place of giving. */
export const AN_EXCEPTION = 'an exception';

/** The code answered, and its answer is wrong. The message may be left to write until it is wanted. */
export class WrongAnswer extends VerdictError {
  constructor(
    describe: string | (() => string),
    readonly observed?: Observation,
  ) {
    super('failed', '');
    Object.defineProperty(this, 'message', {
      get: typeof describe === 'string' ? () => describe : describe,
    });
  }
}

/** A class makes tens of thousands of errors whose stack nobody reads, and taking one is most of their cost. */
export function withoutStacks<T>(work: () => T): T {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return work();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

export function invalid(message: string): VerdictError {
  return new VerdictError('invalid', message);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
