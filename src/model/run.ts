import type { Thrown } from './thrown';

/** One start of a whole program, with all that is typed into it. */
export interface Run {
  readonly program: string;
  readonly args: readonly string[];
  readonly lines: readonly string[];
  /** The scenario cares when the program reads, so its reader is told if that cannot be seen. */
  readonly watchesReads?: boolean;
}

export type RunEnding =
  | { readonly kind: 'exit'; readonly code: number }
  | { readonly kind: 'crash'; readonly thrown: Thrown }
  /** It was stopped: for being late, for printing too much, or for reading on after the input had ended. */
  | { readonly kind: 'late' | 'flood' | 'readsOn' };

/** What a program did in one run. */
export interface Transcript {
  /** What it printed before each read, and after the last. The read that meets the end of the input counts too. */
  readonly parts: readonly string[];
  readonly errors: string;
  readonly ending: RunEnding;
  /** Whether it asked for one line at a time, for all at once, or in a way that kataref cannot see. */
  readonly reading: 'byLine' | 'atOnce' | 'unseen';
  /** Its error output may quote the solution, so that is never shown. */
  readonly isOfSolution?: boolean;
}

/** Whether it tried to read after the last line that was typed. */
export function metEndOfInput({ parts }: Transcript, { lines }: Run): boolean {
  return parts.length > lines.length + 1;
}
