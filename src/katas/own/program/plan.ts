import type { Run } from '../../../model/run';
import type { Value } from '../../../model/value';

/** What a Then step asks of a run. */
export type Check =
  /** `isValue` is for a number or a list, whose numbers are compared by size and not by spelling. */
  | { readonly kind: 'prints'; readonly text: string; readonly isValue?: boolean }
  | { readonly kind: 'has' | 'lacks' | 'asks' | 'errorsHave'; readonly text: string }
  | { readonly kind: 'anything' | 'asksMore' }
  | { readonly kind: 'exits'; readonly code: number };

/** Checks with no typing between them. They all look at one stretch of the output. */
export interface Group {
  /** How many lines have been typed by then. */
  readonly lines: number;
  readonly checks: Check[];
}

/** One of the kata's own wordings, as it was used in a run. */
export interface Turn {
  readonly step: number;
  readonly inputs: readonly Value[];
  /** How many lines have been typed by its end. */
  readonly lines: number;
}

/** A run with all that its scenario asks of it. */
export interface PlannedRun {
  readonly run: Run;
  readonly groups: readonly Group[];
}

/** What need not be right in a program's output. */
export const IGNORABLE = ['case', 'spacing', 'words'] as const;
export type Ignorable = (typeof IGNORABLE)[number];
