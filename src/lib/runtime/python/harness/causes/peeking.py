"""Reads and shows values without running any of a learner's code.

So it never calls isinstance, ==, repr or getattr on a value whose class may be theirs.
"""

import ast
import operator
from collections.abc import Callable
from itertools import islice
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

UNKNOWN: Any = object()
MAX_SHOWN = 40
MAX_ITEMS_SHOWN = 5
MAX_KEYS_READ = 1000
MAX_NUMBER = 10**15

SCALARS = (type(None), bool, int, float, str, range)
COLLECTIONS = (list, tuple, dict, set)
FUNCTIONS = (FunctionType, BuiltinFunctionType, MethodType)
SUMS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}


def kind(value: object) -> Any:
    """Its built-in type. It is FunctionType for any function, and `object` for all else."""
    own = type(value)
    if issubclass(own, FUNCTIONS):
        return FunctionType
    scalar = next((one for one in SCALARS if own is one), None)
    return scalar or next((one for one in COLLECTIONS if issubclass(own, one)), object)


def length(value: Any) -> Any:
    """How many items it has."""
    sized = kind(value) in (str, *COLLECTIONS)
    return kind(value).__len__(value) if sized else UNKNOWN  # pylint: disable=C2801


def has_index(value: Any, index: Any) -> bool:
    """Whether this is one of the indexes of a list, tuple or string."""
    size = int(length(value))
    return kind(index) is int and index in range(-size, size)


def items(value: Any, most: int) -> list[Any]:
    """The first items of a collection, or the first keys of a dictionary."""
    return list(islice(kind(value).__iter__(value), most))  # pylint: disable=C2801


def shown(value: Any, depth: int = 0) -> str | None:
    """As Python writes it, if that is short and safe."""
    own = kind(value)
    if own is str:
        text = repr(value if len(value) <= MAX_SHOWN else value[:MAX_SHOWN] + "…")
        return text.replace("`", r"\x60")
    if own in SCALARS:
        huge = own is range or (own is int and abs(value) > MAX_NUMBER)
        return None if huge else repr(value)
    if own not in (list, tuple) or depth > 1 or length(value) > MAX_ITEMS_SHOWN:
        return None
    parts = [shown(item, depth + 1) or "…" for item in items(value, MAX_ITEMS_SHOWN)]
    text = ", ".join(parts) + ("," if own is tuple and len(parts) == 1 else "")
    return None if len(text) > MAX_SHOWN else f"[{text}]" if own is list else f"({text})"


def attributes(value: object) -> list[object]:
    """The names that can follow a dot. A learner's object gives only those of its class."""
    if type(value) is ModuleType:  # pylint: disable=unidiomatic-typecheck
        return list(vars(value))
    read = vars(type)
    classes = read["__mro__"].__get__(type(value))  # pylint: disable=C2801
    return [name for one in classes for name in read["__dict__"].__get__(one)]  # pylint: disable=C2801


def peek(node: ast.AST, variable: Callable[[str], Any]) -> Any:
    """The value of an expression of names, indexes, sums and len(). Any other is UNKNOWN."""
    value = UNKNOWN
    match node:
        case ast.Constant():
            value = node.value
        case ast.Name():
            value = variable(node.id)
        case ast.Tuple() | ast.List() if not any(isinstance(n, ast.Starred) for n in node.elts):
            parts = [peek(part, variable) for part in node.elts]
            value = parts if isinstance(node, ast.List) else tuple(parts)
        case ast.Subscript():
            value = _item(peek(node.value, variable), peek(node.slice, variable))
        case ast.UnaryOp(op=ast.USub()):
            value = _sum(operator.sub, 0, peek(node.operand, variable))
        case ast.BinOp() if type(node.op) in SUMS:
            sides = peek(node.left, variable), peek(node.right, variable)
            value = _sum(SUMS[type(node.op)], *sides)
        case ast.Call(func=ast.Name(id=name), args=[argument]) if variable(name) is len:
            value = length(peek(argument, variable))
    return value


def _sum(operation: Callable[[Any, Any], Any], left: Any, right: Any) -> Any:
    if not all(kind(side) in (int, float) and abs(side) < MAX_NUMBER for side in (left, right)):
        return UNKNOWN
    try:
        return operation(left, right)
    except ZeroDivisionError:
        return UNKNOWN


def _item(whole: Any, index: Any) -> Any:
    own = kind(whole)
    if own in (list, tuple, str) and has_index(whole, index):
        return own.__getitem__(whole, index)  # pylint: disable=C2801
    if own is dict and kind(index) in SCALARS:
        pairs = islice(dict.items(whole), MAX_KEYS_READ)
        return next((v for key, v in pairs if kind(key) in SCALARS and key == index), UNKNOWN)
    return UNKNOWN
