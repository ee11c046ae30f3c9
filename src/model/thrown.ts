import { shorten } from '../support/text';

export interface Thrown {
  /** The exception's class, then its ancestors. */
  types: string[];
  message: string;
  /** As `file:line`. */
  where?: string;
  /** The language threw it, at a slip in the code. The code did not mean to refuse anything. */
  isCrash?: boolean;
  /** The system has refused it disk space or an open file, which earlier scenarios may have used up. */
  isOutOfRoom?: boolean;
  /** For a crash with no exception, as in C. It completes "the code ...". */
  inWords?: string;
  /** Only a strict build stops at it, so it costs no marks. */
  isForgiven?: boolean;
}

export function describeThrown({ types, message, where, inWords }: Thrown): string {
  if (inWords !== undefined) return `It ${inWords}${where ? ` (${where})` : ''}`;
  const text = message === '' ? '' : `: ${shorten(message, 500)}`;
  return `${types[0] ?? 'an exception'}${text}${where ? ` (${where})` : ''}`;
}
