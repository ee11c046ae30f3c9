"""Imports the submission, and imports it anew whenever a scenario has left a trace in it."""

from __future__ import annotations

import os
import sys
from types import ModuleType

from .console import Console
from .errors import Errors
from .importer import Importer
from .names import Missing, loose
from .own_files import OwnFiles
from .shared_state import SharedState


class Submission:
    def __init__(self, config: dict, console: Console) -> None:
        self.errors = Errors(config["folder"], config["adapter"])
        self.is_loading = False
        self._entries: list[str] = config["entries"]
        self._signature: dict[str, list[str]] = config["signature"]
        self._class_names: dict[str, str] = config["classNames"]
        self._offered: dict[str, str] = config["offered"]
        self._has_adapter = config["adapter"] is not None
        self._console = console
        self._importer = Importer(config["folder"], config["packageName"], config["levels"])
        self._files = OwnFiles(config["folder"])
        self._cwd = os.getcwd()
        self._modules: list[ModuleType] = []
        self._loaded: dict[str, ModuleType] = {}
        self._classes: dict[str, type] = {}
        self._state: SharedState | None = None
        self._module_count = 0
        self._was_large_changed = False

    def refresh(self, is_thorough: bool) -> None:
        self._files.restore()
        is_unchanged = self._state and self._state.is_unchanged() and not self._has_new_modules()
        if is_unchanged and not (is_thorough and self.has_changed_large_state()):
            return
        self._was_large_changed = not is_thorough and self.has_changed_large_state()
        self._start_afresh()
        self.is_loading = True
        try:
            self._modules = [self._importer.load(file) for file in self._entries]
        finally:
            self.is_loading = False
            self._module_count = len(sys.modules)
        self._loaded = self._importer.own_modules()
        self._state = SharedState(list(self._loaded.values()))
        self._files.keep()

    def has_changed_large_state(self) -> bool:
        """Since the last thorough refresh."""
        return self._was_large_changed or bool(self._state and self._state.has_large_changed())

    def _start_afresh(self) -> None:
        self._importer.forget()
        self._state, self._classes = None, {}
        _close_logs()
        self._console.renew()
        os.chdir(self._cwd)
        if self._has_adapter:
            sys.modules["submission"] = ModuleType("submission")
            sys.modules["submission"].__getattr__ = self._offer

    def find_class(self, name: str) -> type:
        if name not in self._classes:
            self._classes[name] = self._search(name)
        return self._classes[name]

    def _search(self, name: str) -> type:
        classes = {
            key: value
            for module in self._modules
            for key, value in vars(module).items()
            if isinstance(value, type) and value.__module__ in self._loaded and _is_concrete(value)
        }
        for wanted in (name + "Adapter", self._class_names.get(name, name)):
            for key, value in classes.items():
                if loose(key) == loose(wanted):
                    return value

        # A class that has the methods of an earlier role is not also this one.
        alike = {found for found in classes.values() if self._first_role_of(found) == name}
        if len(alike) == 1:
            return alike.pop()
        found = ", ".join(classes) or "no classes"
        raise Missing(
            f"There is no class {name}. Found: {found}. For code with other names, use --adapter."
        )

    def _first_role_of(self, candidate: type) -> str | None:
        members = {loose(member) for member in dir(candidate)}
        for role, methods in self._signature.items():
            if all(loose(method) in members for method in methods):
                return role
        return None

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


def _is_concrete(candidate: type) -> bool:
    return not vars(candidate).get("_is_protocol")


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
