"""Finds the member that a name means, in any spelling."""

from __future__ import annotations


class Missing(Exception):
    """A class or member that the code does not have."""

    def __init__(self, cause: str, advice: str = "") -> None:
        super().__init__(cause)
        #: What the code has instead, or what to do. It may name the code's members.
        self.advice = advice


class IsNothing(Exception):
    """A member is asked of what is kept under this name, and that is None."""


def loose(name: str) -> str:
    """The underscores of an operator's name count: __add__ is not add."""
    return name if _is_special(name) else name.replace("_", "").lower()


def members_named(target: object, *names: str, is_call: bool = False) -> list[str]:
    """How the target spells any of the names, the likeliest first."""
    members = dir(target)
    ranks = {
        member: (
            member != names[0],
            _is_constant(target, member),
            member != name and _is_private(member),
            is_call and not is_method(target, member),
            -at,
            member != name,
        )
        for at, name in enumerate(reversed(names))
        for member in members
        if loose(member) == loose(name)
    }
    return sorted(ranks, key=ranks.__getitem__)


def find_member(target: object, *names: str) -> str | None:
    return next(iter(members_named(target, *names)), None)


def no_member(target: object, name: str) -> Missing:
    members = ", ".join(member for member in dir(target) if not member.startswith("__"))
    return Missing(f"{type(target).__name__} has no {name}.", f"It has: {members or 'nothing'}.")


def is_method(target: object, member: str) -> bool:
    return callable(_declared(target, member)) and not _is_constant(target, member)


def is_public_or_method(target: object, member: str) -> bool:
    return is_method(target, member) or not (_is_private(member) or _is_constant(target, member))


def _declared(target: object, member: str) -> object:
    """What the member is, without running a property."""
    fields = getattr(target, "__dict__", {})
    return fields[member] if member in fields else getattr(type(target), member, None)


def _is_constant(target: object, member: str) -> bool:
    declared = _declared(target, member)
    is_shouted = member.isupper() and len(member) > 1
    return isinstance(declared, type) or is_shouted and not callable(declared)


def _is_private(member: str) -> bool:
    return member.startswith("_") and not _is_special(member)


def _is_special(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")
