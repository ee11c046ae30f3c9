import { itemAt } from '../../../support/collections';
import { expectedIn, objectionTo, objectionToText, type Objection, type View } from './checks';
import { joined } from './matching/marked-text';
import type { Leniency } from './matching/tokens';
import type { Group } from './plan';
import type { PlayedRun, Stretch } from './played-run';

/** The first thing that is wrong with a run: at which check, and in which stretch of its output. */
export interface RunFault {
  readonly group: number;
  readonly check: number;
  readonly stretch: Stretch;
  /** There is none where the fault is how the program ended. */
  readonly objection?: Objection;
}

const WHOLE: Stretch = { first: 0, last: Infinity };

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
    const atRead = this.stretchOf(group);
    const isSilent = solution.answersIn(atRead).trim() === '';
    return (
      (isSilent || this.firstObjection(group, solution, atRead) !== undefined) &&
      this.firstObjection(group, solution, { ...atRead, last: Infinity }) === undefined
    );
  }

  private stretchOf(group: number): Stretch {
    const first = group === 0 ? 0 : itemAt(this.groups, group - 1).lines + 1;
    return { first, last: itemAt(this.groups, group).lines };
  }

  private faultAt(group: number, played: PlayedRun): RunFault | undefined {
    const atRead = this.stretchOf(group);
    const toEnd = { ...atRead, last: Infinity };
    const faultToEnd = (): RunFault | undefined =>
      played.hasExited
        ? this.firstObjection(group, played, toEnd)
        : { group, check: 0, stretch: toEnd };
    if (!played.wantsMoreThan(atRead.last)) return faultToEnd();
    if (group < this.groups.length - 1) return this.firstObjection(group, played, atRead);
    if (this.needsEnd) return faultToEnd();
    const fault = this.firstObjection(group, played, atRead);
    // It may have read ahead, as scanf("%d ") does, and so have answered only after the end.
    const later = fault && faultToEnd();
    const hasAnswered = played.answersIn({ ...atRead, first: atRead.last }).trim() !== '';
    return later && (hasAnswered || (this.solution?.metEnd && !played.hasExited) ? fault : later);
  }

  private firstObjection(group: number, played: PlayedRun, stretch: Stretch): RunFault | undefined {
    for (const [check, one] of itemAt(this.groups, group).checks.entries()) {
      const objection = objectionTo(one, this.viewOf(played, stretch));
      if (objection) return { group, check, stretch, objection };
    }
    return undefined;
  }

  /** For a program whose output cannot be cut at its reads. All the stretches are judged as one text. */
  private faultInJoined(played: PlayedRun): RunFault | undefined {
    const { groups, solution } = this;
    const last = { group: groups.length - 1, check: 0, stretch: WHOLE };
    // As for a menu that is never quit: nobody can tell where its last read was.
    const endsAnyhow =
      played.transcript.reading === 'unseen' && solution?.metEnd === true && !this.needsEnd;
    if (!played.hasExited && !endsAnyhow) return last;
    const view = this.viewOf(played, WHOLE);
    const wholes = groups.map(({ checks }) => checks.find((check) => check.kind === 'prints'));
    const texts = wholes.map(
      (check, at) => check && expectedIn(check.text, this.stretchOf(at), solution),
    );
    const isValue = wholes.some((check) => check?.isValue);
    const objection = texts.some(Boolean)
      ? objectionToText(joined([...texts, ...(endsAnyhow ? [undefined] : [])]), view, isValue)
      : undefined;
    if (objection) return { ...last, objection };
    const cannotBeTold = [
      ...(groups.length > 1 ? ['lacks'] : []),
      ...(played.transcript.reading === 'byLine' ? [] : ['asks', 'asksMore']),
    ];
    for (const [group, { checks }] of groups.entries())
      for (const [check, one] of checks.entries()) {
        const isDone = one === wholes[group] || cannotBeTold.includes(one.kind);
        const found =
          isDone || (one.kind === 'prints' && groups.length > 1)
            ? undefined
            : objectionTo(one, view);
        if (found) return { group, check, stretch: WHOLE, objection: found };
      }
    return undefined;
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
