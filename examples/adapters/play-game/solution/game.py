from __future__ import annotations


class Mancala:
    """Each side is six pits and then a store."""

    def __init__(self) -> None:
        self.sides = {player: [4] * 6 + [0] for player in (1, 2)}
        self.names: list[str] = []

    def create_player(self, name: str) -> None:
        self.names.append(name)

    def is_ended(self) -> bool:
        return any(sum(side[:6]) == 0 for side in self.sides.values())

    def play_game(self, player: int, pit: int) -> list[int] | str:
        if self.is_ended():
            return "Game is ended"
        if not 1 <= pit <= 6:
            return "Invalid number for pit index"
        mine, theirs = self.sides[player], self.sides[3 - player]

        ring = mine + theirs[:6]
        seeds, ring[pit - 1] = ring[pit - 1], 0
        for step in range(seeds):
            ring[(pit + step) % 13] += 1
        last = (pit + seeds - 1) % 13
        if last < 6 and ring[last] == 1 and ring[12 - last]:
            ring[6] += 1 + ring[12 - last]
            ring[last] = ring[12 - last] = 0
        mine[:], theirs[:6] = ring[:7], ring[7:]

        if last == 6:
            print(f"player {player} take another turn")
        if self.is_ended():
            self.sides = {number: [0] * 6 + [sum(side)] for number, side in self.sides.items()}
        return self.sides[1] + self.sides[2]
