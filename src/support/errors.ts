/** The call or an input is at fault. The message gives the cause and the next step. */
export class InputError extends Error {}

/** It comes up in a step, but is no verdict on the code: the whole command must end with it. */
export class FatalError extends InputError {}

/** An error with a system call is about the user's files or machine, and no fault of kataref's. */
export function isUsersError(error: unknown): error is Error {
  return error instanceof InputError || (error instanceof Error && 'syscall' in error);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Such as ENOSPC. It is empty for an error that is not the system's. */
export function codeOf(error: unknown): string {
  const code = (error as { code?: unknown } | undefined)?.code;
  return typeof code === 'string' ? code : '';
}

export function refuse(message: string): never {
  throw new InputError(message);
}
