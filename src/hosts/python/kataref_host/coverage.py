"""What an instrumented copy of the code reports to. hosts/coverage/cover.ts describes it."""

from __future__ import annotations

import builtins

# A move makes hundreds of reports, and a module's variables are quicker than an object's.
_counts: dict[int, int] = {}
_fuel = 2**30
_site = _step = _first = _last = _evaluations = 0
_is_nudging = False


class OutOfFuel(BaseException):
    """Not an Exception, so that the code is unlikely to catch it."""


def cover(fuel: int, nudge: list[int] | None) -> list[int]:
    global _fuel, _is_nudging, _site, _step, _first, _last, _evaluations
    ran = [*_counts, *_counts.values()]
    _counts.clear()
    _fuel, _is_nudging, _evaluations = fuel, nudge is not None, 0
    _site, _step, _first, _last = nudge or (0, 0, 0, 0)
    return ran


def _report(site: int, value: object) -> object:
    global _fuel
    _fuel -= 1
    if _fuel < 0:
        raise OutOfFuel
    if _is_nudging:
        return _nudged(value) if site == _site else value
    key = 4 * site + (2 if value is True else 3 if value is False else type(value) is int)
    _counts[key] = _counts.get(key, 0) + 1
    return value


def _nudged(value: object) -> object:
    global _evaluations
    _evaluations += 1
    if not _first <= _evaluations <= _last or not isinstance(value, int):
        return value
    if isinstance(value, bool):
        return not value
    return value + _step if _step else -value


setattr(builtins, "kataref_report", _report)
