"""Imports the submission, and imports it anew whenever a scenario has left a trace in it."""

from __future__ import annotations

import os
import sys
from types import ModuleType

from .console import Console
from .errors import Errors
from .finder import Finder
from .importer import Importer
from .names import Missing
from .own_files import OwnFiles
from .shared_state import SharedState


class Submission:
    def __init__(self, config: dict, console: Console) -> None:
        self.errors = Errors(config["folder"], config["adapter"])
        self.is_loading = False
        self.is_model: bool = config["isModel"]
        self.public_members: list[str] = config["publicMembers"]
        self.most_levels: int = config["mostLevels"]
        self._random_state: object = None
        self._seed: int | None = config["seed"]
        self._random = None if self._seed is None else __import__("random")
        self._entries: list[str] = config["entries"]
        self.finder = Finder(config)
        self._offered: dict[str, str] = config["offered"]
        self._has_adapter = config["adapter"] is not None
        self._console = console
        self._importer = Importer(config["folder"], config["packageName"], config["levels"])
        self._files = OwnFiles(config["folder"])
        self._cwd = os.getcwd()
        self._loaded: dict[str, ModuleType] = {}
        self._state: SharedState | None = None
        self._module_count = 0
        self._was_large_changed = False

    def refresh(self, is_thorough: bool) -> None:
        self._files.restore()
        is_unchanged = self._state and self._state.is_unchanged() and not self._has_new_modules()
        if is_unchanged and not (is_thorough and self.has_changed_large_state()):
            if self._random:
                self._random.setstate(self._random_state)
            return
        self._was_large_changed = not is_thorough and self.has_changed_large_state()
        self._start_afresh()
        self.is_loading = True
        try:
            modules = {file: self._importer.load(file) for file in self._entries}
        finally:
            self.is_loading = False
            self._module_count = len(sys.modules)
        self._loaded = self._importer.own_modules()
        self.finder.look_in(modules, set(self._loaded))
        self._state = SharedState(list(self._loaded.values()))
        self._files.keep()
        self._random_state = self._random and self._random.getstate()

    def has_changed_large_state(self) -> bool:
        """Since the last thorough refresh."""
        return self._was_large_changed or bool(self._state and self._state.has_large_changed())

    def _start_afresh(self) -> None:
        self._importer.forget()
        self._state = None
        _close_logs()
        self._console.renew()
        os.chdir(self._cwd)
        if self._random:
            self._random.seed(self._seed)
        if self._has_adapter:
            sys.modules["submission"] = ModuleType("submission")
            sys.modules["submission"].__getattr__ = self._offer

    def _has_new_modules(self) -> bool:
        """Whether a method has imported more of the submission, whose state nobody watches."""
        if len(sys.modules) == self._module_count:
            return False
        self._module_count = len(sys.modules)
        return len(self._importer.own_modules()) != len(self._loaded)

    def _offer(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        if name not in self._offered:
            raise ImportError(f"the submission defines no {name}")
        try:
            return getattr(self._importer.load(self._offered[name]), name)
        except Exception as error:
            if self.is_loading:
                raise
            cause = self.errors.explain_load_error(error)
            raise Missing(f"The adapter cannot get {name}. {cause}") from None


def _close_logs() -> None:
    """Each import would otherwise add its handlers to those of all the imports before."""
    logging = sys.modules.get("logging")
    if logging is None or not hasattr(logging, "root"):
        return
    for logger in [logging.root, *logging.root.manager.loggerDict.values()]:
        for handler in list(getattr(logger, "handlers", ())):
            logger.removeHandler(handler)
            try:
                handler.close()
            except (OSError, ValueError):
                pass  # Its stream is closed already.
