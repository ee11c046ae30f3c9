"""What an instrumented copy of the code reports to. execution/cover.ts describes it."""

from __future__ import annotations

import builtins
from itertools import repeat

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from typing import Callable, Iterator

    Report = Callable[[int, object], object]

WIDEST_GAP = 10**11

_counts: dict[int, int] = {}
_left_sides: dict[int, object] = {}


class OutOfFuel(BaseException):
    """Not an Exception, so that the code is unlikely to catch it."""


def cover(fuel: int, change: list[int] | None) -> list[int]:
    ran = [*_counts, *_counts.values()]
    _counts.clear()
    # Each report draws one item with a `for`, which is much quicker than counting down.
    tank = repeat(None, fuel)
    setattr(builtins, "kataref_report", _changing(tank, *change) if change else _counting(tank))
    return ran


def _counting(tank: Iterator[None]) -> Report:
    def report(site: int, value: object) -> object:
        for _ in tank:
            if site < 0:
                return _compared(site, value)
            kind = 1 if type(value) is int else 2 if value is True else 3 if value is False else 0
            key = 4 * site + kind
            _counts[key] = _counts[key] + 1 if key in _counts else 1
            return value
        raise OutOfFuel

    return report


def _compared(site: int, value: object) -> object:
    left = _left_sides.pop(site + 1, None)
    if site % 2:
        _left_sides[site] = value
    elif isinstance(left, (int, float)) and isinstance(value, (int, float)):
        if abs(left) < WIDEST_GAP and abs(value) < WIDEST_GAP:
            size = min(WIDEST_GAP - 2, max(1, round(abs(left - value) * 100)))
            if abs(left - value) < 1e-12 * abs(left):
                size = WIDEST_GAP - 1  # Only rounding has made this gap.
            _counts[site * WIDEST_GAP + size * ((left > value) - (left < value))] = 1
    return value


def _changing(tank: Iterator[None], changed: int, step: int, first: int, last: int) -> Report:
    evaluations = 0

    def report(site: int, value: object) -> object:
        for _ in tank:
            return value if site != changed else change(value)
        raise OutOfFuel

    def change(value: object) -> object:
        nonlocal evaluations
        evaluations += 1
        if not first <= evaluations <= last or not isinstance(value, int):
            return value
        if isinstance(value, bool):
            return not value
        return value + step if step else -value

    return report


cover(2**30, None)  # The code may report while it loads.
