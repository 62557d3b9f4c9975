"""Wraps a module's functions, so that a check can watch them or answer for them."""

import marshal
from collections.abc import Callable
from typing import Any

from . import folder
from .recorder import Recorder
from .values import Record, encode
from .windows import Canvas

VARIADIC = 0x04 | 0x08  # The flags for *args and **options.
SHORT_CUT = """
def short_cut({0}):
    try:
        return __remembered[__dumps(({0},), 2)]
    except (KeyError, ValueError):
        pass
    return __wrapper({0})
"""


def _key(args: tuple[Any, ...]) -> bytes:
    try:
        return marshal.dumps(args, 2)
    except ValueError:
        return b""


def _by_position(table: list[list[object]]) -> dict[tuple[object, ...], object]:
    return {(r, c): value for r, row in enumerate(table) for c, value in enumerate(row)}


def _with_short_cut(wrapper: Any, own: Any, remembered: dict[bytes, object]) -> Any:
    """A search calls a substitute a million times, and *args would be half of the cost."""
    code = getattr(own, "__code__", None)
    if not code or not code.co_argcount or own.__defaults__ or code.co_flags & VARIADIC:
        return wrapper
    scope = {"__remembered": remembered, "__dumps": marshal.dumps, "__wrapper": wrapper}
    # pylint: disable-next=exec-used
    exec(SHORT_CUT.format(", ".join(code.co_varnames[: code.co_argcount])), scope)
    return scope["short_cut"]


class Substitutes:
    """The wrapped functions of one job."""

    def __init__(self, recorder: Recorder, namespace: Record) -> None:
        job = recorder.job
        self.recorder = recorder
        self.namespace = namespace
        self.watched = set(job.get("watch", ()))
        self.active_by_call = {
            frozenset(call.get("substitutes", job.get("substitutes", ()))) for call in job["calls"]
        }
        self.names = self.watched.union(*self.active_by_call)
        self.active: list[str] = []
        self.wrappers: Record = {}

    def wrap_new_functions(self) -> None:
        """Run after each top-level statement, before another can keep an unwrapped one."""
        for name in self.names:
            own = self.namespace.get(name)
            if own is None or own is not self.wrappers.get(name):
                self.namespace[name] = self.wrappers[name] = self._wrapper(name, own)

    def _wrapper(self, name: str, own: Any) -> Callable[..., Any]:
        watched = name in self.watched
        remembered: dict[bytes, object] = {}
        tables: dict[bytes, dict[tuple[object, ...], object]] = {}

        def wrapper(*args: Any, **named: Any) -> Any:
            given = (*args, *named.values())
            if watched:
                self.recorder.add({"kind": "call", "name": name, "args": encode(given)})
            if name in self.active:
                key, first = _key(given), _key(given[:1])
                if key in remembered:
                    return remembered[key]
                if first in tables and given[1:] in tables[first]:
                    return tables[first][given[1:]]
                reply = self._ask(name, given)
                if reply.get("pure") and key:
                    remembered[key] = reply.get("value")
                if "table" in reply and first:
                    tables.clear()
                    tables[first] = _by_position(reply["table"])
                if not reply.get("own"):
                    return reply.get("value")
            if own is None:
                raise NameError(f"name '{name}' is not defined")
            return own(*args, **named)

        always_active = not watched and all(name in names for names in self.active_by_call)
        return _with_short_cut(wrapper, own, remembered) if always_active else wrapper

    def _ask(self, name: str, args: tuple[Any, ...]) -> Record:
        recorder = self.recorder
        recorder.meter.spend(100)
        request = {"ask": "substitute", "call": recorder.call, "name": name, "args": encode(args)}
        if "files" in recorder.job:
            request["files"] = folder.read()
        while True:
            reply: Record = recorder.ask(request)
            if reply.get("output"):
                recorder.write(reply["output"])
            if "ask" not in reply:
                break
            request["answer"] = recorder.input(reply["ask"])

        if "error" in reply:
            raise TypeError(reply["error"])
        if reply.get("enough"):
            recorder.meter.halt("enough")
        for row, cells in enumerate(reply.get("board", ())):
            args[0][row][:] = cells
        if "shapes" in reply:
            _redraw(args[0], reply["shapes"])
        return reply


def _redraw(canvas: Canvas, shapes: list[list[Any]]) -> None:
    canvas.delete("all")
    for _, *box, fill in shapes:
        canvas.create_oval(*box, fill=fill)
