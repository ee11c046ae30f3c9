"""The files that a scenario gives or checks, in the folder where the code starts."""

from __future__ import annotations

import os

MOST_BYTES = 1024 * 1024


def write_file(name: str, text: str) -> None:
    try:
        os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
        with open(name, "w", encoding="utf-8", newline="") as file:
            file.write(text)
    except OSError:
        pass  # The code has put a folder in its place, and will not find the file.


def read_file(name: str) -> str | None:
    try:
        with open(name, "rb") as file:
            return file.read(MOST_BYTES + 1).decode(errors="replace")
    except OSError:
        return None
