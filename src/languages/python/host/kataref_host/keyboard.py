"""Gives a program one line at a time, as a keyboard does, and notes when it asks for each."""

from __future__ import annotations

import io
import os
import sys

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from typing import Any, Callable

NOTES = 3
MOST_READS_AFTER_END = 1000
CHUNK_BYTES = 4096


def note(text: str) -> None:
    os.write(NOTES, f"{text}\n".encode())


def flush(stream: Any) -> None:
    try:
        stream.flush()
    except Exception:
        pass  # The program has closed or replaced it.


class Keyboard(io.RawIOBase):
    """It reads descriptor 0 no further than each line, so a direct read goes on from there."""

    name = "<stdin>"

    def __init__(self, stop: Callable[[], None]) -> None:
        self._stop = stop
        # The program may close its own.
        self._input, self._output = os.dup(0), os.dup(1)
        self._handed_over = 0
        self._is_inside_line = False
        self._reads_after_end = 0

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readall(self) -> bytes:
        note("all")
        return super().readall()

    def readinto(self, buffer: Any) -> int:
        if self._reads_after_end > MOST_READS_AFTER_END:
            note("more")
            self._stop()
        if not self._is_inside_line and not self._reads_after_end:
            flush(sys.stdout)
            note(f"read {os.fstat(self._output).st_size}")
        chunk = os.read(self._input, min(len(buffer), CHUNK_BYTES))
        length = chunk.find(b"\n") + 1 or len(chunk)
        os.lseek(self._input, length - len(chunk), os.SEEK_CUR)
        buffer[:length] = chunk[:length]
        self._reads_after_end += not chunk
        self._is_inside_line = not chunk[:length].endswith(b"\n")
        self._handed_over += length
        return length

    def was_bypassed(self) -> bool:
        return os.lseek(self._input, 0, os.SEEK_CUR) > self._handed_over


class TypedText(io.TextIOWrapper):
    def readlines(self, hint: int = -1) -> list[Any]:
        note("all")
        return super().readlines(hint)
