from __future__ import annotations


class VolleyballGame:
    def __init__(self, home_name: str, away_name: str) -> None:
        self.home_name = home_name
        self.away_name = away_name

    def play_one_point(self, award_to_home: bool | None = None) -> None:
        """With no argument, a fair coin picks the team."""
        raise NotImplementedError("write play_one_point")

    def is_game_over(self) -> bool:
        """A team has 21 or more, and leads by 2 or more."""
        raise NotImplementedError("write is_game_over")

    def play_until_over(self) -> None:
        raise NotImplementedError("write play_until_over")

    def make_announcement(self) -> str:
        """Either "<team name> won!" or "Game still in progress."."""
        raise NotImplementedError("write make_announcement")

    def __eq__(self, other: object) -> bool:
        """Both names and both scores are the same."""
        raise NotImplementedError("write __eq__")

    def __str__(self) -> str:
        """Names both teams, and shows the score."""
        raise NotImplementedError("write __str__")
