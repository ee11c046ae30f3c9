export class VolleyballGame {
  private readonly names: [string, string];
  private readonly scores = [0, 0];

  constructor(homeName: string, awayName: string) {
    this.names = [homeName, awayName];
  }

  playOnePoint(awardToHome = Math.random() < 0.5): void {
    this.scores[awardToHome ? 0 : 1]++;
  }

  isGameOver(): boolean {
    const high = Math.max(...this.scores);
    return high >= 21 && high - Math.min(...this.scores) >= 2;
  }

  playUntilOver(): void {
    while (!this.isGameOver()) this.playOnePoint();
  }

  makeAnnouncement(): string {
    const leader = this.names[this.scores.indexOf(Math.max(...this.scores))];
    return this.isGameOver() ? `${leader} won!` : 'Game still in progress.';
  }

  equals(other: VolleyballGame): boolean {
    return this.toString() === other.toString();
  }

  toString(): string {
    return JSON.stringify([this.names, this.scores]);
  }
}
