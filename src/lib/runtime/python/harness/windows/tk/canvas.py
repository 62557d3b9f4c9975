"""tkinter's Canvas. It keeps every item, and a frame describes the ovals and rectangles."""

# pylint: disable=missing-function-docstring,invalid-name,too-many-public-methods

from collections.abc import Callable
from itertools import count
from typing import Any

from ...values import Record
from ..desktop import STEPS_FOR_A_SHAPE, Desktop
from ..scene import Shape
from .containers import Widget, manage
from .events import event_name
from .facts import TclError, not_modelled, stub
from .options import MAX_PIXELS, distance, merged, options_for, text, words
from .widget import node_of

BOXES = ("oval", "rectangle", "arc")
DESCRIBED = ("oval", "rectangle")
POINTS = ("text", "image", "window", "bitmap")

# Its kind, coordinates and options.
Item = tuple[str, list[float], Record]


def _numbers(coordinates: Any) -> list[float]:
    numbers = []
    for part in coordinates:
        if part.__class__ in (int, float) and -MAX_PIXELS < part < MAX_PIXELS:
            numbers.append(float(part))
        elif isinstance(part, (list, tuple)):
            numbers += _numbers(part)
        elif part is not None:
            numbers.append(distance(part))
    return numbers


def _coordinates(kind: str, given: Any) -> list[float]:
    numbers = _numbers(given)
    size = len(numbers)
    if kind in BOXES and size == 4:
        x1, y1, x2, y2 = numbers
        is_in_order = x1 <= x2 and y1 <= y2
        return numbers if is_in_order else [min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)]
    if kind in BOXES or (kind in POINTS and size != 2):
        expected = "0 or 4" if kind in BOXES else "2"
        raise TclError(f"wrong # coordinates: expected {expected}, got {size}")
    if size % 2 or (kind == "line" and size < 4):
        expected = "an even number" if size % 2 else "at least 4"
        raise TclError(f"wrong # coordinates: expected {expected}, got {size}")
    return numbers


class Items:
    """The items of one canvas."""

    def __init__(self) -> None:
        self.ids = count(1)
        self.items: dict[int, Item] = {}
        # The same items, from back to front, as a picture needs them.
        self.shapes: dict[int, Shape | None] = {}
        self.tagged: dict[str, set[int]] = {}
        self.changed = False
        self.was_painted = False

    def put(self, number: int, item: Item) -> None:
        """Add an item, or replace one."""
        recorder = Desktop.current.recorder
        recorder.meter.spend(STEPS_FOR_A_SHAPE)
        kind, box, options = item
        self._untag(number)
        if "tags" in options:
            options["tags"] = words(options["tags"])
            for tag in options["tags"]:
                self.tagged.setdefault(tag, set()).add(number)
        self.items[number] = item
        shape = None
        if kind in DESCRIBED and options.get("state") != "hidden":
            shape = (kind, box[0], box[1], box[2], box[3], str(options.get("fill", ""))[:40])
        self.shapes[number] = shape
        recorder.note({"kind": "shape", "id": number, "shape": shape})
        self.changed = True

    def _untag(self, number: int) -> None:
        if self.tagged and number in self.items:
            for tag in self.items[number][2].get("tags", ()):
                self.tagged[tag].discard(number)

    def remove(self, number: int) -> None:
        """Delete an item."""
        self._untag(number)
        del self.items[number], self.shapes[number]
        self.changed = True

    def find(self, wanted: object) -> list[int]:
        """The items that an id or a tag names."""
        name = text(wanted)
        if name.isdigit():
            return [int(name)] if int(name) in self.items else []
        if any(sign in name for sign in ("&&", "||", "!", "^")):
            not_modelled("search by a combination of tags")
        return list(self.shapes) if name == "all" else sorted(self.tagged.get(name, ()))

    def restack(self, wanted: object, to_front: bool) -> None:
        """Move items in front of all the others, or behind them."""
        moved = {number: self.shapes.pop(number) for number in self.find(wanted)}
        self.shapes = self.shapes | moved if to_front else moved | self.shapes
        self.changed = True


def _items(canvas: Any) -> Items:
    return node_of(canvas).alive().content


def _wanted(args: tuple[Any, ...], command: str) -> Any:
    if not args or args[0] is None:
        raise TclError(f'wrong # args: should be "canvas {command} tagOrId ?arg ...?"')
    return args[0]


