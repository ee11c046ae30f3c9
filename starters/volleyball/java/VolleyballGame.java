public class VolleyballGame {
  private final String homeName;
  private final String awayName;

  public VolleyballGame(String homeName, String awayName) {
    this.homeName = homeName;
    this.awayName = awayName;
  }

  public void playOnePoint(boolean awardToHome) {
    throw new UnsupportedOperationException("write playOnePoint(boolean)");
  }

  /** A fair coin picks the team. */
  public void playOnePoint() {
    throw new UnsupportedOperationException("write playOnePoint()");
  }

  /** A team has 21 or more, and leads by 2 or more. */
  public boolean isGameOver() {
    throw new UnsupportedOperationException("write isGameOver");
  }

  public void playUntilOver() {
    throw new UnsupportedOperationException("write playUntilOver");
  }

  /** Either "[team name] won!" or "Game still in progress.". */
  public String makeAnnouncement() {
    throw new UnsupportedOperationException("write makeAnnouncement");
  }

  /** Both names and both scores are the same. */
  @Override
  public boolean equals(Object other) {
    throw new UnsupportedOperationException("write equals");
  }

  /** Names both teams, and shows the score. */
  @Override
  public String toString() {
    throw new UnsupportedOperationException("write toString");
  }
}
