"""pack, grid and place: how big each widget is, and how much of it can be seen.

A pair is (across, down), and `axis` is an index into one.
"""

from collections.abc import Iterator

from .node import Node, Size
from .options import is_integer, pixels, text, truth

SCREEN = (1920, 1080)
EMPTY_WINDOW = (200, 200)
SIDES = ("width", "height")
ENDS = ("we", "ns")
# Text is measured by the font, which differs between computers. These are on the small side.
CHARACTER = (6, 15)
ROUND_TEXT = {"Button": (12, 10), "Menubutton": (30, 10), "Checkbutton": (24, 6)}
CONTAINERS = ("Toplevel", "Frame", "LabelFrame", "Labelframe", "Canvas")

# Where something starts along one axis, and its length.
Span = tuple[int, int]


def border(node: Node) -> int:
    """The width of what is drawn round it."""
    return sum(pixels(node.options.get(name)) for name in ("borderwidth", "highlightthickness"))


def _inset(node: Node, axis: int) -> int:
    return border(node) + pixels(node.options.get("pad" + "xy"[axis]))


def _padding(node: Node, axis: int) -> tuple[int, int]:
    sides = text(node.placing.get("pad" + "xy"[axis], 0)).split()
    return pixels(sides[0]), pixels(sides[-1])


def _text_length(node: Node, axis: int) -> int:
    if node.role == "Scale":
        along = (node.options["orient"] == "vertical") == bool(axis)
        return pixels(node.options["length"]) if along else 35
    lines = text(node.options.get("text", "")).split("\n")
    given = text(node.options.get(SIDES[axis], ""))
    count = abs(int(given)) if is_integer(given) and node.role != "Scrollbar" else 0
    count = count or (max(map(len, lines)), len(lines))[axis]
    return count * CHARACTER[axis] + ROUND_TEXT.get(node.role, (4, 4))[axis]


def requested(node: Node, axis: int) -> int:
    """The length that it asks for."""
    packed, gridded = _held(node, "pack"), _held(node, "grid")
    if node.propagates and (packed or gridded):
        inside = _pack_request(packed, axis) if packed else sum(_tracks(node, axis).values())
        return inside + 2 * _inset(node, axis)
    if node.role not in CONTAINERS:
        return _text_length(node, axis)
    given = pixels(node.options[SIDES[axis]])
    if node.role == "Canvas":
        return given + 2 * border(node)
    return given or (EMPTY_WINDOW[axis] if node.window else 1)


def _held(node: Node, manager: str) -> list[Node]:
    return [child for child in node.managed if child.manager == manager]


def _inner(child: Node, axis: int) -> int:
    return requested(child, axis) + 2 * pixels(child.placing["ipad" + "xy"[axis]])


def _needed(child: Node, axis: int) -> int:
    return _inner(child, axis) + sum(_padding(child, axis))


