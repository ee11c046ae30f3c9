from __future__ import annotations

import random
from dataclasses import dataclass


@dataclass
class VolleyballGame:
    home_name: str
    away_name: str
    home_score: int = 0
    away_score: int = 0

    def play_one_point(self, award_to_home: bool | None = None) -> None:
        if award_to_home is None:
            self.play_one_point(random.random() < 0.5)
        elif award_to_home:
            self.home_score += 1
        else:
            self.away_score += 1

    def is_game_over(self) -> bool:
        low, high = sorted((self.home_score, self.away_score))
        return high >= 21 and high - low >= 2

    def play_until_over(self) -> None:
        while not self.is_game_over():
            self.play_one_point()

    def make_announcement(self) -> str:
        if not self.is_game_over():
            return "Game still in progress."
        return f"{self.home_name if self.home_score > self.away_score else self.away_name} won!"
