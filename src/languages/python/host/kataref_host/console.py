"""Keeps the submission's printing and reading away from the protocol."""

from __future__ import annotations

import io
import os
import sys

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from typing import Callable

KEPT_BYTES = 8192
MOST_HEARD = 50_000


class NoInput(io.RawIOBase):
    def __init__(self, on_input: Callable[[], None]) -> None:
        self._on_input = on_input

    def readable(self) -> bool:
        return True

    def readinto(self, _buffer: bytearray) -> int:
        self._on_input()
        raise EOFError("the code reads input, and nobody is there to type")


class Tail(io.RawIOBase):
    """Keeps the end of what is printed, so that printing never waits for kataref to read."""

    kept = b""

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: bytes) -> int:
        Tail.kept = (Tail.kept + bytes(data))[-KEPT_BYTES:]
        return len(data)


class StandardOutput(Tail):
    heard: bytearray | None = None

    def write(self, data: bytes) -> int:
        if self.heard is not None:
            self.heard.extend(data[: MOST_HEARD - len(self.heard)])
        return super().write(data)


class Console:
    def __init__(self, on_input: Callable[[], None]) -> None:
        self._on_input = on_input
        self._printed = os.dup(2)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def renew(self) -> None:
        """Gives each import streams of its own, since code may wrap, detach or close them."""
        sys.stdout = sys.__stdout__ = _printer(StandardOutput())
        sys.stderr = sys.__stderr__ = _printer(Tail())
        keyboard = io.BufferedReader(NoInput(self._on_input))
        sys.stdin = sys.__stdin__ = io.TextIOWrapper(keyboard, "utf-8")
        os.dup2(self._printed, 1)
        os.dup2(self._printed, 2)

    def listen(self) -> None:
        _flush_streams()
        StandardOutput.heard = bytearray()

    def heard(self) -> str:
        _flush_streams()
        return bytes(StandardOutput.heard or b"").decode(errors="replace")

    def flush(self) -> None:
        _flush_streams()
        if Tail.kept:
            kept, Tail.kept = Tail.kept, b""
            os.write(self._printed, kept)


def _flush_streams() -> None:
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    except Exception:
        pass  # The submission has closed or replaced it, or is writing to it just now.


def _printer(tail: Tail) -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BufferedWriter(tail), "utf-8", "backslashreplace", "\n")
