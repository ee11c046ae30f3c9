"""Right, though unlike the model solution on a k that is too large and on a list out of order."""

from bisect import bisect_left


def top_k(numbers: list[int], k: int) -> list[int]:
    return sorted(numbers, reverse=True)[:k]


def without_repeats(numbers: list[int]) -> list[int]:
    return list(dict.fromkeys(numbers))


def place_of(number: int, ascending: list[int]) -> int:
    return bisect_left(ascending, number)
