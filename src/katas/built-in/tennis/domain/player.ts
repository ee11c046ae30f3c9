export class Player {
  private pointsWon = 0;

  constructor(readonly name: string) {}

  get score(): number {
    return this.pointsWon;
  }

  winBall(): void {
    this.pointsWon++;
  }
}
