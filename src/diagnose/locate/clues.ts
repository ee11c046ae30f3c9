import type { Thrown } from '../../model/thrown';
import type { Json } from '../../support/json';
import type { Sample } from './sample';

export const WRONG_SAMPLES = 12;

/** What is known of one fault. */
export interface Clues {
  /** Shortest first. */
  readonly wrong: readonly Sample[];
  readonly right: readonly Sample[];
  /** What a turn is called. */
  readonly unit: string;
  /** Given only where its place is known. */
  readonly thrown?: Thrown;
  readonly isHalt: boolean;
  /** The first sample's answer, if it is not even of the right kind. */
  readonly wrongKind?: Json;
  /** A right turn does not show all of the state, so the fault may lie in an earlier one. */
  readonly hidesState: boolean;
  /** The samples are scenarios that somebody wrote, each for one rule, so a few of them tell much. */
  readonly areWritten?: boolean;
}
