import { itemAt } from '../../../support/collections';
import { objectionTo, type RunFault, type View } from './checks';
import { faultInJoined } from './joined';
import type { Leniency } from './matching/tokens';
import type { Group } from './plan';
import { stretchOf, WHOLE, type PlayedRun, type Stretch } from './played-run';

/** Holds runs against the checks of one scenario. `solution` is how the solution plays it, where that is known. */
export class RunJudge {
  constructor(
    private readonly groups: readonly Group[],
    private readonly solution: PlayedRun | undefined,
    private readonly leniency: Leniency,
  ) {}

  faultIn(played: PlayedRun): RunFault | undefined {
    if (played.transcript.reading !== 'byLine') return this.faultInJoined(played);
    for (const group of this.groups.keys()) {
      const fault = this.faultAt(group, played);
      if (fault) return readsAllFirst(played) && !this.faultInJoined(played) ? undefined : fault;
    }
    return undefined;
  }

  /** Whether the solution answers the last checks only after the input has ended. */
  get needsEnd(): boolean {
    const { solution } = this;
    const group = this.groups.length - 1;
    if (!solution?.metEnd || !solution.hasExited || solution.tail.trim() === '') return false;
    const atRead = stretchOf(this.groups, group);
    const isSilent = solution.answersIn(atRead).trim() === '';
    return (
      (isSilent || this.firstObjection(group, solution, atRead) !== undefined) &&
      this.firstObjection(group, solution, { ...atRead, last: Infinity }) === undefined
    );
  }

  private faultAt(group: number, played: PlayedRun): RunFault | undefined {
    const atRead = stretchOf(this.groups, group);
    const toEnd = { ...atRead, last: Infinity };
    const faultToEnd = (): RunFault | undefined =>
      played.hasExited
        ? this.firstObjection(group, played, toEnd)
        : { group, check: 0, stretch: toEnd };
    if (!played.wantsMoreThan(atRead.last)) return faultToEnd();
    if (group < this.groups.length - 1) return this.firstObjection(group, played, atRead);
    if (this.needsEnd) return faultToEnd();
    const atReadFault = this.firstObjection(group, played, atRead);
    if (!atReadFault) return undefined;
    // It may have read ahead, as scanf("%d ") does, and so have answered only after the end.
    const toEndFault = faultToEnd();
    if (!toEndFault) return undefined;
    const hasAnswered = played.hasAnsweredAtEndOf(atRead);
    const isStopExpected = this.solution?.metEnd === true && !played.hasExited;
    return hasAnswered || isStopExpected ? atReadFault : toEndFault;
  }

  private firstObjection(group: number, played: PlayedRun, stretch: Stretch): RunFault | undefined {
    for (const [check, one] of itemAt(this.groups, group).checks.entries()) {
      const objection = objectionTo(one, this.viewOf(played, stretch));
      if (objection) return { group, check, stretch, objection };
    }
    return undefined;
  }

  private faultInJoined(played: PlayedRun): RunFault | undefined {
    // As for a menu that is never quit: nobody can tell where its last read was.
    const mayGoOn =
      played.transcript.reading === 'unseen' && this.solution?.metEnd === true && !this.needsEnd;
    return faultInJoined(this.groups, this.viewOf(played, WHOLE), mayGoOn);
  }

  private viewOf(played: PlayedRun, stretch: Stretch): View {
    return { played, stretch, solution: this.solution, leniency: this.leniency };
  }
}

/** It has read to the end of the input before it gave any answer. */
function readsAllFirst(played: PlayedRun): boolean {
  return (
    played.metEnd && played.answersIn({ first: 1, last: played.run.lines.length }).trim() === ''
  );
}
