"""Wraps a module's functions, so that the host can watch them or answer for them."""

import marshal
from collections.abc import Callable
from typing import Any

from . import folder
from .recorder import Recorder
from .values import Record, encode
from .windows import Canvas

UNKNOWN = object()


class StandIns:
    """The wrapped functions of one job."""

    def __init__(self, recorder: Recorder, namespace: Record) -> None:
        job = recorder.job
        self.recorder = recorder
        self.namespace = namespace
        self.watched = set(job.get("watch", ()))
        self.names = self.watched.union(
            job.get("standIns", ()), *(call.get("standIns", ()) for call in job["calls"])
        )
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

        def wrapper(*args: Any, **named: Any) -> Any:
            given = (*args, *named.values()) if named else args
            if watched:
                self.recorder.add({"kind": "call", "name": name, "args": encode(given)})
            if name in self.active:
                try:
                    key = marshal.dumps(given, 2)
                except ValueError:
                    key = b""
                if (value := remembered.get(key, UNKNOWN)) is not UNKNOWN:
                    return value
                reply = self._ask(name, given)
                if reply.get("pure") and key:
                    remembered[key] = reply.get("value")
                if not reply.get("own"):
                    return reply.get("value")
            if own is None:
                raise NameError(f"name '{name}' is not defined")
            return own(*args, **named)

        return wrapper

    def _ask(self, name: str, args: tuple[Any, ...]) -> Record:
        recorder = self.recorder
        recorder.meter.spend(100)
        request = {"ask": "standIn", "call": recorder.call, "name": name, "args": encode(args)}
        if "files" in recorder.job:
            request["files"] = folder.read()
        while True:
            reply: Record = recorder.ask_host(request)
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
