"""Fits Mancala().play_game(player 1 or 2, pit 1 to 6), which returns the 14 numbers.

That assignment has 4 stones. It has no reset, raises no errors, and does not enforce turns:

    kataref run mancala --impl solution --adapter adapter.py --rule stones=4 \\
        --tags "not (@reset or @errors)"
"""

import contextlib
import io

# kataref finds the file that defines Mancala, whatever each student has called it.
from submission import Mancala


class MancalaBoardAdapter:
    def __init__(self) -> None:
        self.game = Mancala()
        self.game.create_player("Ana")
        self.game.create_player("Ben")
        # The assignment has no way to read the board before a move, or whose turn it is.
        self.bins = ([4] * 6 + [0]) * 2
        self.is_first_player_turn = True

    def move(self, index: int) -> None:
        player, pit = (1, index + 1) if index < 7 else (2, index - 6)
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            self.bins = self.game.play_game(player, pit)
        goes_again = "another turn" in printed.getvalue().lower()
        self.is_first_player_turn = (player == 1) == goes_again
