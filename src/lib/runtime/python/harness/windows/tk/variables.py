"""StringVar and its kind."""

# pylint: disable=missing-function-docstring

from typing import Any

from .application import application
from .facts import TclError
from .options import text, truth


def number_in(value: object) -> float:
    """The number that a value holds, or Tk's refusal."""
    try:
        return float(text(value))
    except ValueError:
        raise TclError(f'expected floating-point number but got "{text(value)}"') from None


class Variable:
    """A value that a control shows."""

    _default: object = ""

    def __init__(self, master: Any = None, value: object = None, name: str | None = None) -> None:
        if master is None and not application().default_root:
            raise RuntimeError("Too early to create variable: no default root window")
        if master is not None and not hasattr(master, "winfo_toplevel"):
            raise AttributeError(f"'{type(master).__name__}' object has no attribute '_root'")
        self._name = name or f"PY_VAR{next(application().desktop.ids)}"
        self._value = self._default if value is None else value
        self._watchers: list[Any] = []

    def __str__(self) -> str:
        return self._name

    def get(self) -> Any:
        return self._value

    def set(self, value: object) -> None:
        self._value = value
        for watcher in self._watchers:
            application().desktop.call_back(watcher, self._name, "", "write")

    def trace_add(self, mode: Any, callback: Any) -> str:
        if "w" in text(mode):
            self._watchers.append(callback)
        return "trace"

    trace = trace_variable = trace_add


class StringVar(Variable):
    """Text."""

    def get(self) -> str:
        return text(self._value)


class IntVar(Variable):
    """A whole number."""

    _default = 0

    def get(self) -> int:
        return int(number_in(self._value))


class DoubleVar(Variable):
    """Any number."""

    _default = 0.0

    def get(self) -> float:
        return number_in(self._value)


class BooleanVar(Variable):
    """True or False."""

    _default = False

    def get(self) -> bool:
        value = truth(self._value)
        if value is None:
            raise TclError(f'expected boolean value but got "{text(self._value)}"')
        return value
