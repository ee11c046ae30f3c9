"""Finds the wanted classes and functions among the submission's modules."""

from __future__ import annotations

from types import ModuleType

from .names import Missing, loose, members_named

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from typing import Any

ADVICE = "For code with other names, use --adapter."


class PlainMethod:
    """A method that stands for a function. Its class can be made with no arguments."""

    def __init__(self, owner: type, name: str) -> None:
        self.owner, self.name = owner, name


class Finder:
    def __init__(self, config: dict[str, Any]) -> None:
        self._roles: dict[str, list[str]] = config["classes"]
        self._class_names: dict[str, str] = config["classNames"]
        self._holders: dict[str, str] = config["holders"]
        self._aliases: dict[str, list[str]] = config["aliases"]
        self._objects: dict[str, list[str]] = config["objects"]
        self._modules: list[ModuleType] = []
        self._by_file: dict[str, dict[str, Any]] = {}
        self._defined: dict[str, Any] = {}
        self._found: dict[str, Any] = {}

    def look_in(self, modules: dict[str, ModuleType], own: set[str]) -> None:
        self._found = {}
        self._modules = list(modules.values())
        self._by_file = {
            file: {
                key: one
                for key, one in vars(module).items()
                # A course may give the class of its objects in a library.
                if _is_own(one, own) or key in self._objects
            }
            for file, module in modules.items()
        }
        self._defined = {key: one for some in self._by_file.values() for key, one in some.items()}

    def names_of(self, name: str) -> list[str]:
        return [name, *self._aliases.get(name, ())]

    def find_constant(self, name: str, class_name: str | None) -> object:
        """One language keeps in a class what another keeps in a module, so either will do."""
        classes = _classes_in(self._defined)
        owner = _first_named(classes, self.names_of(class_name)) if class_name else None
        for holder in [*filter(None, [owner]), *self._modules, *classes.values()]:
            for member in members_named(holder, *self.names_of(name)):
                if not callable(getattr(holder, member)):
                    return getattr(holder, member)
        raise Missing(f"There is no constant {name}.")

    def listed_as(self, kind: type) -> tuple[str, list[str]] | None:
        """The name and the members under which the kata lists this class, or an ancestor of it."""
        for level in kind.__mro__ if self._objects else ():
            for name, members in self._objects.items():
                is_named = loose(level.__name__) in map(loose, self.names_of(name))
                if is_named and level.__module__ != "builtins":
                    return name, members
        return None

    def find_class(self, name: str) -> Any:
        return self._find(name, may_be_function=False)

    def find_callable(self, name: str) -> Any:
        return self._find(name, may_be_function=True)

    def _find(self, name: str, may_be_function: bool) -> Any:
        if name not in self._found:
            ways = [self._class, self._function] if may_be_function else [self._class]
            in_holder = self._by_file.get(self._holders.get(name, ""), {})
            found = [
                way(name, defined)
                for defined in (in_holder, self._defined)
                for way in (ways if name in self._roles else ways[::-1])
            ]
            if found.count(None) == len(found):
                raise self._missing(name, is_class=name in self._roles or not may_be_function)
            self._found[name] = next(one for one in found if one is not None)
        return self._found[name]

    def _missing(self, name: str, is_class: bool) -> Missing:
        names = [key for key, value in self._defined.items() if isinstance(value, type) == is_class]
        kind, kinds = ("class", "classes") if is_class else ("function", "functions")
        found = ", ".join(names) or f"no {kinds}"
        return Missing(f"There is no {kind} {name}.", f"Found: {found}. {ADVICE}")

    def _class(self, name: str, defined: dict[str, Any]) -> type | None:
        classes = _classes_in(defined)
        hinted = self._class_names.get(name) if name in self._roles else None
        named = _first_named(classes, [name + "Adapter", hinted or name, *self.names_of(name)])
        # A class that has the methods of an earlier role is not also this one.
        alike = {found for found in classes.values() if self._first_role_of(found) == name}
        return named if named is not None else alike.pop() if len(alike) == 1 else None

    def _function(self, name: str, defined: dict[str, Any]) -> Any:
        names = self.names_of(name)
        functions = {key: one for key, one in defined.items() if not isinstance(one, type)}
        methods: dict[str, PlainMethod] = {}
        for owner in _classes_in(defined).values():
            for member in members_named(owner, *names):
                if isinstance(vars(owner).get(member), (staticmethod, classmethod)):
                    functions.setdefault(member, getattr(owner, member))
                elif callable(getattr(owner, member)) and _takes_no_arguments(owner):
                    methods.setdefault(member, PlainMethod(owner, member))
        return _first_named(functions, names) or _first_named(methods, names)

    def _first_role_of(self, candidate: type) -> str | None:
        members = {loose(member) for member in dir(candidate)}
        for role, methods in self._roles.items():
            if methods and all(loose(method) in members for method in methods):
                return role
        return None


def _classes_in(defined: dict[str, Any]) -> dict[str, type]:
    return {
        key: value
        for key, value in defined.items()
        if isinstance(value, type) and not vars(value).get("_is_protocol")
    }


def _takes_no_arguments(owner: Any) -> bool:
    code = getattr(owner.__init__, "__code__", None)
    return code is None or code.co_argcount - len(owner.__init__.__defaults__ or ()) <= 1


def _is_own(value: object, own: set[str]) -> bool:
    """What a library has wrapped, as in functools.partial, counts unless it is a class."""
    return callable(value) and (not isinstance(value, type) or value.__module__ in own)


def _first_named(defined: dict[str, Any], names: list[str]) -> Any:
    """A name as it is written comes before another spelling, such as a helper's _name."""
    for name in names:
        keys = [key for key in defined if loose(key) == loose(name)]
        if keys:
            return defined[min(keys, key=lambda key: (key != name, key.startswith("_")))]
    return None
