import type { Instruction, Result, Script } from '../hosts/protocol';
import { assertSucceeded, describeThrown } from '../hosts/session';
import type { Sight, Step } from '../scenarios/scenario';
import { itemAt } from '../support/collections';
import type { Json } from '../support/json';
import type { Rules } from './kata';

/** Some instructions, and what their results show of the game. */
export interface Look {
  readonly script: Script;
  see(results: Result[]): Sight;
}

/**
 * A look made of named instructions. `see` gets their results by name, and lists the most telling
 * fact first. Code that lacks a member is not judged at all, unless that instruction is optional.
 */
export function lookAt<Name extends string>(
  instructions: Record<Name, Instruction>,
  see: (results: Record<Name, Result>) => Sight,
  optional: readonly NoInfer<Name>[] = [],
): Look {
  const entries = Object.entries(instructions) as [Name, Instruction][];
  return {
    script: entries.map(([, instruction]) => instruction),
    see(results) {
      const named = {} as Record<Name, Result>;
      entries.forEach(([name, [verb]], at) => {
        const result = (named[name] = itemAt(results, at));
        const isFatal = 'missing' in result ? !optional.includes(name) : verb === 'new';
        if (isFatal) assertSucceeded(result);
      });
      return see(named);
    },
  };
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
  /** A scenario that plays the moves, refused ones too, and checks the last sight. The first is the opening's. */
  scenario(moves: Move[], sights: Sight[]): { steps: Step[]; tags?: string[] };
  /** The same as a line of a scenario file, where a line can check that fact. */
  line?(moves: Move[], sights: Sight[], comment: string, fact?: string): string | undefined;
  /** A fact that is better drawn than written, and how to draw labelled values of it side by side. */
  readonly picture?: {
    readonly fact: string;
    draw(values: Record<string, Json | undefined>): string | undefined;
  };
}

/** One misunderstood rule, as a variant of the reference's `Parts`. */
export interface Mistake<Parts = unknown> {
  readonly id: string;
  /** Completes "code that ...", as in "never captures". */
  readonly name: string;
  /** Points at the rule, and gives away no test. */
  readonly hint: string;
  /** House rules without which it would change nothing. */
  readonly needs?: Rules;
  /** The hunt watches one game's moves, so only scenarios can show this one. */
  readonly isBeyondMoves?: boolean;
  apply(parts: Parts): Parts;
}

export function withMistakes<Parts>(parts: Parts, mistakes: readonly Mistake<Parts>[]): Parts {
  return mistakes.reduce((changed, mistake) => mistake.apply(changed), parts);
}

const AN_EXCEPTION = 'an exception';

/** One fact for each result. A member that the code lacks gives none, and so is not compared. */
export function factsOf(results: Record<string, Result>): Sight {
  const sight: Sight = {};
  for (const fact in results) {
    const result = results[fact];
    if (result === undefined || 'missing' in result) continue;
    sight[fact] = 'value' in result ? result.value : AN_EXCEPTION;
    if ('threw' in result) sight.note = describeThrown(result.threw);
  }
  return sight;
}
