"""Imports the submission, and imports it anew whenever a scenario has left a trace in it."""

from __future__ import annotations

import importlib
import importlib.machinery
import os
import sys
from types import CodeType, ModuleType

from .names import Missing, loose
from .shared_state import SharedState


class Submission:
    def __init__(self, config: dict) -> None:
        self.folder: str = config["folder"]
        self.is_loading = False
        self._entries: list[str] = config["entries"]
        self._signature: dict[str, list[str]] = config["signature"]
        self._offered: dict[str, str] = config["offered"]
        self._has_adapter: bool = config["hasAdapter"]
        self._modules: list[ModuleType] = []
        self._loaded: dict[str, ModuleType] = {}
        self._classes: dict[str, type] = {}
        self._state: SharedState | None = None
        self._module_count = 0

    def refresh(self) -> None:
        if self._state and self._state.is_unchanged() and not self._has_new_modules():
            return
        if not self._module_count:
            self._take_over_imports()
        for name in self._own_modules():
            del sys.modules[name]
        self._state, self._classes = None, {}
        self.is_loading = True
        try:
            self._modules = [self._import(file) for file in self._entries]
        finally:
            self.is_loading = False
            self._module_count = len(sys.modules)
        self._loaded = self._own_modules()
        self._state = SharedState(list(self._loaded.values()))

    def find_class(self, name: str) -> type:
        if name not in self._classes:
            self._classes[name] = self._search(name)
        return self._classes[name]

    def _search(self, name: str) -> type:
        classes = {
            key: value
            for module in self._modules
            for key, value in vars(module).items()
            if isinstance(value, type) and value.__module__ in self._loaded
        }
        for wanted in (name + "Adapter", name):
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
        return len(self._own_modules()) != len(self._loaded)

    def _own_modules(self) -> dict[str, ModuleType]:
        def is_own(module: ModuleType) -> bool:
            fields = getattr(module, "__dict__", {})
            place = fields.get("__file__") or next(iter(fields.get("__path__", ())), "")
            return place.startswith(self.folder)

        return {name: module for name, module in list(sys.modules.items()) if is_own(module)}

    def _take_over_imports(self) -> None:
        """Lets the submission import its own files, as it would if it were run alone."""
        for file in [*self._offered.values(), *self._entries]:
            folder = self.folder
            for part in ["", *file.split(os.sep)[:-1]]:
                folder = os.path.join(folder, part).rstrip(os.sep)
                sys.path.insert(0, folder)
                for name in os.listdir(folder):
                    if name.endswith(".py") and name[:-3] not in sys.builtin_module_names:
                        sys.modules.pop(name[:-3], None)
        sys.path.append(os.path.dirname(self.folder))
        if self._has_adapter:
            sys.modules["submission"] = ModuleType("submission")
            sys.modules["submission"].__getattr__ = self._offer
        _compile_each_file_once()

    def _offer(self, name: str) -> object:
        if name not in self._offered:
            raise AttributeError(f"the submission defines no {name}")
        return getattr(self._import(self._offered[name]), name)

    def _import(self, file: str) -> ModuleType:
        path = os.path.join(self.folder, file)
        folder, stem = os.path.split(path[:-3])
        with open(path, "rb") as source:
            text = source.read()
        if b"\0" in text:
            raise SyntaxError(f"{file} is not saved as UTF-8, which Python needs. Save it so.")
        if b"\nfrom ." in b"\n" + text:
            packages = [os.path.basename(folder)]
            while os.path.exists(os.path.join(folder := os.path.dirname(folder), "__init__.py")):
                packages.insert(0, os.path.basename(folder))
            return importlib.import_module(".".join([*packages, stem]).removesuffix(".__init__"))
        if getattr(sys.modules.get(stem), "__file__", None) != path:
            # Loaded by its path, since "Mancala (1).PY" is no name to import.
            module = sys.modules[stem] = ModuleType(stem)
            module.__file__ = path
            exec(importlib.machinery.SourceFileLoader(stem, path).get_code(stem), vars(module))
        return sys.modules[stem]


def _compile_each_file_once() -> None:
    loader = importlib.machinery.SourceFileLoader
    get_code = loader.get_code
    compiled: dict[str, CodeType] = {}

    def remembered(self: importlib.machinery.SourceFileLoader, name: str) -> CodeType:
        if self.path not in compiled:
            compiled[self.path] = get_code(self, name)
        return compiled[self.path]

    loader.get_code = remembered
