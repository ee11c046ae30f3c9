"""Ten-pin bowling for one player."""

PINS = 10
FRAMES = 10


class TooManyPins(Exception):
    pass


class GameOver(Exception):
    pass


class Game:
    def __init__(self) -> None:
        self._rolls: list[int] = []

    def roll(self, pins: int) -> None:
        assert pins >= 0, "a roll is never negative"
        if self.is_over():
            raise GameOver
        if pins > self._standing():
            raise TooManyPins
        self._rolls.append(pins)

    def roll_all(self, rolls: list[int]) -> None:
        for pins in rolls:
            self.roll(pins)

    def score(self) -> int:
        return sum(sum(rolls[: _lengths(rolls)[1]]) for rolls in self._frames())

    def is_over(self) -> bool:
        rolls = self._frames()[-1]
        played, counted = _lengths(rolls)
        return len(rolls) >= counted

    def _frames(self) -> list[list[int]]:
        """For each frame, the rolls from its first onward."""
        frames = [self._rolls]
        while len(frames) < FRAMES:
            frames.append(frames[-1][_lengths(frames[-1])[0] :])
        return frames

    def _standing(self) -> int:
        standing, is_new_rack = PINS, True
        for pins in self._rolls:
            is_new_rack = pins == standing or not is_new_rack
            standing = PINS if is_new_rack else standing - pins
        return standing


def _lengths(rolls: list[int]) -> tuple[int, int]:
    """How many rolls a frame has, and how many count towards its score."""
    if rolls[:1] == [PINS]:
        return 1, 3
    return (2, 3) if sum(rolls[:2]) == PINS else (2, 2)
