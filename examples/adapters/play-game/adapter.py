"""Fits Mancala().play_game(player 1 or 2, pit 1 to 6), which returns its errors as strings.

That assignment has 4 stones, and no reset, stores to play, or refusal for playing out of turn:

    kataref run mancala --impl solution --adapter adapter.py --rule stones=4 \\
        --tags "not (@reset or @WrongPlayer or @AttemptToMoveFromStore)"
"""

# kataref finds the file that defines Mancala, whatever each student has called it.
from submission import Mancala


class GameAlreadyOverError(Exception):
    pass


class BinIndexOutOfRangeError(Exception):
    pass


class AttemptToMoveFromEmptyBinError(Exception):
    pass


ERRORS = {
    "Game is ended": GameAlreadyOverError,
    "Invalid number for pit index": BinIndexOutOfRangeError,
    "That pit is empty": AttemptToMoveFromEmptyBinError,
}


class MancalaBoardAdapter:
    def __init__(self) -> None:
        self.game = Mancala()

    @property
    def bins(self) -> list[int]:
        return self.game.get_board()

    @property
    def is_first_player_turn(self) -> bool:
        return self.game.next_player == 1

    def move(self, index: int) -> None:
        player, pit = (1, index + 1) if index < 7 else (2, index - 6)
        answer = self.game.play_game(player, pit)
        if isinstance(answer, str):
            raise ERRORS[answer](answer)
