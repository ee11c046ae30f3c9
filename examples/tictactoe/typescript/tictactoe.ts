export interface IO {
  getUserInput(prompt: string): string;
  display(text: string): void;
}

export class MoveValidator {
  isValid(move: string, boardSize: number, activeBoard: string[]): boolean {
    return (
      /^\d+$/.test(move) && Number(move) <= boardSize && activeBoard[Number(move) - 1] === '  '
    );
  }
}

export class View {
  constructor(
    private readonly io: IO,
    private readonly moveValidator: MoveValidator,
  ) {}

  getPlayerMove(boardSize: number, activeBoard: string[]): string {
    let move = this.io.getUserInput('Select a position for your move: ');
    while (!this.moveValidator.isValid(move, boardSize, activeBoard)) {
      this.io.display('Invalid move');
      move = this.io.getUserInput(`Select an open space from 1 to ${boardSize}: `);
    }
    return move;
  }
}
