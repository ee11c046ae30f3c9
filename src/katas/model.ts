import type { Result, Script } from '../hosts/protocol';
import { describeThrown } from '../hosts/session';
import type { Sight, Step } from '../scenarios/scenario';
import type { Json } from '../support/json';
import type { Rules } from './kata';

/** Some instructions, and what their results show of the game. */
export interface Look {
  readonly script: Script;
  /** Lists the most telling fact first. A fact that the code has no member for is left out. */
  see(results: Result[]): Sight;
}

export interface Probe<Move> {
  readonly name: string;
  readonly moves: Move[];
}

/** A kata as a game of moves, by which any implementation can be held against the reference. */
export interface Model<Move extends Json = Json> {
  /** Starts a game. */
  readonly opening: Look;
  play(move: Move): Look;
  describeMove(move: Move): string;
  /** The shortest games to each kind of event. They keep to what is judged. */
  probes(rules: Rules): Probe<Move>[];
  randomGames?(rules: Rules, random: () => number): Move[][];
  /** What is special about the last move, the main thing last. Faults with unrelated traits are told apart. */
  traits?(moves: Move[], rules: Rules): string[];
  /** A scenario that plays the moves and checks the last of the sights, which begin with the opening's. */
  scenario(moves: Move[], sights: Sight[]): { steps: Step[]; tags?: string[] };
  /** The same as a line of a scenario file, where a line can check that fact. */
  line?(moves: Move[], sights: Sight[], comment: string, fact?: string): string | undefined;
  /** Draws labelled sights side by side, where they can be drawn. */
  draw?(sights: Record<string, Sight>): string | undefined;
}

/** One misunderstood rule, as a variant of the reference's `Parts`. */
export interface Mistake<Parts = unknown> {
  readonly id: string;
  /** Completes "behaves like: ...". */
  readonly name: string;
  /** Points at the rule, and gives away no test. */
  readonly hint: string;
  /** House rules without which it would change nothing. */
  readonly needs?: Rules;
  apply(parts: Parts): Parts;
}

export function withMistakes<Parts>(parts: Parts, mistakes: readonly Mistake<Parts>[]): Parts {
  return mistakes.reduce((changed, mistake) => mistake.apply(changed), parts);
}

const AN_EXCEPTION = 'an exception';

/** A sight with one fact for each result. */
export function factsOf(results: Record<string, Result | undefined>): Sight {
  const sight: Sight = {};
  for (const fact in results) {
    const result = results[fact];
    if (result === undefined || 'missing' in result) continue;
    sight[fact] = 'value' in result ? result.value : AN_EXCEPTION;
    if ('threw' in result) sight.note = describeThrown(result.threw);
  }
  return sight;
}
