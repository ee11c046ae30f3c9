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
  /** The line that says so. The claim lapses when that line changes. */
  readonly line?: string;
  /** The rules for which a prediction was made. It says nothing about any others. */
  readonly rules?: Rules;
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

/** The claim about the game on the board, unless it has lapsed. */
export function standingClaim({ claim, lines, rules }: Work): Claim | undefined {
  const isLineGone = claim?.line !== undefined && !splitLines(lines).includes(claim.line);
  return claim && !isLineGone && sameJson(claim.rules ?? rules, rules) ? claim : undefined;
}

export function missingFrom(text: string, lines: readonly string[]): string[] {
  const present = new Set(splitLines(text));
  return lines.filter((line) => line.trim() !== '' && !present.has(line));
}

/** Whether one character has been typed or deleted, and all the rest is the same. */
export function isKeystroke(earlier: string, now: string): boolean {
  const [shorter, longer] = earlier.length < now.length ? [earlier, now] : [now, earlier];
  const at = longer.split('').findIndex((character, index) => character !== shorter[index]);
  return at >= 0 && longer.slice(at + 1) === shorter.slice(at);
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
