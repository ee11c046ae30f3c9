import type { Gameplay, Signs } from '../../katas/gameplay';
import { PLAIN_DIALECT } from '../../model/dialect';
import type { Lapse } from '../../model/outcome';
import type { Thrown } from '../../model/thrown';
import type { Json } from '../../support/json';
import type { Sample } from './sample';

export const WRONG_SAMPLES = 12;

/** What is known of one fault. */
export interface Clues extends Signs {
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
  /** More right samples, which only a fix is held against. */
  readonly unspoilt?: readonly Sample[];
  /** The code is a beginner's work on one task, so it is worth trying small edits of its text. */
  readonly mayEdit?: boolean;
}

export function signsIn(lapse: Lapse | undefined, gameplay: Gameplay<never>): Signs {
  const signs = lapse && gameplay.tell?.(lapse, PLAIN_DIALECT)?.signs;
  const tripsOnNothing = /\bNoneType\b|\bundefined\b/.test(lapse?.actual.thrown?.message ?? '');
  return { ...signs, lacksValue: tripsOnNothing || signs?.lacksValue };
}
