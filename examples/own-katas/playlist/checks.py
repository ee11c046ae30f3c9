from __future__ import annotations

from typing import Protocol


class Song(Protocol):
    title: str
    seconds: int


def is_shortest(found: Song, songs: list[Song]) -> None:
    assert found in songs, "The answer is not one of the songs."
    shorter = [song.title for song in songs if song.seconds < found.seconds]
    assert not shorter, f"{shorter[0]} is shorter than the song that was found."
