class Player {
  final String name;
  int score;

  Player(String name) {
    this.name = name;
  }

  void winBall() {
    score++;
  }
}

public class TennisGame {
  private static final String[] CALLS = {"love", "fifteen", "thirty", "forty"};

  private final Player player1;
  private final Player player2;

  TennisGame(Player player1, Player player2) {
    this.player1 = player1;
    this.player2 = player2;
  }

  public String getScore() {
    Player leader = player1.score > player2.score ? player1 : player2;
    int lead = Math.abs(player1.score - player2.score);
    if (leader.score >= 4 && lead >= 2) return leader.name + " won";
    if (leader.score - lead >= 3) return lead == 0 ? "deuce" : "advantage " + leader.name;
    return CALLS[player1.score] + ", " + CALLS[player2.score];
  }
}
