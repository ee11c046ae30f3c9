export default class View {
  constructor(io, moveValidator) {
    Object.assign(this, { io, moveValidator });
  }

  getPlayerMove(boardSize, activeBoard, prompt = 'Select a position for your move: ') {
    const move = this.io.getUserInput(prompt);
    if (this.moveValidator.isValid(move, boardSize, activeBoard)) return move;
    this.io.display('Invalid move');
    return this.getPlayerMove(
      boardSize,
      activeBoard,
      `Select an open space from 1 to ${boardSize}: `,
    );
  }
}
