export class VolleyballGame {
  constructor(
    readonly homeName: string,
    readonly awayName: string,
  ) {}

  /** With no argument, a fair coin picks the team. */
  playOnePoint(awardToHome?: boolean): void {
    throw new Error(`write playOnePoint(${awardToHome})`);
  }

  /** A team has 21 or more, and leads by 2 or more. */
  isGameOver(): boolean {
    throw new Error('write isGameOver');
  }

  playUntilOver(): void {
    throw new Error('write playUntilOver');
  }

  /** Either "<team name> won!" or "Game still in progress.". */
  makeAnnouncement(): string {
    throw new Error('write makeAnnouncement');
  }

  /** Both names and both scores are the same. */
  equals(other: VolleyballGame): boolean {
    throw new Error(`write equals, to compare with ${other.homeName}'s game`);
  }

  /** Names both teams, and shows the score. */
  toString(): string {
    throw new Error('write toString');
  }
}
