import java.util.List;
import java.util.Random;

public class VolleyballGame {
  private static final Random COIN = new Random();

  private final String homeName;
  private final String awayName;
  private int homeScore;
  private int awayScore;

  public VolleyballGame(String homeName, String awayName) {
    this.homeName = homeName;
    this.awayName = awayName;
  }

  public void playOnePoint(boolean awardToHome) {
    if (awardToHome) homeScore++;
    else awayScore++;
  }

  public void playOnePoint() {
    playOnePoint(COIN.nextBoolean());
  }

  public boolean isGameOver() {
    return Math.max(homeScore, awayScore) >= 21 && Math.abs(homeScore - awayScore) >= 2;
  }

  public void playUntilOver() {
    while (!isGameOver()) playOnePoint();
  }

  public String makeAnnouncement() {
    if (!isGameOver()) return "Game still in progress.";
    return (homeScore > awayScore ? homeName : awayName) + " won!";
  }

  private List<Object> state() {
    return List.of(homeName, homeScore, awayName, awayScore);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof VolleyballGame && state().equals(((VolleyballGame) other).state());
  }

  @Override
  public int hashCode() {
    return state().hashCode();
  }

  @Override
  public String toString() {
    return state().toString();
  }
}
