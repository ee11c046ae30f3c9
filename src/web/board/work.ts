import type { Rules } from '../../katas/house-rules';
import { sameJson } from '../../support/json';
import { splitLines } from '../../support/text';

/** A move that has been chosen, and what the student thinks will come of it. */
export interface Guess {
  readonly bin: number;
  readonly outcome: string;
  readonly bins: string[];
}

/** What someone says that the moves lead to. */
export interface Claim {
  readonly by: string;
  readonly outcome: string;
  readonly bins: number[];
}

export interface Game {
  readonly rules: Rules;
  readonly moves: number[];
  readonly comment: string;
}

/** What the student has on the page. It is stored as it is, and so is a released format. */
export interface Work extends Game {
  /** The rules that the page was written with. */
  readonly givenRules: Rules;
  readonly isPredicting: boolean;
  readonly guess?: Guess | null;
  readonly claim?: Claim | null;
  readonly lines: string;
}

/** Null clears a field, since undefined would not be stored. */
export type Changes = Partial<Work>;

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
    typing !== undefined && last?.typing === typing && losesNothing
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

export function afterUndo(history: History): History {
  const step = lastDone(history);
  if (!step) return history;
  const [work, reverse] = reverting(step, history.work);
  return { work, done: history.done.slice(0, -1), undone: [...history.undone, reverse] };
}

export function afterRedo(history: History): History {
  const step = history.undone.at(-1);
  if (!step) return history;
  const [work, reverse] = reverting(step, history.work);
  return { work, done: [...history.done, reverse], undone: history.undone.slice(0, -1) };
}

function reverting({ before, linesAfter }: Step, work: Work): [Work, Step] {
  const isOvertaken = before.lines !== undefined && linesAfter !== work.lines;
  const changes = isOvertaken
    ? { ...before, lines: withLinesOf(before.lines, work.lines) }
    : before;
  return [{ ...work, ...changes }, stepFor(work, changes)];
}

/** Another tab has written since, so nothing is taken away. */
function withLinesOf(earlier: string, now: string): string {
  return missingFrom(now, splitLines(earlier)).reduce(withLine, now);
}

export function missingFrom(text: string, lines: readonly string[]): string[] {
  const present = new Set(splitLines(text));
  return lines.filter((line) => line.trim() !== '' && !present.has(line));
}

export function isKeystroke(earlier: string, now: string): boolean {
  return Math.abs(earlier.length - now.length) === 1;
}

export function withLine(lines: string, line: string): string {
  return `${lines.trimEnd()}\n${line}\n`.replace(/^\n/, '');
}

/** Whether nothing of one game is lost while the other is kept. */
export function isPartOf(part: Game, whole: Game): boolean {
  return (
    sameJson(part.rules, whole.rules) &&
    part.moves.every((bin, at) => bin === whole.moves[at]) &&
    whole.comment.startsWith(part.comment)
  );
}
