import java.util.List;

/** The console. The scenarios pass a stand-in for it. */
interface IO {
  String getUserInput(String prompt);

  void display(String text);
}

class MoveValidator {
  /** Whether the text is a number from 1 to boardSize whose space is free: two blanks. */
  public boolean isValid(String move, int boardSize, List<String> activeBoard) {
    throw new UnsupportedOperationException("write isValid");
  }
}

public class View {
  private final IO io;
  private final MoveValidator moveValidator;

  public View(IO io, MoveValidator moveValidator) {
    this.io = io;
    this.moveValidator = moveValidator;
  }

  /**
   * Asks "Select a position for your move: ". While the answer is not valid, it displays "Invalid
   * move" and asks "Select an open space from 1 to [boardSize]: ".
   */
  public String getPlayerMove(int boardSize, List<String> activeBoard) {
    throw new UnsupportedOperationException("write getPlayerMove");
  }
}
