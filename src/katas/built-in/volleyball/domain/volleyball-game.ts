import { fairCoin, type Odds } from './odds';

const POINTS_TO_WIN = 21;
const WINNING_LEAD = 2;

export interface GameOptions {
  readonly homeScore?: number;
  readonly awayScore?: number;
  readonly odds?: Odds;
  /** Gives numbers from 0 up to 1. Pass a seeded source to repeat a game. */
  readonly random?: () => number;
}

export class VolleyballGame {
  homeScore: number;
  awayScore: number;
  readonly homeChance: number;
  private readonly random: () => number;

  constructor(
    readonly homeName: string,
    readonly awayName: string,
    { homeScore = 0, awayScore = 0, odds = fairCoin, random = Math.random }: GameOptions = {},
  ) {
    this.homeScore = homeScore;
    this.awayScore = awayScore;
    this.homeChance = odds(homeName, awayName);
    this.random = random;
  }

  /** Awards a point to the team that is named, or else to one picked by the odds. */
  playOnePoint(awardToHome?: boolean): void {
    if (awardToHome === undefined) this.playOnePoint(this.random() < this.homeChance);
    else if (awardToHome) this.homeScore++;
    else this.awayScore++;
  }

  /** Plays that many random points, or fewer if the game ends first. */
  playManyPoints(points: number): void {
    for (let played = 0; played < points && !this.isGameOver(); played++) this.playOnePoint();
  }

  playUntilOver(): void {
    while (!this.isGameOver()) this.playOnePoint();
  }

  isGameOver(): boolean {
    return this.topScore >= POINTS_TO_WIN && this.lead >= WINNING_LEAD;
  }

  makeAnnouncement(): string {
    return this.isGameOver() ? `${this.leaderName} won!` : 'Game still in progress.';
  }

  equals(other: VolleyballGame): boolean {
    return (
      this.homeName === other.homeName &&
      this.awayName === other.awayName &&
      this.homeScore === other.homeScore &&
      this.awayScore === other.awayScore
    );
  }

  toString(): string {
    return `${this.homeName} ${this.homeScore} - ${this.awayScore} ${this.awayName}`;
  }

  protected get topScore(): number {
    return Math.max(this.homeScore, this.awayScore);
  }

  protected get lead(): number {
    return Math.abs(this.homeScore - this.awayScore);
  }

  protected get leaderName(): string {
    return this.homeScore > this.awayScore ? this.homeName : this.awayName;
  }
}
