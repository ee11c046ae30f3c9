export class TooManyPinsError extends Error {}
export class GameOverError extends Error {}

/** Keeps a running score, where the model solution adds up the frames. */
export class Game {
  private total = 0;
  private frame = 1;
  private standing = 10;
  private isSecondRoll = false;
  /** For each strike or spare, how many more rolls it adds. */
  private bonuses: number[] = [];

  roll(pins: number): void {
    if (this.isOver()) throw new GameOverError();
    if (pins > this.standing) throw new TooManyPinsError();
    const isInFrame = this.frame <= 10;
    this.total += pins * (this.bonuses.length + Number(isInFrame));
    this.bonuses = this.bonuses.map((left) => left - 1).filter((left) => left > 0);
    this.standing -= pins;
    if (this.standing === 0 && isInFrame) this.bonuses.push(this.isSecondRoll ? 1 : 2);
    this.isSecondRoll = !this.isSecondRoll && this.standing > 0;
    if (this.isSecondRoll) return;
    this.frame++;
    this.standing = 10;
  }

  rollAll(rolls: number[]): void {
    for (const pins of rolls) this.roll(pins);
  }

  score(): number {
    return this.total;
  }

  isOver(): boolean {
    return this.frame > 10 && this.bonuses.length === 0;
  }
}
