"""Runs a script once, as its main program, in a process that ends with it."""

from __future__ import annotations

import atexit
import gc
import io
import os
import sys
from importlib.machinery import SourceFileLoader
from types import CodeType, ModuleType

from .coverage import cover
from .errors import Errors
from .keyboard import Keyboard, TypedText, flush, note
from .quick_json import encode

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from typing import Any, NoReturn


def compile_main(path: str) -> CodeType | Exception:
    try:
        with open(path, "rb") as source:
            code: CodeType = compile(source.read(), path, "exec", dont_inherit=True)
        return code
    except (SyntaxError, ValueError) as error:
        return error


class Program:
    def __init__(self, config: dict[str, Any], covering: str) -> None:
        self._config = config
        self._errors = Errors(config["folder"], None)
        self._keyboard = Keyboard(lambda: self._end(1))
        self._is_counted = bool(covering)
        if covering:
            fuel, *change = map(int, covering.split())
            cover(fuel, change or None)

    def run(self, code: CodeType | Exception, args: list[str]) -> NoReturn:
        if isinstance(code, Exception):
            note("failure " + encode({"missing": f"The code does not compile. {_told(code)}"}))
            self._end(1)
        self._take_streams()
        status = 0
        try:
            exec(code, vars(self._become_main(args)))
        except SystemExit as request:
            status = _status_for(request.code)
        except BaseException as error:
            note("failure " + encode(self._errors.result_of(error, 0)))
            status = 1
        if "threading" in sys.modules:
            getattr(sys.modules["threading"], "_shutdown")()
        atexit._run_exitfuncs()
        self._end(status)

    def _take_streams(self) -> None:
        output, errors = (
            open(descriptor, "w", 1, "utf-8", handling, "\n", closefd=False)
            for descriptor, handling in ((1, "surrogateescape"), (2, "backslashreplace"))
        )
        keyboard = TypedText(io.BufferedReader(self._keyboard), "utf-8", "surrogateescape")
        for name, stream in (("stdin", keyboard), ("stdout", output), ("stderr", errors)):
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)

    def _become_main(self, args: list[str]) -> ModuleType:
        config = self._config
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = self._as_seen(config["main"])
        load = SourceFileLoader.exec_module

        def load_as_seen(loader: SourceFileLoader, module: ModuleType) -> None:
            module.__file__ = self._as_seen(loader.path)
            load(loader, module)

        setattr(SourceFileLoader, "exec_module", load_as_seen)
        main.__package__ = config["package"]
        sys.argv[:] = [os.path.basename(config["main"]), *args]
        sys.path[:] = config["path"]
        if config["seed"] is not None:
            __import__("random").seed(config["seed"])
        return main

    def _as_seen(self, path: str) -> str:
        """A module finds its data beside this name, though its text lies elsewhere."""
        return path.replace(self._config["folder"], self._config["seenIn"], 1)

    def _end(self, status: int) -> NoReturn:
        """Python's own way to end would take longer than most runs."""
        for stream in [sys.stdout, sys.stderr, *gc.get_objects()]:
            if isinstance(stream, (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)):
                flush(stream)
        if self._keyboard.was_bypassed():
            note("unseen")
        if self._is_counted:
            note(f"counts {cover(0, None)}")
        os._exit(status)


def _status_for(code: object) -> int:
    if code is None or isinstance(code, int):
        return (code or 0) % 256
    print(code, file=sys.stderr)
    return 1


def _told(error: Exception) -> str:
    if not isinstance(error, SyntaxError) or error.filename is None:
        return f"{error}. Save it as UTF-8."
    place = f"{os.path.basename(error.filename)}:{error.lineno}"
    return f"{type(error).__name__}: {error.msg} ({place})"
