"""Tells, in a microsecond or two, whether anything that outlives a scenario has changed."""

from __future__ import annotations

import sys
from types import BuiltinMethodType, CellType, FunctionType, MethodType, ModuleType, SimpleNamespace

_FIXED = (str, bytes, int, float, complex, range, type(None), ModuleType)
_LARGE = 2000
_CONTAINERS = (list, dict, set, bytearray)
_TYPE_HINTS = (type(list[int]), getattr(sys.modules["types"], "UnionType", None))
_WRAPPED = ("__func__", "fget", "fset")
# Their insides cannot be seen, but they hold nothing of a game.
_HARMLESS_MODULES = {
    "typing",
    "re",
    "logging",
    "random",
    "dataclasses",
    "__future__",
    "_abc",
    "_io",
    "pathlib",
}


class SharedState:
    """Every mutable thing that the modules' globals lead to, each with a shallow copy."""

    def __init__(self, modules: list[ModuleType]) -> None:
        self._own = {module.__name__ for module in modules}
        self._live: list[object] = []
        self._copies: list[object] = []
        #: Pairs of a live thing and its copy that would take too long to compare every time.
        self._large: list[tuple[object, object]] = []
        self._is_opaque = False
        seen: dict[int, object] = {}
        pending: list[object] = [vars(module) for module in modules]
        # A constructor that adds a log handler would otherwise make every later scenario slower.
        handlers = getattr(sys.modules.get("logging"), "_handlerList", [])
        self._keep(handlers, handlers.copy())
        while pending:
            value = pending.pop()
            if id(value) not in seen and not isinstance(value, _FIXED):
                seen[id(value)] = value
                pending.extend(self._watch(value))

    def is_unchanged(self) -> bool:
        try:
            return not self._is_opaque and self._live == self._copies
        except Exception:
            return False

    def has_large_changed(self) -> bool:
        try:
            return any(live != copy for live, copy in self._large)
        except Exception:
            return True

    def _watch(self, value: object) -> list[object]:
        """Watches one value, and returns those that it leads to."""
        if isinstance(value, (tuple, frozenset)):
            return list(value)
        if isinstance(value, dict):
            return [*self._watch_fields(value), getattr(value, "__dict__", None)]
        if isinstance(value, _CONTAINERS):
            self._keep(value, value.copy())
            return [*value, getattr(value, "__dict__", None)]
        if isinstance(value, type):
            return self._watch_fields(vars(value)) if value.__module__ in self._own else []
        if isinstance(value, FunctionType):
            return self._watch_function(value)
        if isinstance(value, CellType):
            self._keep(value, CellType(value.cell_contents))
            return [value.cell_contents]
        if isinstance(value, (staticmethod, classmethod, property)):
            return [getattr(value, name, None) for name in _WRAPPED]
        if isinstance(value, (MethodType, BuiltinMethodType)):
            return [value.__self__, getattr(value, "__func__", None)]
        kind = type(value)
        is_plain = kind.__module__ in self._own or isinstance(value, SimpleNamespace)
        if is_plain and hasattr(value, "__dict__") and not hasattr(value, "__slots__"):
            return [vars(value)]
        is_harmless = kind.__module__.split(".")[0] in _HARMLESS_MODULES or kind in _TYPE_HINTS
        is_machinery = kind.__module__ == "builtins" and not hasattr(value, "__next__")
        if not (is_harmless or is_machinery or hasattr(kind, "__get__") and not callable(value)):
            self._is_opaque = True  # A cache, an iterator or an array: assume that it changes.
        return []

    def _watch_fields(self, fields: dict) -> list[object]:
        self._keep(fields, dict(fields))
        return [value for key, value in fields.items() if not _is_pythons_own(key, value)]

    def _watch_function(self, function: FunctionType) -> list[object]:
        if function.__module__ not in self._own:
            return []
        cells = [cell for cell in function.__closure__ or () if cell != CellType()]
        return [function.__defaults__, function.__kwdefaults__, vars(function), *cells]

    def _keep(self, live: object, copy: object) -> None:
        if len(self._live) > _LARGE or not isinstance(live, CellType) and len(live) > _LARGE:
            self._large.append((live, copy))
            return
        self._live.append(live)
        self._copies.append(copy)


def _is_pythons_own(key: object, value: object) -> bool:
    is_dunder = isinstance(key, str) and key.startswith("__") and key.endswith("__")
    return is_dunder and not isinstance(value, FunctionType)
