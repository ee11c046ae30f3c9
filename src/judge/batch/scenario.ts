import type { Session } from '../../execution/session';
import type { Step } from '../../model/scenario';
import { judgementOf, PASSED, type Judgement } from '../judgement';
import { Recording, type Action, type Recorded } from './recording';

/** With the index of the step that it ended at, where that was not the last. */
export type StepJudgement = Judgement & { readonly at?: number };

/** Actions that pass or fail together. Where they are steps, a message names the one that failed. */
export function recordChecks<World>(
  newWorld: (session: Session) => World,
  actions: readonly Action<World>[],
  steps: readonly Step[] = [],
): Recorded<StepJudgement> {
  return new Recording<StepJudgement, World>(newWorld, actions, async (replay) => {
    for (let at = 0; at < actions.length; at++) {
      try {
        await replay(at);
      } catch (error) {
        return Object.assign(judgementOf(error, steps[at]), { at });
      }
    }
    return PASSED;
  });
}
