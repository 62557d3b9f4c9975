"""Tells the page what a live program has written, because Stop gives it no chance afterwards."""

import builtins
import contextlib
import io
import os
from collections.abc import Callable
from typing import Any
from weakref import WeakSet

from . import folder

Files = dict[str, str]


class WrittenFiles:
    """Reports the folder each time that it changes or, in a flood of changes, now and then."""

    def __init__(self, send: Callable[[Files], object], at_once: int) -> None:
        self.send = send
        self.at_once = at_once
        self.changes = 0
        self.reported: Files = {}
        self.watching = False
        self.writers: WeakSet[Any] = WeakSet()

    def watch(self) -> None:
        """Begin, from the folder as it is now. The next job's `Paths` undoes this."""
        self.reported, self.watching = folder.read(), True
        for module in (builtins, io):
            setattr(module, "open", self._watching_writes(module.open))
        for name in ("remove", "unlink", "rename", "replace"):
            setattr(os, name, self._noticed(getattr(os, name)))

    def _watching_writes(self, plain_open: Callable[..., Any]) -> Callable[..., Any]:
        def wrapper(*args: Any, **options: Any) -> Any:
            file = plain_open(*args, **options)
            # Text reaches the folder only when this lowest layer is given it.
            raw = getattr(getattr(file, "buffer", file), "raw", file)
            if raw.writable():
                vars(raw).update(write=self._noticed(raw.write), close=self._noticed(raw.close))
                self.writers.add(file)
            return file

        return wrapper

    def _noticed(self, change: Callable[..., Any]) -> Callable[..., Any]:
        def wrapper(*args: Any, **options: Any) -> Any:
            result = change(*args, **options)
            self.changes += 1
            if self.changes <= self.at_once:
                self._report()
            return result

        return wrapper

    def catch_up(self) -> None:
        """Report any changes that a flood held back."""
        if self.changes > self.at_once:
            self._report()
        self.changes = 0

    def finish(self) -> None:
        """Write out any file that was left open, as Python does when a program ends."""
        if not self.watching:
            return
        self.watching = False
        for file in list(self.writers):
            with contextlib.suppress(OSError, ValueError):
                file.flush()

    def _report(self) -> None:
        if not self.watching:
            return
        files = folder.read()
        # Opening a file to write empties it. Until it is written or closed, its old text stands.
        for name in self._still_open():
            if files.get(name) == "" and name in self.reported:
                files[name] = self.reported[name]
        if files != self.reported:
            self.reported = files
            self.send(files)

    def _still_open(self) -> set[str]:
        names = set()
        for file in self.writers:
            # A text file whose buffer has been detached refuses every question.
            with contextlib.suppress(ValueError):
                if not file.closed:
                    names.add(os.path.basename(str(file.name)))
        return names
