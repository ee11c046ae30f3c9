class Player:
    def __init__(self, name: str) -> None:
        self.name = name
        self.score = 0

    def win_ball(self) -> None:
        raise NotImplementedError("write win_ball")


class TennisGame:
    def __init__(self, player1: Player, player2: Player) -> None:
        self.player1 = player1
        self.player2 = player2

    def score(self) -> str:
        """Such as "thirty, love", "deuce", "advantage Victor" or "Victor won"."""
        raise NotImplementedError("write score")
