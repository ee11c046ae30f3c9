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
        self._starts = [0]  # The first roll of each frame.
        self._standing = PINS

    def roll(self, pins: int) -> None:
        assert pins >= 0, "a roll is never negative"
        if self.is_over():
            raise GameOver
        if pins > self._standing:
            raise TooManyPins
        self._rolls.append(pins)
        self._standing -= pins
        if self._standing == 0 or len(self._rolls) - self._starts[-1] == 2:
            self._starts.append(len(self._rolls))
            self._standing = PINS

    def roll_all(self, rolls: list[int]) -> None:
        for pins in rolls:
            self.roll(pins)

    def score(self) -> int:
        frames = self._starts[:FRAMES]
        return sum(sum(self._rolls[start : start + self._counted(start)]) for start in frames)

    def is_over(self) -> bool:
        if len(self._starts) <= FRAMES:
            return False
        last = self._starts[FRAMES - 1]
        return len(self._rolls) >= last + self._counted(last)

    def _counted(self, start: int) -> int:
        """How many rolls count towards a frame: its own, and then its bonus."""
        first_two = self._rolls[start : start + 2]
        if first_two[:1] == [PINS]:
            return 1 + 2
        return 2 + 1 if sum(first_two) == PINS else 2
