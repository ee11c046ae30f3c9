import { MancalaException } from '../../mancala/domain/errors';
import { STANDARD_RULES, type HouseRules } from '../../mancala/domain/house-rules';
import type { Player } from '../../mancala/domain/layout';
import { MancalaBoard } from '../../mancala/domain/mancala-board';
import { RefusedRequest } from './refused-request';

export const KALAHA_RULES: HouseRules = { ...STANDARD_RULES, stones: 6, emptyCapture: true };

export type BoardStatus = 'PLAYER_1_TURN' | 'PLAYER_2_TURN' | 'GAME_FINALIZED';

/** Mancala's engine, in the words of the Kalaha API. */
export class KalahaBoard {
  constructor(private readonly engine = new MancalaBoard(KALAHA_RULES)) {}

  get holes(): number[] {
    return [...this.engine.bins];
  }

  get status(): BoardStatus {
    return this.engine.isGameOver() ? 'GAME_FINALIZED' : `PLAYER_${this.engine.mover}_TURN`;
  }

  get winners(): Player[] {
    return this.engine.winners();
  }

  play(seat: Player, pit: number): void {
    if (!this.engine.isGameOver() && seat !== this.engine.mover) {
      throw new RefusedRequest('Player moving out of turn');
    }
    try {
      this.engine.move(pit);
    } catch (error) {
      throw error instanceof MancalaException ? new RefusedRequest(error.message) : error;
    }
  }
}
