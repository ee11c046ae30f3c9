"""Mancala, with the assignment's interface."""


class MancalaException(Exception):
    pass


class GameAlreadyOverError(MancalaException):
    pass


class BinIndexOutOfRangeError(MancalaException):
    pass


class WrongPlayerError(MancalaException):
    pass


class AttemptToMoveFromStoreError(MancalaException):
    pass


class AttemptToMoveFromEmptyBinError(MancalaException):
    pass


class MancalaBoard:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.bins = ([3] * 6 + [0]) * 2
        self.is_first_player_turn = True

    def is_over(self) -> bool:
        return sum(self.bins[0:6]) == 0 or sum(self.bins[7:13]) == 0

    def move(self, index: int) -> None:
        bins = self.bins
        store, other_store = (6, 13) if self.is_first_player_turn else (13, 6)
        if self.is_over():
            raise GameAlreadyOverError("Game over")
        if not 0 <= index <= 13:
            raise BinIndexOutOfRangeError("Bin number out of range")
        if not store - 6 <= index <= store:
            raise WrongPlayerError("Player moving out of turn")
        if index == store:
            raise AttemptToMoveFromStoreError("Attempt to move from store")
        if bins[index] == 0:
            raise AttemptToMoveFromEmptyBinError("Attempt to move from empty bin")

        stones, bins[index] = bins[index], 0
        last = index
        while stones > 0:
            last = (last + 1) % 14
            if last != other_store:
                bins[last] += 1
                stones -= 1

        opposite = 12 - last
        if store - 6 <= last < store and bins[last] == 1 and bins[opposite] > 0:
            bins[store] += bins[last] + bins[opposite]
            bins[last] = bins[opposite] = 0
        if last != store:
            self.is_first_player_turn = not self.is_first_player_turn
        if self.is_over():
            self.bins = [0] * 6 + [sum(bins[0:7])] + [0] * 6 + [sum(bins[7:14])]
