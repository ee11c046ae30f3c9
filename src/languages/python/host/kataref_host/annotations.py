"""Gives an argument the type that its parameter's annotation asks for.

It reads annotations itself, since the inspect and typing modules are slow to import.
"""

from __future__ import annotations

import sys
from types import FunctionType

from .names import Missing, loose

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from typing import Any

MOST_WRAPPERS = 10
MOST_KNOWN = 1000
HAS_VARARGS = 0x04
CONTAINERS = ("list", "tuple", "set", "frozenset", "deque")
EXACT_NUMBERS = ("Decimal", "Fraction")
PLAIN = (int, float, str, bool)

#: Reading annotations takes longer than most calls do.
_known: dict[tuple[object, type, int], list[Any]] = {}


def parameter_types(called: Any, count: int) -> list[Any]:
    """The annotations of the first parameters, with None for each that has none."""
    function, owner = getattr(called, "__func__", called), getattr(called, "__self__", None)
    if type(function) not in (FunctionType, type):
        return _read_types(called, count)
    key = function, owner if isinstance(owner, type) else type(owner), count
    if key not in _known:
        if len(_known) == MOST_KNOWN:  # Code that is imported anew has new functions.
            _known.clear()
        _known[key] = _read_types(called, count)
    return _known[key]


def _read_types(called: Any, count: int) -> list[Any]:
    is_class = isinstance(called, type)
    owner = called if is_class else getattr(called, "__self__", None)
    if is_class:
        called = called.__new__ if called.__init__ is object.__init__ else called.__init__
    function = _unwrapped(called)
    try:
        annotations = function.__annotations__
    except (AttributeError, NameError):
        return []
    if not annotations:
        return []
    code = function.__code__
    names = list(code.co_varnames[: code.co_argcount])[owner is not None :]
    if code.co_flags & HAS_VARARGS:
        names += [code.co_varnames[code.co_argcount + code.co_kwonlyargcount]] * count
    scope = _Scope(function, owner)
    return [
        _Declared(annotations[name], scope) if name in annotations else None
        for name in names[:count]
    ]


def _unwrapped(called: Any) -> Any:
    """The function that its author wrote, from inside any decorators."""
    for _ in range(MOST_WRAPPERS):
        called = getattr(called, "__func__", called)
        inner = getattr(called, "__wrapped__", None) or _held_by(called)
        if inner is None:
            break
        called = inner
    return called if isinstance(called, FunctionType) else None


def _held_by(wrapper: Any) -> Any:
    """A decorator that does without functools.wraps keeps the function in a closure or a field."""
    if not isinstance(wrapper, FunctionType):
        held = list(getattr(wrapper, "__dict__", {}).values())
    elif wrapper.__closure__ and not wrapper.__annotations__:
        held = [cell.cell_contents for cell in wrapper.__closure__ if _is_filled(cell)]
    else:
        return None
    inner = [one for one in held if isinstance(one, FunctionType) or hasattr(one, "__wrapped__")]
    return next((one for one in inner if one is not wrapper), None)


def _is_filled(cell: Any) -> bool:
    return bool(cell != type(cell)())


class _Scope:
    """Where an annotation that is text is looked up: in the class, and then in the module."""

    def __init__(self, function: Any, owner: object) -> None:
        self._function = function
        self._owner = owner if isinstance(owner, type) else type(owner)

    def evaluate(self, text: str) -> Any:
        names = {
            name: value
            for level in reversed(self._owner.__mro__)
            for name, value in vars(level).items()
            if isinstance(value, type)
        }
        module = getattr(sys.modules.get(self._owner.__module__), "__dict__", {})
        try:
            return eval(text, {**module, **self._function.__globals__}, names)
        except Exception:
            return None


class _Declared:
    """One annotation, without the forms that only stand for another."""

    def __init__(self, hint: Any, scope: _Scope) -> None:
        for _ in range(MOST_WRAPPERS):
            hint = getattr(hint, "__forward_arg__", hint)
            if isinstance(hint, str):
                hint = scope.evaluate(hint)
            elif hasattr(hint, "__metadata__"):
                hint = hint.__origin__
            else:
                hint = getattr(hint, "__supertype__", getattr(hint, "__value__", hint))
        self.kind = getattr(hint, "__origin__", hint)
        self.is_union = "Union" in (type(hint).__name__ + str(getattr(self.kind, "_name", "")))
        self._parts = [part for part in getattr(hint, "__args__", ()) if part is not Ellipsis]
        self._scope = scope
        self._declared_parts: list[_Declared] | None = None

    def parts(self) -> list[_Declared]:
        """They are read only when they are needed, since a type may hold itself."""
        if self._declared_parts is None:
            self._declared_parts = [_Declared(part, self._scope) for part in self._parts]
        return self._declared_parts


def as_declared(value: Any, declared: _Declared, is_model: bool) -> object:
    """The value as it is, unless the annotation asks for an enum, a number or a container."""
    kind, name = declared.kind, getattr(declared.kind, "__name__", "")
    if declared.is_union:
        return _as_one_of(value, declared.parts(), is_model)
    if isinstance(value, str):
        return _as_member(value, getattr(kind, "__members__", {}), is_model)
    if type(value) in (int, float):
        return kind(str(value)) if name in EXACT_NUMBERS else value
    if type(value) not in (list, tuple, set, dict):
        return value
    parts = declared.parts()
    if kind is list and type(value) is list and all(part.kind in PLAIN for part in parts):
        return value

    def item(one: object, at: int) -> object:
        return as_declared(one, parts[min(at, len(parts) - 1)], is_model) if parts else one

    # {} is how an empty set is written too.
    if isinstance(value, dict) and (value or name not in CONTAINERS):
        return {item(key, 0): item(one, 1) for key, one in value.items()}
    container = kind if name in CONTAINERS else type(value)
    return container([item(one, at) for at, one in enumerate(value)])


def _as_one_of(value: object, choices: list[_Declared], is_model: bool) -> object:
    own = [choice for choice in choices if choice.kind is type(value)]
    for choice in own or choices:
        converted = as_declared(value, choice, is_model)
        if converted is not value:
            return converted
    return value


def _as_member(word: str, members: dict[str, object], is_model: bool) -> object:
    if word in members:
        return members[word]
    if is_model and members:
        raise Missing(f"{word} is not one of: {', '.join(members)}.")
    return next((members[name] for name in members if loose(name) == loose(word)), word)
