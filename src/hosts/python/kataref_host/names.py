"""Finds a name in any spelling."""

from __future__ import annotations


class Missing(Exception):
    """A class or member that the code does not have."""


def loose(name: str) -> str:
    return name.replace("_", "").lower()


_spellings: dict[tuple[str, tuple[str, ...]], str] = {}


def find_member(target: object, *names: str) -> str | None:
    """How the target spells the first of the names that it has, public spellings first."""
    key = (type(target).__name__, names)
    known = _spellings.get(key)
    if known and (known in getattr(target, "__dict__", ()) or hasattr(type(target), known)):
        return known
    members = [member for member in dir(target) if not member.startswith("__")]
    matches = [member for name in names for member in members if loose(member) == loose(name)]
    if not matches:
        return None
    _spellings[key] = min(matches, key=lambda member: member.startswith("_"))
    return _spellings[key]


def require_member(target: object, *names: str) -> str:
    found = find_member(target, *names)
    if found is None:
        members = ", ".join(member for member in dir(target) if not member.startswith("_"))
        raise Missing(f"{type(target).__name__} has no {names[0]}. It has: {members or 'nothing'}.")
    return found
