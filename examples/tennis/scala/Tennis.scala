package kata.tennis

class Player(val name: String, var score: Int = 0) {
  def winBall(): Unit = score += 1
}

class TennisGame(player1: Player, player2: Player) {
  private val calls = Vector("love", "fifteen", "thirty", "forty")

  private def leader: Player = if (player1.score > player2.score) player1 else player2

  def score: String = (player1.score, player2.score) match {
    case (a, b) if (a max b) >= 4 && (a - b).abs >= 2 => s"${leader.name} won"
    case (a, b) if a >= 3 && a == b                   => "deuce"
    case (a, b) if a >= 3 && b >= 3                   => s"advantage ${leader.name}"
    case (a, b)                                       => s"${calls(a)}, ${calls(b)}"
  }
}
