"""Converts between the values of protocol 2 and Python's."""

from __future__ import annotations

import sys

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from typing import Any, Callable, Iterable

MOST_ITEMS = 10_000
LARGEST_EXACT = 2**53
NOT_FINITE = {"inf": "Infinity", "-inf": "-Infinity", "nan": "NaN"}


class TooLarge(Exception):
    pass


class Fields(dict[str, object]):
    """An object as a check gets it. Both book.title and book["title"] read a member."""

    def __getattribute__(self, name: str) -> object:
        """A member that is called items or values wins over the method of a dict."""
        return self[name] if name in self else super().__getattribute__(name)

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self))


class Writer:
    """`read_object` gives the name and the members of an object that the kata lists."""

    def __init__(
        self, most_levels: int, read_object: Callable[[object], tuple[str, dict[str, Any]] | None]
    ) -> None:
        self._most_levels = most_levels
        self._read_object = read_object
        self._items_left = 0
        self._open: set[int] = set()

    def to_value(self, result: object) -> object:
        """A copy of the result as it is now."""
        if type(result) is bool or type(result) is int and abs(result) < LARGEST_EXACT:
            return result
        self._items_left, self._open = MOST_ITEMS, set()
        try:
            return self.write(result, 0)
        except TooLarge:
            return {"object": f"over 10,000 items or {self._most_levels} levels"}

    def write(self, value: Any, depth: int) -> object:
        enum = sys.modules.get("enum")
        if enum and isinstance(value, enum.Enum):
            return {"enum": str(value.name)}
        if value is None or isinstance(value, (bool, str)):
            return value
        if isinstance(value, int):
            return value if abs(value) < LARGEST_EXACT else {"number": _at_any_size(str, value)}
        if getattr(value, "dtype", None) == "float32" and not value.shape:
            return {"float": NOT_FINITE.get(str(value), str(value))}
        if hasattr(value, "tolist"):
            return self.write(value.tolist(), depth)
        if hasattr(value, "as_integer_ratio"):
            return _decimal(value)
        if id(value) in self._open:
            return {"object": "a cycle"}
        self._open.add(id(value))
        written = self._write_parts(value, depth)
        self._open.remove(id(value))
        return written

    def _write_parts(self, value: Any, depth: int) -> object:
        listed = self._read_object(value)
        if listed:
            members = self._each(listed[1].items(), depth)
            written = {member: self.write(one, depth + 1) for member, one in members}
            return {"instance": [listed[0], written]}
        if hasattr(value, "keys") and hasattr(value, "items"):
            pairs = self._each(value.items(), depth)
            return {"map": [[self.write(part, depth + 1) for part in pair] for pair in pairs]}
        if not hasattr(value, "__iter__"):
            return {"object": type(value).__name__}
        items = [self.write(item, depth + 1) for item in self._each(value, depth)]
        if isinstance(value, (set, frozenset)):
            return {"set": items}
        return {"tuple": items} if isinstance(value, tuple) else items

    def _each(self, items: Iterable[Any], depth: int) -> Iterable[Any]:
        if depth == self._most_levels:
            raise TooLarge
        for item in items:
            self._items_left -= 1
            if self._items_left < 0:
                raise TooLarge
            yield item


def _decimal(value: Any) -> object:
    """A float, a Decimal or a Fraction."""
    nearest = float(value)
    if str(nearest) in NOT_FINITE:
        return {"number": NOT_FINITE[str(nearest)]}
    if not isinstance(value, float) and abs(nearest) >= LARGEST_EXACT and value == int(value):
        return {"number": str(int(value))}
    return {"number": repr(nearest)} if nearest.is_integer() else nearest


def _at_any_size(convert: Callable[[Any], object], number: object) -> object:
    """Python refuses to read or write over 4,300 digits. That must hold for the code alone."""
    limit = getattr(sys, "get_int_max_str_digits", lambda: 0)()
    set_limit = getattr(sys, "set_int_max_str_digits", lambda _: None)
    set_limit(0)
    try:
        return convert(number)
    finally:
        set_limit(limit)


def from_value(value: Any, held: Callable[[str], object], is_key: bool = False) -> object:
    """A fresh copy. What is in a set or is a key must be hashable."""
    if isinstance(value, list):
        items = [item if type(item) is int else from_value(item, held, is_key) for item in value]
        return tuple(items) if is_key else items
    if not isinstance(value, dict):
        return value
    ((form, content),) = value.items()
    if form == "ref":
        return held(content)
    if form == "number":
        return _at_any_size(int, content) if content.lstrip("-").isdigit() else float(content)
    if form == "map":
        return {from_value(key, held, True): from_value(item, held) for key, item in content}
    if form == "fields":
        return Fields({member: from_value(item, held) for member, item in content.items()})
    if form == "tuple":
        return tuple(from_value(item, held, is_key) for item in content)
    return (frozenset if is_key else set)(from_value(item, held, True) for item in content)
