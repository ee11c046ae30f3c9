class MoveValidator {
  isValid(move, boardSize, activeBoard) {
    const spaces = Array.from({ length: boardSize }, (_, index) => String(index + 1));
    return activeBoard[spaces.indexOf(move)] === '  ';
  }
}

module.exports = MoveValidator;
