"""Keeps the submission's printing and reading away from the protocol."""

from __future__ import annotations

import _thread
import io
import os
import sys
import time

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from typing import Callable

_printed = io.BufferedWriter(io.FileIO(2, "w", closefd=False), 1 << 16)


class NoInput(io.RawIOBase):
    def __init__(self, on_input: Callable[[], None]) -> None:
        self._on_input = on_input

    def readable(self) -> bool:
        return True

    def readinto(self, _buffer: bytearray) -> int:
        self._on_input()
        raise EOFError("the code reads input, and nobody is there to type")


def take_console(on_input: Callable[[], None]) -> None:
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdin = sys.__stdin__ = io.TextIOWrapper(io.BufferedReader(NoInput(on_input)), "utf-8")
    printer = io.TextIOWrapper(_printed, "utf-8", "backslashreplace", write_through=True)
    sys.stdout = sys.stderr = sys.__stdout__ = sys.__stderr__ = printer
    _thread.start_new_thread(_keep_flushing, ())


def flush_printed() -> None:
    try:
        _printed.flush()
    except (OSError, ValueError):
        pass  # The submission has closed it.


def _keep_flushing() -> None:
    """Shows what was printed before a hang."""
    while True:
        time.sleep(0.1)
        flush_printed()
