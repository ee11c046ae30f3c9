"""Performs what version 2 of the protocol adds, and reads and writes its values."""

from __future__ import annotations

from .console import Console
from .quick_json import encode_result
from .submission import Submission
from .values import as_annotated, from_value, to_value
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
        return self._invoke(self._submission.finder.find_callable(name), args)

    def _call(self, ref: str, name: str, args: list[Any]) -> object:
        """One language's getter is another's field, so with no arguments a call is a read."""
        return self._invoke(self._method(ref, name), args) if args else self._get(ref, name)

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
        def passed(position: int, arg: object) -> object:
            is_settled = isinstance(arg, dict) and ("ref" in arg or "number" in arg)
            if is_settled or not isinstance(arg, (str, list, dict)):
                return self._value(arg)
            return as_annotated(self._value(arg), function, position, self._submission.is_model)

        return function(*[passed(position, arg) for position, arg in enumerate(args)])
