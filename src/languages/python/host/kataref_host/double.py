"""Test doubles."""

from __future__ import annotations

from .names import loose


class OutOfAnswers(Exception):
    pass


class Double:
    """A stand-in that gives scripted answers, and records its calls."""

    def __init__(self, script: dict[str, list[object] | None]) -> None:
        self._script = script
        self._calls: list[list[object]] = []

    def __getattr__(self, spelling: str) -> object:
        name = next((name for name in self._script if loose(name) == loose(spelling)), None)
        if name is None:
            raise AttributeError(
                f"the test double has no {spelling}, only {', '.join(self._script)}"
            )

        answers = self._script[name]

        def method(*args: object, **named: object) -> object:
            self._calls.append([name, *args, *named.values()])
            if answers == []:
                raise OutOfAnswers(f"{name} was called again after its last answer")
            return answers and answers.pop(0)

        return method
