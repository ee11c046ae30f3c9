import type { IO } from './io';
import type { MoveValidator } from './move-validator';

export class View {
  constructor(
    protected readonly io: IO,
    protected readonly moveValidator: Pick<MoveValidator, 'isValid'>,
  ) {}

  /** Asks until the validator accepts an answer, and returns that answer as it was typed. */
  getPlayerMove(boardSize: number, activeBoard: readonly string[]): string {
    let move = this.ask();
    while (!this.moveValidator.isValid(move, boardSize, activeBoard)) {
      move = this.askAgain(boardSize);
    }
    return move;
  }

  protected ask(): string {
    return this.io.getUserInput('Select a position for your move: ');
  }

  protected askAgain(boardSize: number): string {
    this.complain();
    return this.io.getUserInput(`Select an open space from 1 to ${boardSize}: `);
  }

  protected complain(): void {
    this.io.display('Invalid move');
  }
}
