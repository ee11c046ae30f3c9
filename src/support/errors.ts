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

export function invalid(message: string): VerdictError {
  return new VerdictError('invalid', message);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
