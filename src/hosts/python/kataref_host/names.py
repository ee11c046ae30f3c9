"""Finds a name in any spelling."""

from __future__ import annotations


class Missing(Exception):
    """A class or member that the code does not have."""


def loose(name: str) -> str:
    return name.replace("_", "").lower()


def find_member(target: object, *names: str) -> str | None:
    """How the target spells the first of the names that it has, public spellings first."""
    members = [member for member in dir(target) if not member.startswith("__") or member in names]
    matches = [member for name in names for member in members if loose(member) == loose(name)]
    return min(matches, key=lambda member: member.startswith("_"), default=None)


def require_member(target: object, *names: str) -> str:
    found = find_member(target, *names)
    if found is None:
        members = ", ".join(member for member in dir(target) if not member.startswith("__"))
        raise Missing(f"{type(target).__name__} has no {names[0]}. It has: {members or 'nothing'}.")
    return found
