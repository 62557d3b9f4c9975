"""What a traced call does to its board and its files, which no variable shows."""

import builtins
import io
import os
from collections.abc import Callable, Iterator
from typing import Any

from . import folder
from .values import Record

Note = Callable[[Record], None]


def watch_board(board: list[Any], touched: Note) -> None:
    """Make each row of the board report the cells that are read or written."""

    def report(kind: str, row: list[Any], cols: Any) -> None:
        # A copy of a row is no part of the board.
        for number in [number for number, own in enumerate(board) if own is row][:1]:
            for col in cols if isinstance(cols, range) else [cols]:
                touched({"kind": kind, "row": number, "col": col})

    class Row(list[Any]):
        """A list like any other, to the code that uses it."""

        def __getitem__(self, index: Any) -> Any:
            value = super().__getitem__(index)
            report("read", self, range(len(self))[index])
            return value

        def __setitem__(self, index: Any, value: Any) -> None:
            super().__setitem__(index, value)
            report("write", self, range(len(self))[index])

        def __iter__(self) -> Iterator[Any]:
            for col, value in enumerate(super().__iter__()):
                report("read", self, col)
                yield value

        def __contains__(self, wanted: object) -> bool:
            return any(value == wanted for value in self)

        def __eq__(self, other: object) -> bool:
            report("read", self, range(len(self)))
            return super().__eq__(other)

        def count(self, value: Any, /) -> int:
            report("read", self, range(len(self)))
            return super().count(value)

    # Error messages name it.
    Row.__name__ = Row.__qualname__ = "list"
    board[:] = [Row(row) if isinstance(row, list) else row for row in board]


class FileWatcher:
    """Notes each file that is opened to be read, and each change to one."""

    def __init__(self, note: Note) -> None:
        self.note = note
        self.files = folder.read()
        self.looking = False
        # The next job's `Paths` undoes this.
        for module in (builtins, io):
            setattr(module, "open", self._noticing(module.open))

    def _noticing(self, plain_open: Callable[..., Any]) -> Callable[..., Any]:
        def wrapper(*args: Any, **options: Any) -> Any:
            file = plain_open(*args, **options)
            name = os.path.basename(str(file.name))
            if not self.looking:
                self.look()
                if file.readable() and name in self.files:
                    self.note({"kind": "file read", "name": name})
            return file

        return wrapper

    def look(self) -> None:
        """Note what has changed since the last look."""
        self.looking = True
        files = folder.read()
        self.looking = False
        for name in sorted(files.keys() | self.files.keys()):
            if files.get(name) != self.files.get(name):
                self.note({"kind": "file changed", "name": name, "text": files.get(name)})
        self.files = files
