CALLS = ["love", "fifteen", "thirty", "forty"]


class Player:
    def __init__(self, name: str) -> None:
        self.name = name
        self.score = 0

    def win_ball(self) -> None:
        self.score += 1


class TennisGame:
    def __init__(self, player1: Player, player2: Player) -> None:
        self.players = (player1, player2)

    @property
    def score(self) -> str:
        trailer, leader = sorted(self.players, key=lambda player: player.score)
        lead = leader.score - trailer.score
        if leader.score >= 4 and lead >= 2:
            return f"{leader.name} won"
        if trailer.score >= 3:
            return f"advantage {leader.name}" if lead else "deuce"
        return ", ".join(CALLS[player.score] for player in self.players)
