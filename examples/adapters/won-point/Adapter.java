// Fits TennisGame(name, name) with wonPoint(name) and getScore(), which says "Love-All",
// "Thirty-Fifteen", "Deuce", "Advantage X" and "Win for X". It keeps no points for each player:
//
//     kataref run tennis --impl solution --adapter Adapter.java --tags "not @points"
//
// With no package line, an adapter joins whatever package the submission has.

class PlayerAdapter {
  final String name;
  TennisGame game;

  PlayerAdapter(String name) {
    this.name = name;
  }

  void winBall() {
    game.wonPoint(name);
  }
}

class TennisGameAdapter {
  private final TennisGame game;

  TennisGameAdapter(PlayerAdapter player1, PlayerAdapter player2) {
    game = player1.game = player2.game = new TennisGame(player1.name, player2.name);
  }

  String score() {
    String call = game.getScore();
    if (call.startsWith("Win for ")) return call.substring("Win for ".length()) + " won";
    if (call.startsWith("Advantage ")) return "advantage " + call.substring("Advantage ".length());
    return call.replaceFirst("(\\w+)-All", "$1-$1").replace("-", ", ").toLowerCase();
  }
}
