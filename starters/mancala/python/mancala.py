class MancalaException(Exception):
    """An illegal move changes nothing, and raises the first of the errors below that applies."""


class GameAlreadyOverError(MancalaException):
    """A row is empty, so the game has ended."""


class BinIndexOutOfRangeError(MancalaException):
    """The number is not from 0 to 13."""


class WrongPlayerError(MancalaException):
    """Player 1 owns 0 to 6, and player 2 owns 7 to 13."""


class AttemptToMoveFromStoreError(MancalaException):
    """The stores are 6 and 13."""


class AttemptToMoveFromEmptyBinError(MancalaException):
    """The bin has no stones."""


class MancalaBoard:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.bins = [3, 3, 3, 3, 3, 3, 0, 3, 3, 3, 3, 3, 3, 0]
        self.is_first_player_turn = True

    def move(self, bin_index: int) -> None:
        raise NotImplementedError("write move")