def _within(child: Node, axis: int, room: Span, sticks: str) -> Span:
    """Its place in the room that it is given. It sticks to the named compass points."""
    before, after = _padding(child, axis)
    start, length = room[0] + before, room[1] - before - after
    first, last = (end in sticks for end in ENDS[axis])
    size = length if first and last else min(length, _inner(child, axis))
    return start + (0 if first else (length - size) // (1 if last else 2)), size


def _stacks(child: Node, axis: int) -> bool:
    return (child.placing["side"] in ("top", "bottom")) == bool(axis)


def _pack_request(children: list[Node], axis: int) -> int:
    used = longest = 0
    for child in children:
        longest = max(longest, used + _needed(child, axis))
        used += _needed(child, axis) if _stacks(child, axis) else 0
    return longest


def _share_of_spare(children: list[Node], axis: int, room: int) -> int:
    """What the first of these gains by expanding. It must leave room for the rest."""
    limits, sharers = [], 0
    for child in children:
        if _stacks(child, axis):
            room -= _needed(child, axis)
            sharers += bool(truth(child.placing["expand"]))
        else:
            limits.append((room - _needed(child, axis)) // sharers)
    return max(0, min([room // sharers, *limits]))


def _pack(node: Node, axis: int, room: Span) -> Iterator[tuple[Node, Span]]:
    children = _held(node, "pack")
    start, left = room
    for index, child in enumerate(children):
        placing, parcel = child.placing, (start, left)
        if _stacks(child, axis):
            length = _needed(child, axis)
            if truth(placing["expand"]):
                length += _share_of_spare(children[index:], axis, left)
            length = min(length, left)
            left -= length
            from_start = placing["side"] in ("top", "left")
            parcel = (start if from_start else start + left, length)
            start += length if from_start else 0
        fills = placing["fill"] in ("both", "xy"[axis])
        sticks = ENDS[axis] if fills else placing["anchor"].replace("center", "")
        yield child, _within(child, axis, parcel, sticks)


def _cells(child: Node, axis: int) -> range:
    name = ("column", "row")[axis]
    first = int(child.placing[name])
    return range(first, first + min(100, int(child.placing[name + "span"])))


def _tracks(node: Node, axis: int) -> dict[int, int]:
    """The length that each column or row needs."""
    lengths = {i: pixels(track.get("minsize")) for i, track in node.tracks[axis].items()}
    for child in sorted(_held(node, "grid"), key=lambda one: len(_cells(one, axis))):
        cells = _cells(child, axis)
        short = _needed(child, axis) - sum(lengths.setdefault(i, 0) for i in cells)
        weights = _weights(node, axis, cells)
        _share(lengths, max(0, short), weights or dict.fromkeys(cells, 1))
    return lengths


def _weights(node: Node, axis: int, among: range | dict[int, int]) -> dict[int, int]:
    weights = {i: int(track.get("weight", 0)) for i, track in node.tracks[axis].items()}
    return {i: weight for i, weight in weights.items() if weight and i in among}


def _share(lengths: dict[int, int], spare: int, weights: dict[int, int]) -> None:
    total = sum(weights.values())
    for index, weight in weights.items():
        share = spare * weight // total
        lengths[index] = max(0, lengths[index] + share)
        spare, total = spare - share, total - weight


def _grid(node: Node, axis: int, room: Span) -> Iterator[tuple[Node, Span]]:
    lengths = _tracks(node, axis)
    _share(lengths, room[1] - sum(lengths.values()), _weights(node, axis, lengths))
    for child in _held(node, "grid"):
        cells = _cells(child, axis)
        start = room[0] + sum(length for i, length in lengths.items() if i < cells[0])
        cell = (start, sum(lengths[i] for i in cells))
        yield child, _within(child, axis, cell, text(child.placing["sticky"]).lower())


def _place(node: Node, axis: int, room: Span) -> Iterator[tuple[Node, Span]]:
    for child in _held(node, "place") + _held(node, "canvas"):
        placing, side, along = child.placing, SIDES[axis], "xy"[axis]
        size = pixels(placing[side]) + round(float(placing["rel" + side] or 0) * room[1])
        size = size or requested(child, axis)
        point = room[0] + pixels(placing[along]) + round(float(placing["rel" + along]) * room[1])
        first, last = (end in placing["anchor"].replace("center", "") for end in ENDS[axis])
        yield child, (point - (0 if first else size if last else size // 2), size)


def _with(pair: Size, axis: int, length: int) -> Size:
    return (pair[0], length) if axis else (length, pair[1])


def _arrange(node: Node, axis: int, length: int, visible: tuple[int, int]) -> None:
    """`visible` is from where to where, along this widget, its parents let it be seen."""
    low, high = max(0, visible[0]), min(length, visible[1])
    node.size = _with(node.size, axis, max(1, length))
    node.seen = _with(node.seen, axis, max(0, high - low))
    inset = _inset(node, axis)
    for manager in (_pack, _grid, _place) if node.managed else ():
        for child, (start, size) in manager(node, axis, (inset, max(0, length - 2 * inset))):
            _arrange(child, axis, size, (low - start, high - start))


def lay_out(root: Node) -> None:
    """Work out the `size` and `seen` of every widget."""
    family = list(root.family())
    for node in family:
        node.seen = (0, 0)
    for node in family:
        if not (window := node.window):
            continue
        for axis in (0, 1):
            size = SCREEN if window.state == "zoomed" else window.size
            length = size[axis] if size else requested(node, axis)
            length = max(window.smallest[axis], min(window.largest[axis], length))
            is_shown = window.state in ("normal", "zoomed")
            _arrange(node, axis, length, (0, length if is_shown else 0))
