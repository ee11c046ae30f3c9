/** The console. The scenarios pass a stand-in for it. */
export interface IO {
  getUserInput(prompt: string): string;
  display(text: string): void;
}

export class MoveValidator {
  /** Whether the text is a number from 1 to boardSize whose space is free: two blanks. */
  isValid(move: string, boardSize: number, activeBoard: string[]): boolean {
    throw new Error(`write isValid("${move}", ${boardSize}, [${activeBoard.join()}])`);
  }
}

export class View {
  constructor(
    readonly io: IO,
    readonly moveValidator: MoveValidator,
  ) {}

  /**
   * Asks "Select a position for your move: ". While the answer is not valid, it displays
   * "Invalid move" and asks "Select an open space from 1 to <boardSize>: ".
   */
  getPlayerMove(boardSize: number, activeBoard: string[]): string {
    throw new Error(`write getPlayerMove(${boardSize}, [${activeBoard.join()}])`);
  }
}
