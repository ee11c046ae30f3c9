"""Keeps the process as it was once the code had loaded, and lets forks of it do all the work."""

from __future__ import annotations

import _signal  # type: ignore[import]  # The signal module would slow every start.
import gc
import os
import sys
import time

#: A file that changes twice within this time may keep one time of change.
CLOCK_TICK_SECONDS = 0.01

Files = dict[str, tuple[int, int, int]]


class Forks:
    """Made before the code is loaded."""

    def __init__(self, folders: list[str]) -> None:
        self._folders = folders
        self._held = _held_by_process()
        self._to_parent = -1

    def are_faithful(self) -> bool:
        """A fork loses the threads that the code has started, and shares its open files."""
        return self._held is not None and self._held == _held_by_process()

    def branch(self) -> tuple[int, bool] | None:
        """Returns in each new fork: the id that its forerunner handed over, and if it is clean."""
        files = self._settled_files()
        random = sys.modules.get("random")
        # Python would seed it anew in each fork.
        random_state = random.getstate() if random and hasattr(random, "getstate") else None
        gc.freeze()
        handed_over = None
        while True:
            from_child, self._to_parent = os.pipe()
            child = os.fork()
            if child == 0:
                os.close(from_child)
                if random and random_state:
                    random.setstate(random_state)
                return handed_over
            os.close(self._to_parent)
            handed_over = _await_handover(child, from_child), files == self._files()

    def hand_over(self, request_id: int) -> None:
        """Ends this fork, so that the next answers the request. It returns if that cannot be."""
        try:
            os.waitpid(-1, os.WNOHANG)
        except ChildProcessError:  # No process that the code has started would live on.
            os.write(self._to_parent, b"%d" % request_id)
            os._exit(0)

    def _settled_files(self) -> Files:
        files = self._files()
        latest = max(changed for changed, _, _ in files.values()) / 1e9
        time.sleep(min(CLOCK_TICK_SECONDS, max(0, latest + CLOCK_TICK_SECONDS - time.time())))
        return files

    def _files(self) -> Files:
        """All that the code can write to, without what is only mounted inside it."""
        files: Files = {}
        for folder in self._folders:
            device, pending = os.stat(folder).st_dev, [folder]
            for path in pending:
                try:
                    stats = os.lstat(path)
                    if stats.st_dev != device:
                        continue
                    files[path] = stats.st_mtime_ns, stats.st_size, stats.st_mode
                    if not os.path.islink(path) and os.path.isdir(path):
                        pending.extend(os.path.join(path, name) for name in os.listdir(path))
                except OSError:
                    pass  # The code has put it out of reach, which shows in its folder's mode.
        return files


def _held_by_process() -> tuple[int, int] | None:
    """How many threads and open files it has. Only Linux tells, and only there is a fork safe."""
    try:
        return len(os.listdir("/proc/self/task")), len(os.listdir("/proc/self/fd"))
    except OSError:
        return None


def _await_handover(child: int, from_child: int) -> int:
    """Where the fork has ended for any other reason, this process ends in the same way."""
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    os.set_blocking(from_child, False)
    with open(from_child, "rb", buffering=0) as pipe:
        request_id = pipe.read()
    if request_id:
        return int(request_id)
    if code < 0:
        if -code != _signal.SIGKILL:
            _signal.signal(-code, _signal.SIG_DFL)
        os.kill(os.getpid(), -code)
    os._exit(code)
