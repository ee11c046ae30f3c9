import java.util.List;

interface IO {
  String getUserInput(String prompt);

  void display(String text);
}

class MoveValidator {
  boolean isValid(String move, int boardSize, List<String> activeBoard) {
    if (!move.matches("\\d{1,9}")) return false;
    int space = Integer.parseInt(move);
    return space >= 1 && space <= boardSize && activeBoard.get(space - 1).equals("  ");
  }
}

public class View {
  private final IO io;
  private final MoveValidator moveValidator;

  View(IO io, MoveValidator moveValidator) {
    this.io = io;
    this.moveValidator = moveValidator;
  }

  String getPlayerMove(int boardSize, List<String> activeBoard) {
    String move = io.getUserInput("Select a position for your move: ");
    while (!moveValidator.isValid(move, boardSize, activeBoard)) {
      io.display("Invalid move");
      move = io.getUserInput("Select an open space from 1 to " + boardSize + ": ");
    }
    return move;
  }
}
