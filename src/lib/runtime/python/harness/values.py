"""Learners' values to JSON data and back."""

from typing import Any

Json = Any
Record = dict[str, Json]

MAX_ITEMS = 50_000
MAX_DEPTH = 6
MAX_TEXT = 2_000
CHARACTERS_FOR_AN_ITEM = 20
SAFE_INTEGER = 2**53


class CanvasRequest(Record):
    """A canvas's options. It has a class so that no ordinary dictionary is taken for one."""


def encode(value: object) -> Json:
    """A copy of the value as data, cut short where it is huge or circular."""
    room = MAX_ITEMS

    def visit(item: object, depth: int) -> Json:
        nonlocal room
        if item is None or item is True or item is False:
            return item
        if isinstance(item, str):
            room -= len(item) // CHARACTERS_FOR_AN_ITEM
            return item[:MAX_TEXT]
        if isinstance(item, (int, float)) and abs(item) < SAFE_INTEGER:
            return item
        if not isinstance(item, (list, tuple, dict)):
            return {"repr": _repr(item)}
        room -= len(item)
        if room < 0 or depth > MAX_DEPTH:
            return {"repr": f"<a very large {type(item).__name__}>"}
        if isinstance(item, list) and _is_plain_row(item):
            return item[:]
        if isinstance(item, dict):
            return {"dict": [visit(pair, depth) for pair in item.items()]}
        return [visit(part, depth + 1) for part in item]

    return visit(value, 0)


def _is_plain_row(row: list[Any]) -> bool:
    """Whether it holds only small numbers or only short text, as a row of a board does."""
    types = set(map(type, row))
    if types == {int}:
        return -SAFE_INTEGER < min(row) and max(row) < SAFE_INTEGER
    return types == {str} and max(map(len, row)) < CHARACTERS_FOR_AN_ITEM


def _repr(item: object) -> str:
    # A learner's own __repr__ could do anything, and the default shows an address.
    if isinstance(item, (float, set, range, bytes)):
        return repr(item)[:MAX_TEXT]
    return f"<{type(item).__name__}>"


def revive(record: Record) -> Any:
    """The object hook that turns tagged data into values."""
    if len(record) == 1:
        if isinstance(record.get("dict"), list):
            return dict(record["dict"])
        if isinstance(record.get("tuple"), list):
            return tuple(record["tuple"])
        if isinstance(record.get("canvas"), dict):
            return CanvasRequest(record["canvas"])
    return record


def row_ids(board: object) -> list[int]:
    """The identity of each list inside a list."""
    if not isinstance(board, list):
        return []
    return [id(row) for row in board if isinstance(row, list)]
