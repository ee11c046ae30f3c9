from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Song:
    title: str
    seconds: int


def playing_time(songs: list[Song]) -> int:
    if not songs:
        return 0
    return songs[0].seconds + playing_time(songs[1:])


def without_long(songs: list[Song], seconds: int) -> list[Song]:
    return [song for song in songs if song.seconds <= seconds]


def shortest(songs: list[Song]) -> Song:
    assert songs, "there is always a song"
    best = songs[0]
    for song in songs:
        if song.seconds < best.seconds:
            best = song
    return best
