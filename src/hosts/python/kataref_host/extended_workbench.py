"""Performs what version 2 of the protocol adds, and reads and writes its values."""

from __future__ import annotations

from .annotations import as_declared, parameter_types
from .console import Console
from .finder import PlainMethod
from .quick_json import encode_result
from .submission import Submission
from .values import from_value, to_value
from .watch import Watch
from .workbench import Workbench

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from typing import Any


class ExtendedWorkbench(Workbench):
    def __init__(self, submission: Submission, watch: Watch, console: Console) -> None:
        super().__init__(submission, watch)
        self._write = lambda value: encode_result(to_value(value))
        self._verbs.update(
            apply=self._apply,
            value=self._value,
            keep=self._keep,
            sequence=self._sequence,
            listen=console.listen,
            printed=console.heard,
        )

    def _apply(self, name: str, args: list[Any]) -> object:
        found = self._submission.finder.find_callable(name)
        if isinstance(found, PlainMethod):
            ref = f"the {found.owner.__name__}"  # No call can bind a name with a space.
            if ref not in self._objects:
                self._objects[ref] = found.owner()
            found = getattr(self._objects[ref], found.name)
        return self._invoke(found, args)

    def _call(self, ref: str, name: str, args: list[Any]) -> object:
        """One language's getter is another's field, so with no arguments a call is a read."""
        if not args:
            return self._get(ref, name, is_call=True)
        return self._invoke(self._method(ref, name), args)

    def _value(self, value: object) -> object:
        return from_value(value, self._object)

    def _keep(self, ref: str, instruction: list[Any]) -> None:
        self._objects[ref] = self._sequence([instruction])

    def _sequence(self, script: list[Any]) -> object:
        result = None
        for verb, *operands in script:
            result = self._verbs[verb](*operands)
        return result

    def _invoke(self, function: Any, args: list[Any]) -> object:
        passed = [self._value(arg) for arg in args]
        for at, declared in enumerate(parameter_types(function, len(args))):
            is_kept = isinstance(args[at], dict) and "ref" in args[at]
            if declared is not None and not is_kept:
                passed[at] = as_declared(passed[at], declared, self._submission.is_model)
        return function(*passed)
