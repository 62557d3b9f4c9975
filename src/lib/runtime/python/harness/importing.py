"""Lets `import` find the learner's own modules, wherever among their files they lie."""

import posixpath
import re
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

from .libraries import WELL_KNOWN
from .sources import File, Sources

ENDING = re.compile(r"(\.(pyw?|txt|ipynb))+$", re.IGNORECASE)


def module_name(file: File) -> str:
    """What `import` calls it."""
    return ENDING.sub("", posixpath.basename(file.name))


class Importer:
    """A finder and loader for sys.meta_path. `load` makes the module of a file."""

    def __init__(self, sources: Sources, load: Callable[[File, ModuleType], ModuleType]) -> None:
        self.load = load
        self.home = posixpath.normpath(f"/{sources.folder}")
        self.names: set[str] = set()
        # By their paths without an ending. A .py file hides a notebook of the same name.
        self.files: dict[str, File] = {}
        for file in [
            *sorted(sources.siblings, key=lambda file: file.name.endswith(".py")),
            sources.main,
        ]:
            path = posixpath.join(self.home, ENDING.sub("", file.name))
            self.files[posixpath.normpath(path)] = file
        self.folders = {
            "/".join(path.split("/")[:depth]) or "/"
            for path in self.files
            for depth in range(1, path.count("/") + 1)
        }

    def find(self, name: str, inside: Sequence[str] | None = None) -> tuple[File | None, str]:
        """The module's file and, for a package, its folder."""
        if inside is None:
            # An editor or sys.path can make any folder importable, but after the standard library.
            others = () if name in sys.stdlib_module_names else self.folders
            inside = [self.home, *sorted(others, key=self._distance)]
        paths = [posixpath.join(folder, name.rpartition(".")[2]) for folder in inside]
        for path in paths:
            if package := self.files.get(f"{path}/__init__"):
                return package, path
            if path in self.files:
                return self.files[path], ""
        # A plain folder called pygame does not hide the library.
        if name in sys.stdlib_module_names or name in WELL_KNOWN:
            return None, ""
        return None, next((path for path in paths if path in self.folders), "")

    def _distance(self, folder: str) -> tuple[int, str]:
        return len(posixpath.relpath(folder, self.home).split("/")), folder

    def find_spec(
        self, name: str, inside: Sequence[str] | None = None, _target: object = None
    ) -> ModuleSpec | None:
        """The first step of an import."""
        file, folder = self.find(name, inside)
        if not file and not folder:
            return None
        self.names.add(name)
        spec = ModuleSpec(name, self, loader_state=file)  # type: ignore[arg-type]
        spec.submodule_search_locations = [folder] if folder else None
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: ModuleType) -> None:
        """The last step. A file that is loaded already, under another name, is not run again."""
        if module.__spec__ and (file := module.__spec__.loader_state):
            sys.modules[module.__name__] = self.load(file, module)