def _creator(kind: str) -> Callable[..., int]:
    def create(canvas: Any, *args: Any, **given: Any) -> int:
        items = _items(canvas)
        if not args:
            raise IndexError("tuple index out of range")
        if isinstance(args[-1], dict):
            args, given = args[:-1], args[-1] | given
        box, options = _coordinates(kind, args), options_for("items", kind).read(given)
        if "window" in options:
            at = {"x": box[0], "y": box[1], "anchor": options.get("anchor", "center")}
            manage(options["window"], "canvas", at)
        number = next(items.ids)
        items.put(number, (kind, box, options))
        return number

    return create


class Canvas(Widget):
    """A surface to draw on."""

    _kind = "Canvas"

    def __init__(self, master: Any = None, cnf: Any = None, **options: Any) -> None:
        Widget.__init__(self, master, cnf, **options)
        node_of(self).content = Items()
        Desktop.current.recorder.note({"kind": "canvas made"})

    create_oval, create_rectangle = _creator("oval"), _creator("rectangle")
    create_arc, create_line, create_polygon = _creator("arc"), _creator("line"), _creator("polygon")
    create_text, create_window = _creator("text"), _creator("window")
    create_image = _creator("image")

    def delete(self, *args: object) -> None:
        items = _items(self)
        note = Desktop.current.recorder.note
        for wanted in args:
            for number in items.find(wanted):
                items.remove(number)
                if wanted != "all":
                    note({"kind": "shape", "id": number, "shape": None})
            if wanted == "all":
                note({"kind": "canvas cleared"})

    def itemconfigure(self, tagOrId: object, cnf: Any = None, **options: Any) -> Any:
        items = _items(self)
        if isinstance(cnf, str) and not options:
            return (cnf, "", "", "", Canvas.itemcget(self, tagOrId, cnf))
        for number in items.find(tagOrId):
            kind, box, old = items.items[number]
            new = options_for("items", kind).read(merged(cnf, options))
            items.put(number, (kind, box, old | new))
        return None

    itemconfig = itemconfigure

    def itemcget(self, tagOrId: object, option: str) -> str:
        for number in _items(self).find(tagOrId):
            kind, _, options = _items(self).items[number]
            rules = options_for("items", kind)
            name = rules.full_name(option)
            return text(options.get(name, rules.defaults[name]))
        return ""

    def coords(self, *args: Any) -> list[float]:
        items = _items(self)
        for number in items.find(_wanted(args, "coords")):
            kind, box, options = items.items[number]
            if len(args) == 1:
                return box[:]
            items.put(number, (kind, _coordinates(kind, args[1:]), options))
            break
        return []

    def move(self, *args: Any) -> None:
        items = _items(self)
        if len(args) != 3:
            raise TclError('wrong # args: should be "canvas move tagOrId xAmount yAmount"')
        by = [distance(amount) for amount in args[1:]]
        for number in items.find(args[0]):
            kind, box, options = items.items[number]
            items.put(number, (kind, [at + by[i % 2] for i, at in enumerate(box)], options))

    def find_all(self) -> tuple[int, ...]:
        return tuple(_items(self).shapes)

    def find_withtag(self, tagOrId: object) -> tuple[int, ...]:
        return tuple(_items(self).find(tagOrId))

    def gettags(self, *args: object) -> tuple[str, ...]:
        found = _items(self).find(_wanted(args, "gettags"))
        return tuple(_items(self).items[found[0]][2].get("tags", ())) if found else ()

    def type(self, tagOrId: object) -> str | None:
        found = _items(self).find(tagOrId)
        return _items(self).items[found[0]][0] if found else None

    def tag_raise(self, *args: object) -> None:
        if len(args) > 1:
            not_modelled("tag_raise above another item")
        _items(self).restack(_wanted(args, "raise"), to_front=True)

    def tag_lower(self, *args: object) -> None:
        if len(args) > 1:
            not_modelled("tag_lower below another item")
        _items(self).restack(_wanted(args, "lower"), to_front=False)

    lift = tkraise = tag_raise  # type: ignore[assignment]
    lower = tag_lower  # type: ignore[assignment]

    def tag_bind(self, tagOrId: Any, sequence: Any = None, func: Any = None, add: Any = 0) -> str:
        del tagOrId, func, add
        # It matters only if nothing moves until that item is clicked.
        node_of(self).alive().bindings.setdefault(event_name(sequence or ""), [stub("tag_bind")])
        return "binding"

    def canvasx(self, screenx: object) -> float:
        return distance(screenx)

    def canvasy(self, screeny: object) -> float:
        return distance(screeny)
