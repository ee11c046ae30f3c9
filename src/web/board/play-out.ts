import { MancalaException } from '../../katas/built-in/mancala/domain/errors';
import { MancalaBoard } from '../../katas/built-in/mancala/domain/mancala-board';
import {
  requireOutcome,
  type LineCase,
  type OutcomeName,
} from '../../katas/built-in/mancala/outcomes';
import { boardRules } from '../../katas/built-in/mancala/rules';
import type { Rules } from '../../katas/house-rules';

/** The board just after a stone was put down. */
export interface Frame {
  readonly bins: number[];
  readonly bin: number;
}

class FilmedBoard extends MancalaBoard {
  frames: Frame[] = [];

  protected override put(bin: number, stones: number): void {
    super.put(bin, stones);
    if (stones > 0) this.frames.push({ bins: [...this.bins], bin });
  }
}

export interface Played extends Omit<LineCase, 'comment'> {
  /** The sowing of each move. */
  readonly frames: Frame[][];
  readonly status: string;
}

/** Plays as a case does: until the moves run out or one is refused. */
export function playOut(moves: readonly number[], rules: Rules): Played {
  const board = new FilmedBoard(boardRules(rules));
  const played: number[] = [];
  const frames: Frame[][] = [];
  let outcome: OutcomeName = 'NoError';
  for (const bin of moves) {
    frames.push((board.frames = []));
    played.push(bin);
    try {
      board.move(bin);
    } catch (error) {
      if (!(error instanceof MancalaException)) throw error;
      outcome = requireOutcome(error.name);
      break;
    }
  }
  return {
    moves: played,
    outcome,
    bins: board.bins,
    frames,
    status: statusOf(board, outcome),
  };
}

function statusOf(board: MancalaBoard, outcome: OutcomeName): string {
  if (outcome !== 'NoError')
    return `Refused: ${outcome}. A case ends at a refusal, so add it or undo.`;
  const [winner, second] = board.winners();
  if (winner === undefined)
    return `Player ${board.mover} to move (bins ${board.mover === 1 ? '0 to 5' : '7 to 12'}).`;
  return second === undefined ? `Game over: player ${winner} wins.` : 'Game over: a draw.';
}
