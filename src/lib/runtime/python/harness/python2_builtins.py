"""The built-ins that translated Python 2 runs on."""

import builtins
import functools
import math
import numbers
import operator
import string
import sys
from collections.abc import Callable, Iterable
from itertools import zip_longest
from typing import Any

Function = Callable[..., Any]


def _text(value: object) -> str:
    """Python 2 shows a float to twelve digits."""
    if isinstance(value, float):
        return repr(float(f"{value:.12g}"))
    return str(value)


class _OldStrType(type):
    def __instancecheck__(cls, value: object) -> bool:
        return isinstance(value, str)

    def __eq__(cls, other: object) -> bool:
        return other is cls or other is str

    def __hash__(cls) -> int:
        return hash(str)


class _OldStr(str, metaclass=_OldStrType):  # type: ignore[misc]
    def __new__(cls, value: object = "") -> Any:
        return _text(value)


class _Print:
    """One print statement. A trailing comma leaves a space owing, not printed."""

    owed: dict[int, bool] = {}

    def __init__(self, stream: Any = None) -> None:
        self.stream = stream or sys.stdout

    def _owes_space(self) -> bool:
        return getattr(self.stream, "softspace", self.owed.get(id(self.stream), False))

    def _set_owed(self, owed: bool) -> None:
        if hasattr(self.stream, "softspace"):
            self.stream.softspace = owed
        else:
            self.owed[id(self.stream)] = owed

    def item(self, value: object) -> "_Print":
        """Print one value."""
        text = _text(value)
        self.stream.write(" " + text if self._owes_space() else text)
        self._set_owed(not text.endswith(("\n", "\t", "\r")))
        return self

    def end(self) -> None:
        """End the line."""
        self.stream.write("\n")
        self._set_owed(False)


def _order_key(value: Any) -> tuple[int, str, Any]:
    """None comes first, then numbers, then everything else by the name of its type."""
    if value is None:
        return (0, "", 0)
    if isinstance(value, numbers.Number):
        return (1, "", value)
    return (2, type(value).__name__, value)


def _cmp(left: Any, right: Any) -> int:
    return (_order_key(left) > _order_key(right)) - (_order_key(left) < _order_key(right))


def _divide(left: Any, right: Any) -> Any:
    return left // right if isinstance(left, int) and isinstance(right, int) else left / right


def _exception(kind: Function, value: object) -> Any:
    return kind(*value) if isinstance(value, tuple) else kind(value)


def _map(function: Function | None, *lists: Iterable[Any]) -> list[Any]:
    if function is None:
        return list(lists[0] if len(lists) == 1 else zip_longest(*lists))
    return [function(*items) for items in zip_longest(*lists)]


def _filter(function: Function | None, items: Any) -> Any:
    kept = list(filter(function, items))
    if isinstance(items, str):
        return "".join(kept)
    return tuple(kept) if isinstance(items, tuple) else kept


def _sorted(items: Iterable[Any], cmp: Any = None, key: Any = None, reverse: bool = False) -> Any:
    order = functools.cmp_to_key(cmp or _cmp)
    return sorted(items, key=lambda item: order(key(item) if key else item), reverse=reverse)


def _sort(items: list[Any], *args: Any, **options: Any) -> None:
    items[:] = _sorted(items, *args, **options)


def _round(number: float, digits: int = 0) -> float:
    if abs(number * 10**digits) % 1 == 0.5 and (number * 2 ** (digits + 1)) % 1 == 0:
        number = math.nextafter(number, math.copysign(math.inf, number))
    return float(round(number, digits))


def _open(name: str, mode: str = "r", _buffering: int = -1) -> Any:
    plain = "r" if mode == "U" else mode.replace("U", "").replace("b", "")
    return open(name, plain, encoding="utf-8")


def _method(function: Function) -> Function:
    return lambda owner: functools.partial(function, owner)


def _listed(function: Function) -> Function:
    return lambda *args: list(function(*args))


def _constant(value: object) -> Function:
    return lambda _owner: value


STRING_METHODS = "split rsplit strip lstrip rstrip lower upper replace find count center ljust"

# For each name: the kind of owner that had it, and how to get it from one.
OLD_ATTRIBUTES: dict[str, tuple[Any, Function]] = {
    "has_key": (dict, _method(operator.contains)),
    "sort": (list, _method(_sort)),
    "decode": (str, _method(lambda text, *_: text)),
    "encode": (str, _method(lambda text, *_: text)),
    "message": (Exception, lambda error: vars(error).get("message", str(error))),
    "next": (Iterable, lambda owner: getattr(owner, "next", None) or owner.__next__),
    "xreadlines": (Iterable, _method(iter)),
    "maxint": (sys, _constant(2**63 - 1)),
    "atoi": (string, _constant(int)),
    "join": (string, _constant(lambda words, separator=" ": separator.join(words))),
}
for _name in ("keys", "values", "items"):
    OLD_ATTRIBUTES[_name] = (dict, _method(_listed(getattr(dict, _name))))
    OLD_ATTRIBUTES[f"iter{_name}"] = (dict, _method(lambda d, n=_name: iter(getattr(d, n)())))
for _name in ("letters", "lowercase", "uppercase"):
    OLD_ATTRIBUTES[_name] = (string, _constant(getattr(string, f"ascii_{_name}")))
for _name in STRING_METHODS.split():
    OLD_ATTRIBUTES[_name] = (string, _constant(getattr(str, _name)))


def _attribute(owner: object, name: str) -> Any:
    kind, get = OLD_ATTRIBUTES[name]
    applies = isinstance(owner, kind) if isinstance(kind, type) else owner is kind
    return get(owner) if applies else getattr(owner, name)


REMOVED: dict[str, Any] = {
    "StandardError": Exception,
    "apply": lambda function, args=(): function(*args),
    "basestring": str,
    "cmp": _cmp,
    "file": _open,
    "long": int,
    "raw_input": lambda prompt="": builtins.input(prompt),
    "reduce": functools.reduce,
    "unichr": chr,
    "unicode": _OldStr,
    "xrange": range,
}
OLD_NAMES = set(REMOVED)

BUILTINS = REMOVED | {
    "__attribute__": _attribute,
    "__divide__": _divide,
    "__ordered__": _order_key,
    "__print__": _Print,
    "__raise__": _exception,
    "filter": _filter,
    "input": lambda prompt="": eval(builtins.input(prompt), {}),  # pylint: disable=eval-used
    "map": _map,
    "open": _open,
    "range": _listed(range),
    "round": _round,
    "sorted": _sorted,
    "str": _OldStr,
    "zip": _listed(zip),
}
