import { splitLines } from '../../support/text';
import { isKeystroke, missingFrom, type Changes, type Work } from './work';

/** What one action replaced, and the lines that it left. */
interface Step {
  readonly before: Changes;
  readonly linesAfter?: string;
  /** Steps of one kind of typing join into one. */
  readonly typing?: string;
}

export interface History {
  readonly work: Work;
  readonly done: readonly Step[];
  readonly undone: readonly Step[];
}

const MOST = { steps: 200, characters: 500_000 };

/** The history is stored at every change, so it must stay small. The last step is always kept. */
function latest(steps: readonly Step[]): Step[] {
  let left = MOST.characters;
  const tooOld = steps.findLastIndex(
    ({ before, linesAfter = '' }) => (left -= linesAfter.length + (before.lines?.length ?? 0)) < 0,
  );
  return steps.slice(Math.min(tooOld + 1, steps.length - 1)).slice(-MOST.steps);
}

function stepFor(work: Work, changes: Changes, typing?: string): Step {
  const before = Object.keys(changes).map((name) => [name, work[name as keyof Work] ?? null]);
  return { before: Object.fromEntries(before) as Changes, linesAfter: changes.lines, typing };
}

export function afterAction({ work, done }: History, changes: Changes, typing?: string): History {
  const last = done.at(-1);
  const losesNothing =
    isKeystroke(work.lines, changes.lines ?? '') || changes.lines?.startsWith(work.lines);
  const steps =
    typing !== undefined &&
    last?.typing === typing &&
    last.linesAfter === work.lines &&
    losesNothing
      ? done.with(-1, { ...last, linesAfter: changes.lines })
      : [...done, stepFor(work, changes, typing)];
  return { work: { ...work, ...changes }, done: latest(steps), undone: [] };
}

/** A game that was played before this history began is taken back a move at a time. */
function lastDone({ work: { moves, guess }, done }: History): Step | undefined {
  const before = guess ? { guess: null } : { moves: moves.slice(0, -1), claim: null };
  return done.at(-1) ?? (guess || moves.length > 0 ? { before } : undefined);
}

export const canUndo = (history: History): boolean => lastDone(history) !== undefined;

/** `isRefused` says that the step was dropped, since another tab has changed the same line. */
export interface Reverted {
  readonly history: History;
  readonly isRefused: boolean;
}

export function afterUndo(history: History): Reverted {
  const [work, reverse] = reverting(lastDone(history), history.work);
  const [done, undone] = [history.done.slice(0, -1), [...history.undone, ...reverse]];
  return { history: { work, done, undone }, isRefused: reverse.length === 0 };
}

export function afterRedo(history: History): Reverted {
  const [work, reverse] = reverting(history.undone.at(-1), history.work);
  const [done, undone] = [[...history.done, ...reverse], history.undone.slice(0, -1)];
  return { history: { work, done, undone }, isRefused: reverse.length === 0 };
}

/** The work without the step, and the step that would bring it back. There is none where nothing could be done. */
function reverting(step: Step | undefined, work: Work): [Work, Step[]] {
  if (!step) return [work, []];
  const { before, linesAfter = '' } = step;
  const lines =
    before.lines === undefined || linesAfter === work.lines
      ? before.lines
      : withoutChange(before.lines, linesAfter, work.lines);
  if (lines === null) return [work, []];
  const changes = lines === undefined ? before : { ...before, lines };
  return [{ ...work, ...changes }, [stepFor(work, changes)]];
}

/** Takes one change back in lines that another tab has written to since. Null where that cannot be done. */
function withoutChange(before: string, after: string, now: string): string | null {
  const added = missingFrom(before, splitLines(after));
  const removed = missingFrom(after, splitLines(before));
  if (added.length + removed.length === 0 || missingFrom(now, added).length > 0) return null;
  const lines = splitLines(now);
  const place =
    added.length > 0
      ? lines.findIndex((line) => added.includes(line))
      : splitLines(before).findIndex((line) => removed.includes(line));
  return lines
    .filter((line) => !added.includes(line))
    .toSpliced(place, 0, ...missingFrom(now, removed))
    .join('\n');
}
