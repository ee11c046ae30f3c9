export class Player {
  score = 0;

  constructor(readonly name: string) {}

  winBall(): void {
    throw new Error('write winBall');
  }
}

export class TennisGame {
  constructor(
    readonly player1: Player,
    readonly player2: Player,
  ) {}

  /** Such as "thirty, love", "deuce", "advantage Victor" or "Victor won". */
  get score(): string {
    throw new Error('write score');
  }
}
