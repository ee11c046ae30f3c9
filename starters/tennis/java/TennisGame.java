class Player {
  public final String name;
  public int score = 0;

  public Player(String name) {
    this.name = name;
  }

  public void winBall() {
    throw new UnsupportedOperationException("write winBall");
  }
}

public class TennisGame {
  private final Player player1;
  private final Player player2;

  public TennisGame(Player player1, Player player2) {
    this.player1 = player1;
    this.player2 = player2;
  }

  /** Such as "thirty, love", "deuce", "advantage Victor" or "Victor won". */
  public String getScore() {
    throw new UnsupportedOperationException("write getScore");
  }
}
