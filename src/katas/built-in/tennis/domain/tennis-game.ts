import type { Player } from './player';

export const CALLS = ['love', 'fifteen', 'thirty', 'forty'];
const FORTY = 3;
const WINNING_LEAD = 2;

/** Calls the score of one game. It keeps no state: the call follows from the players' points. */
export class TennisGame {
  constructor(
    protected readonly player1: Player,
    protected readonly player2: Player,
  ) {}

  get score(): string {
    if (this.isWon()) return `${this.winner.name} won`;
    if (!this.hasReachedDeuce()) return this.callPoints(this.player1, this.player2);
    return this.lead === 0 ? 'deuce' : `advantage ${this.leader.name}`;
  }

  protected isWon(): boolean {
    return this.leader.score > FORTY && this.lead >= WINNING_LEAD;
  }

  protected hasReachedDeuce(): boolean {
    return this.player1.score >= FORTY && this.player2.score >= FORTY;
  }

  protected callPoints(first: Player, second: Player): string {
    return `${CALLS[first.score]}, ${CALLS[second.score]}`;
  }

  protected get winner(): Player {
    return this.leader;
  }

  protected get leader(): Player {
    return this.player1.score >= this.player2.score ? this.player1 : this.player2;
  }

  protected get lead(): number {
    return Math.abs(this.player1.score - this.player2.score);
  }
}
