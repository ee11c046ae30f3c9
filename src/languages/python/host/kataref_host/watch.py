"""Tells kataref where a call lingers, and stops it where kataref has said to."""

from __future__ import annotations

import _signal  # type: ignore[import]  # The signal module would slow every start.
import os
from time import thread_time
from types import FrameType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

TICK_SECONDS = 0.002
FRAMES_SEARCHED = 50
TRIES_TO_STOP = 5


class Stop(BaseException):
    """Not an Exception, so that the code is unlikely to catch it."""


class Watch:
    def __init__(self, folder: str, say: Callable[[dict[str, object]], None]) -> None:
        #: For each place, the ticks after which a call that is there is stopped.
        self.limits: dict[str, int] = {}
        self.is_on = False
        #: Set to 0 as each call begins. A process that waits for a core misses its ticks.
        self.ticks = 0
        self.stopped_at: str | None = None
        self._folder = folder
        self._say = say
        self._tries = 0
        #: Only these count towards a limit, so that a call which sleeps is never cut short.
        self._busy_ticks = 0
        self._cpu_seconds = 0.0
        self._has_alarm = hasattr(_signal, "setitimer")
        if self._has_alarm:
            self._take_alarm()

    def resume(self, limits: dict[str, int]) -> None:
        self.limits, self.stopped_at, self._tries = limits, None, 0

    def wind(self) -> None:
        if self._has_alarm:
            _signal.setitimer(_signal.ITIMER_REAL, TICK_SECONDS, TICK_SECONDS)

    def rest(self) -> None:
        """Ticks would keep waking a process that waits."""
        if self._has_alarm:
            _signal.setitimer(_signal.ITIMER_REAL, 0)

    def close(self) -> None:
        """A tick, or the code's own alarm, would kill an ending process and hide its exit code."""
        self.is_on = False
        if hasattr(_signal, "setitimer"):
            _signal.setitimer(_signal.ITIMER_REAL, 0)

    def _take_alarm(self) -> None:
        set_handler = _signal.signal

        def give_way(number: int, handler: object) -> object:
            if number == _signal.SIGALRM:  # The code wants the alarm for itself.
                _signal.setitimer(_signal.ITIMER_REAL, 0)
                self._has_alarm = False
            return set_handler(number, handler)

        set_handler(_signal.SIGALRM, self._tick)
        _signal.signal = give_way

    def _tick(self, _number: int, frame: FrameType | None) -> None:
        if not self.is_on:
            return
        # On a busy machine, the next tick can come while this one is being handled.
        self.is_on = False
        try:
            self._look_at(frame)
        finally:
            self.is_on = True

    def _look_at(self, frame: FrameType | None) -> None:
        self.ticks += 1
        earlier, self._cpu_seconds = self._cpu_seconds, thread_time()
        is_busy = self._cpu_seconds - earlier > TICK_SECONDS / 2
        self._busy_ticks = self._busy_ticks + is_busy if self.ticks > 1 else 1
        place = self._place_of(frame) if self.ticks > 1 else ""
        if not place:
            return
        if self.stopped_at or place in self.limits and self._busy_ticks > self.limits[place]:
            self._stop(place)
        self._say({"stuckAt": place, "ticks": self.ticks - 1})

    def _stop(self, place: str) -> None:
        self.stopped_at = self.stopped_at or place
        self._tries += 1
        if self._tries <= TRIES_TO_STOP:
            raise Stop
        self._say({"stoppedAt": self.stopped_at, "isFatal": True})
        os._exit(1)

    def _place_of(self, frame: FrameType | None) -> str:
        """The submission's own lines that are running, innermost first."""
        lines: dict[str, None] = {}
        for _ in range(FRAMES_SEARCHED):
            if frame is None:
                break
            file = frame.f_code.co_filename
            if file.startswith(self._folder):
                lines[f"{file[len(self._folder) + 1:]}:{frame.f_lineno}"] = None
            frame = frame.f_back
        return " < ".join(lines)
