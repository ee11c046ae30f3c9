import type { Instruction, Result, Script } from '../../hosts/protocol';
import { assertSucceeded, describeThrown, valueOf } from '../../hosts/session';
import type { BulkCase, Mismatch } from '../../scenarios/scenario';
import { itemAt } from '../../support/collections';
import { sameJson, type Json } from '../../support/json';
import { shorten } from '../../support/text';
import { contrastBins } from './drawing';
import { outcomeNamed, type Outcome } from './outcomes';

/** One line of scenarios.txt. */
export interface Case {
  readonly moves: number[];
  readonly outcome: Outcome;
  readonly bins: number[];
  readonly comment: string;
}

/** How some moves ended: an outcome, or else an exception that is none of the five errors. */
export type Ending = { outcome: string; note?: string };

export const NEW_BOARD: Instruction = ['new', 'board', 'MancalaBoard', []];
export const READ_BINS: Instruction = ['get', 'board', 'bins'];
export const READ_TURN: Instruction = ['get', 'board', 'isFirstPlayerTurn'];
export const OTHER_EXCEPTION = 'another exception';

/** Plays until the moves run out or one is refused. */
export function playMoves(moves: number[]): Instruction {
  return ['each', 'board', 'move', moves];
}

const ACCEPTED: Ending = { outcome: 'NoError' };

export function endingOf(played: Result): Ending {
  if (!('threw' in played)) {
    assertSucceeded(played);
    return ACCEPTED;
  }
  for (const type of played.threw.types) {
    const outcome = outcomeNamed(type);
    if (outcome !== undefined && outcome !== 'NoError') return { outcome };
  }
  return { outcome: OTHER_EXCEPTION, note: describeThrown(played.threw) };
}

/** The one judge of a case, for the Cucumber step and for bulk runs alike. */
export class PlayableCase implements BulkCase {
  readonly moves: number[];
  readonly script: Script;

  constructor(private readonly expected: Omit<Case, 'comment'>) {
    this.moves = expected.moves;
    this.script = [NEW_BOARD, playMoves(this.moves), READ_BINS];
  }

  judge(results: Result[]): Mismatch | undefined {
    assertSucceeded(itemAt(results, 0));
    const played = itemAt(results, 1);
    const ending = endingOf(played);
    const bins = valueOf(itemAt(results, 2));
    if (ending.outcome === this.expected.outcome && sameJson(bins, this.expected.bins)) {
      return undefined;
    }
    return { seen: { ...ending, bins }, describe: () => this.describe(played, bins) };
  }

  private describe(played: Result, bins: Json): string {
    const { outcome, note } = endingOf(played);
    const boards = contrastBins(this.expected.bins, bins, afterMoves(this.moves));
    if (outcome === this.expected.outcome) return boards;
    const refused = 'threw' in played ? (played.after ?? 0) : undefined;
    const happened =
      refused === undefined
        ? 'every move was accepted'
        : `move ${refused + 1} (bin ${this.moves[refused]}) threw ${note ?? outcome}`;
    return `The outcome should be ${this.expected.outcome}, but ${happened}.\n${boards}`;
  }
}

export function afterMoves(moves: readonly number[] | undefined): string {
  if (moves === undefined) return 'Now';
  return moves.length === 0 ? 'On a new board' : `After ${shorten(moves.join(','), 300)}`;
}
