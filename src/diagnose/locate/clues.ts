import { rejectionIn } from '../../katas/own/checks/judge-by-checks';
import { NOTHING_RETURNED } from '../../katas/own/outcomes';
import type { Lapse } from '../../model/outcome';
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
  /** More right samples, which only a fix is held against. */
  readonly unspoilt?: readonly Sample[];
  /** The code is a beginner's work on one task, so it is worth trying small edits of its text. */
  readonly mayEdit?: boolean;
  /** It has given nothing where a value was due. */
  readonly lacksValue?: boolean;
  /** That value was to come from an earlier call than the last. */
  readonly isValueKept?: boolean;
  /** The answer is a yes or a no, which many a condition could turn round. */
  readonly isYesOrNo?: boolean;
}

export function cluesIn(
  lapse: Lapse | undefined,
): Pick<Clues, 'lacksValue' | 'isValueKept' | 'isYesOrNo'> {
  const { answer, check, outcome } = lapse?.actual.observed ?? {};
  const isCheckedOnNothing = rejectionIn(check)?.given.some(([, value]) => value === null) === true;
  const tripsOnNothing = /\bNoneType\b|\bundefined\b/.test(lapse?.actual.thrown?.message ?? '');
  return {
    lacksValue:
      answer === null || outcome === NOTHING_RETURNED || isCheckedOnNothing || tripsOnNothing,
    isValueKept: outcome === NOTHING_RETURNED,
    isYesOrNo: typeof lapse?.expected.answer === 'boolean',
  };
}
