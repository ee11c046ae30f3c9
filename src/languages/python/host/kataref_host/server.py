"""The protocol: one JSON line in, one JSON line out."""

from __future__ import annotations

import gc
import os
from io import TextIOWrapper

from .console import Console
from .quick_json import decode, encode
from .submission import Submission
from .watch import Watch
from .workbench import Workbench

PROTOCOL_VERSION = 2

READS_AT_IMPORT = (
    "The code reads input while it is being imported. "
    'Move the game under: if __name__ == "__main__":'
)


class Server:
    def __init__(self, config: dict, requests: TextIOWrapper) -> None:
        self._requests, self._replies = requests, os.dup(1)
        self._id = 0
        self._console = Console(self._on_input)
        self._watch = Watch(config["folder"], self._say)
        self._submission = Submission(config, self._console)
        self._forks = None
        self._is_loaded = False
        version = config["protocol"]
        self._workbench = Workbench(self._submission, self._watch, self._console, version)
        if version > 1:
            from .forks import Forks

            self._forks = Forks(config["writable"])

    def serve(self) -> None:
        gc.set_threshold(50_000)  # A request is thousands of lists, none of them garbage.
        try:
            for line in self._requests:
                if not self._watch.stopped_at or ',"limits":{' in line[:30]:
                    self._watch.wind()
                    self._answer(decode(line))
                    self._watch.rest()
        finally:
            self._watch.close()
            self._console.flush()

    def _answer(self, request: dict) -> None:
        self._id = request["id"]
        if "do" in request:
            self._perform(request["fresh"], request["do"])
        elif "renew" in request:
            self._forks.hand_over(self._id)
            self._say({"isRenewed": False})
        elif "scenarios" in request:
            self._perform_all(request["scenarios"], request["instructions"])
        else:
            self._watch.resume(request.get("limits", {}))
            self._say({"protocol": PROTOCOL_VERSION, "takesBatches": True})

    def _perform(self, is_fresh: bool, script: list) -> None:
        try:
            if is_fresh:
                self._submission.refresh(True)
        except Exception as error:
            self._say({"error": self._submission.errors.explain_load_error(error)})
            return
        was_loaded, self._is_loaded = self._is_loaded, True
        if not was_loaded and self._forks and self._forks.are_faithful():
            self._go_on_in_forks()
            return
        results = self._workbench.perform(self._workbench.bind(script), is_fresh)
        if self._watch.stopped_at:
            self._say({"stoppedAt": self._watch.stopped_at})
        else:
            self._write(f'"results":{results}')

    def _go_on_in_forks(self) -> None:
        """Answers the request that only loads the code."""
        self._watch.rest()
        self._say({"results": [], "takesRenewals": True})
        handed_over = self._forks.branch()
        if handed_over:
            self._id, is_clean = handed_over
            self._say({"isRenewed": is_clean})

    def _perform_all(self, scenarios: list, instructions: list) -> None:
        """Large state is looked at only around them all. Any trouble ends the process."""
        results: list[str] = []
        bound = self._workbench.bind(instructions)
        for numbers in scenarios:
            self._submission.refresh(not results)
            results.append(self._workbench.perform([bound[at] for at in numbers], True))
        is_sound = not self._submission.has_changed_large_state()
        self._write('"scenarios":[' + "\t,".join(results if is_sound else []) + "]")

    def _on_input(self) -> None:
        # An exception will not do while loading: a game's loop may catch it and ask again.
        if self._submission.is_loading:
            self._say({"error": READS_AT_IMPORT})
            os._exit(1)

    def _say(self, fields: dict) -> None:
        self._write(encode(fields)[1:-1])

    def _write(self, fields: str) -> None:
        self._console.flush()
        line = f'{{"id":{self._id},{fields}}}\n'.encode()
        while line:  # A tick can cut a write short.
            line = line[os.write(self._replies, line) :]
