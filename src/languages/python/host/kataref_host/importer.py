"""Imports a file of the submission as its author would: as a script, or from its package."""

from __future__ import annotations

import importlib.machinery
import os
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader
from types import CodeType, ModuleType


class Importer:
    def __init__(self, folder: str, package_name: str, levels: dict[str, int]) -> None:
        self._folder = folder
        #: What the code calls the folder itself, where that is a package.
        self._package_name = package_name
        #: For each file, how many folders above it are packages, as far as its text shows.
        self._levels = levels
        self._standard = [path for path in sys.path if not path.endswith("-packages")]
        self._installed = [path for path in sys.path if path.endswith("-packages")]
        self._folders = [folder for file in levels for folder in self._folders_above(file)]
        _compile_each_file_once()

    def own_modules(self) -> dict[str, ModuleType]:
        def is_own(module: ModuleType) -> bool:
            fields = getattr(module, "__dict__", {})
            place = fields.get("__file__") or next(iter(fields.get("__path__", ())), "")
            return str(place).startswith(self._folder)

        return {name: module for name, module in list(sys.modules.items()) if is_own(module)}

    def forget(self, but: frozenset[str] = frozenset()) -> None:
        for name in self.own_modules().keys() - but:
            del sys.modules[name]

    def load(self, file: str) -> ModuleType:
        """Tries the likeliest way first, and reports its error if no other way works."""
        with open(os.path.join(self._folder, file), "rb") as source:
            if b"\0" in source.read():
                raise SyntaxError(f"{file} is not saved as UTF-8, which Python needs. Save it so.")
        ways = range(len(self._folders_above(file)) + 1)
        earlier, errors = frozenset(sys.modules), []
        for level in sorted(ways, key=lambda level: level != self._levels[file]):
            try:
                module = self._load_at(level, file)
            except Exception as error:
                errors.append(error)
                self.forget(but=earlier)
                if level == 0 and not isinstance(error, ImportError):
                    break
            else:
                self._levels[file] = level
                return module
        raise errors[0]

    def _folders_above(self, file: str) -> list[str]:
        parts = file.split(os.sep)[:-1]
        return [os.path.join(self._folder, *parts[:end]) for end in range(len(parts), -1, -1)]

    def _load_at(self, level: int, file: str) -> ModuleType:
        above = self._folders_above(file)
        self._search_first(above[level : level + 1])
        name = ""
        for folder in reversed(above[:level]):
            own = self._package_name if folder == self._folder else os.path.basename(folder)
            package = _load(name, own, os.path.join(folder, "__init__.py"), folder)
            name = package.__name__
        stem = os.path.basename(file)[: -len(".py")]
        if name and stem == "__init__":
            return package
        return _load(name, stem, os.path.join(self._folder, file))

    def _search_first(self, folders: list[str]) -> None:
        """Only the folder that the code is run from hides standard modules, as in Python."""
        others = dict.fromkeys(self._folders)
        sys.path[:] = [*folders, *self._standard, *others, *self._installed]
        for name in os.listdir(folders[0]) if folders else ():
            module = sys.modules.get(name[:-3]) if name.endswith(".py") else None
            is_ours = getattr(module, "__file__", self._folder).startswith(self._folder)
            if not is_ours and not _is_built_in(name[:-3]):
                del sys.modules[name[:-3]]


def _is_built_in(name: str) -> bool:
    """Python has these before it looks at any folder."""
    is_frozen = importlib.machinery.FrozenImporter.find_spec(name) is not None
    return is_frozen or name in sys.builtin_module_names


def _load(package: str, own_name: str, path: str, folder: str | None = None) -> ModuleType:
    """Loads by path, since "Mancala (1).PY" is no name to import, and "code" is taken."""
    own_name = own_name.replace(".", "_")
    name = f"{package}.{own_name}" if package else "_" * _is_built_in(own_name) + own_name
    known = sys.modules.get(name)
    is_package = folder is not None and folder in getattr(known, "__path__", ())
    if known and (is_package or getattr(known, "__file__", None) == path):
        return known
    loader = SourceFileLoader(name, path)
    module = sys.modules[name] = ModuleType(name)
    module.__spec__ = ModuleSpec(name, loader, origin=path, is_package=folder is not None)
    module.__package__, module.__loader__ = module.__spec__.parent, loader
    if folder is not None:
        module.__path__ = module.__spec__.submodule_search_locations = [folder]
    if os.path.exists(path):
        module.__file__ = path
        loader.exec_module(module)
    if package:
        setattr(sys.modules[package], own_name, module)
    return module


def _compile_each_file_once() -> None:
    get_code = SourceFileLoader.get_code
    compiled: dict[str, CodeType | None] = {}

    def remembered(self: SourceFileLoader, name: str) -> CodeType | None:
        if self.path not in compiled:
            compiled[self.path] = get_code(self, name)
        return compiled[self.path]

    setattr(SourceFileLoader, "get_code", remembered)
