"""Puts the submission's folder back as it was once loaded, so no scenario leaves a trace."""

from __future__ import annotations

import os
import sys

MOST_KEPT = 500
LARGEST_KEPT_BYTES = 65536
#: All that is kept gets this time of change, so that one look tells whether it has been touched.
UNTOUCHED = 946_684_800
_WRITES = {"os.mkdir", "os.remove", "os.rename", "os.system", "sqlite3.connect"}


class OwnFiles:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        #: A folder's names, or a file's bytes.
        self._kept: dict[str, list[str] | bytes] = {}
        self._may_have_changed = False
        sys.addaudithook(self._notice)

    def _notice(self, event: str, args: tuple[int, ...]) -> None:
        """Most code never writes, and is spared every look."""
        if event in _WRITES or event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR):
            self._may_have_changed = True

    def keep(self) -> None:
        """Takes the folder as it is now, the first time that it is called."""
        pending = [] if self._kept else [self._folder]
        for path in pending:
            if os.path.islink(path) or path.endswith(".py") or len(self._kept) == MOST_KEPT:
                continue
            if os.path.isdir(path):
                names = self._kept[path] = sorted(os.listdir(path))
                pending.extend(os.path.join(path, name) for name in names)
            elif os.path.isfile(path) and os.path.getsize(path) <= LARGEST_KEPT_BYTES:
                with open(path, "rb") as file:
                    self._kept[path] = file.read()
        for path in self._kept if pending else ():
            os.utime(path, (UNTOUCHED, UNTOUCHED))

    def restore(self) -> None:
        for path, content in self._kept.items() if self._may_have_changed else ():
            try:
                if not os.path.exists(path) or os.path.getmtime(path) != UNTOUCHED:
                    _put_back(path, content)
            except OSError:
                pass  # The code has put it out of reach.


def _put_back(path: str, content: list[str] | bytes) -> None:
    if isinstance(content, bytes):
        with open(path, "wb") as file:
            file.write(content)
    else:
        os.makedirs(path, exist_ok=True)
        for name in set(os.listdir(path)).difference(content):
            _remove(os.path.join(path, name))
    os.utime(path, (UNTOUCHED, UNTOUCHED))


def _remove(path: str) -> None:
    if os.path.islink(path) or not os.path.isdir(path):
        os.remove(path)
        return
    for name in os.listdir(path):
        _remove(os.path.join(path, name))
    os.rmdir(path)
