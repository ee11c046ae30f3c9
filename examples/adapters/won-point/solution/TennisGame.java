package club.scoring;

class TennisGame {
  private final String[] calls = {"Love", "Fifteen", "Thirty", "Forty"};
  private final String server;
  private final String receiver;
  private int served;
  private int received;

  TennisGame(String server, String receiver) {
    this.server = server;
    this.receiver = receiver;
  }

  void wonPoint(String name) {
    if (name.equals(server)) served++;
    else received++;
  }

  String getScore() {
    if (served == received) return served >= 3 ? "Deuce" : calls[served] + "-All";
    if (served < 4 && received < 4) return calls[served] + "-" + calls[received];
    String leader = served > received ? server : receiver;
    return (Math.abs(served - received) == 1 ? "Advantage " : "Win for ") + leader;
  }
}
