"""A model of tkinter that records what a canvas shows, on a virtual clock."""

import heapq
import re
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

from .environment import provide
from .recorder import Recorder
from .stops import unmodelled
from .values import Json, Record

CONSTANTS = """ACTIVE ALL BOTH BOTTOM CENTER DISABLED E END EW FLAT GROOVE HIDDEN HORIZONTAL LEFT
    N NE NONE NORMAL NS NSEW NW RAISED RIDGE RIGHT S SE SOLID SUNKEN SW TOP VERTICAL W X Y"""
WIDGETS = """Button Checkbutton Entry Frame Label LabelFrame Menu Message Radiobutton Scale
    Scrollbar Spinbox Text"""
VARIABLES = {"BooleanVar": False, "DoubleVar": 0.0, "IntVar": 0, "StringVar": ""}
IGNORED_METHODS = set(
    """add add_cascade add_command attributes bind bind_all columnconfigure create_image
    create_line create_polygon create_text deiconify focus_force focus_set grid_columnconfigure
    grid_rowconfigure iconbitmap lift lower maxsize minsize pack_propagate protocol resizable
    rowconfigure tag_bind tag_lower tag_raise title wm_attributes wm_title""".split()
)
STEPS_FOR_A_SHAPE = 10


class TclError(Exception):
    """tkinter's own error."""


def _missing(name: str) -> AttributeError:
    return unmodelled(f"tkinter's {name}")


class Desktop:
    """The timers and canvases of one job."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.timers: list[tuple[float, int, Callable[[], object]]] = []
        self.ids = count(1)
        self.canvases: list[Canvas] = []
        self.repainted = False
        self.has_button = False
        self.closed = False
        self.size: Record = {}

    def clear(self) -> None:
        """Forget the windows of the load, or of the call before."""
        self.timers.clear()
        self.closed = self.repainted = False

    def show_changes(self) -> None:
        """Log a frame for each changed canvas, if the window has had a chance to paint."""
        repainted, self.repainted = self.repainted, False
        for canvas in self.canvases if repainted else ():
            if canvas.changed and canvas["<placed>"]:
                canvas.changed = False
                self.recorder.show(canvas.frame())

    def run_due_timers(self) -> None:
        """What update() does."""
        self.repainted = True
        newest = next(self.ids)
        while self.timers and self.timers[0][0] <= self.recorder.now and self.timers[0][1] < newest:
            heapq.heappop(self.timers)[2]()

    def mainloop(self, *_args: object) -> None:
        """Jump from timer to timer until there is none."""
        if self.recorder.call is None:
            self.recorder.meter.halt("enough")
        while self.timers and not self.closed:
            due, _, action = heapq.heappop(self.timers)
            self.repainted = True
            self.recorder.sleep(max(0, due - self.recorder.now))
            action()
        self.repainted = True
        self.show_changes()
        if self.has_button and not self.closed:
            self.recorder.add({"kind": "button"})


class Widget:
    """Any part of a window."""

    desktop: Desktop

    def __init__(self, master: object = None, cnf: Record | None = None, **options: Any) -> None:
        self.master = master
        self.options: Record = {}
        self.configure(cnf if isinstance(cnf, dict) else {}, **options)

    def configure(self, cnf: Record | None = None, **options: Any) -> None:
        """Set options."""
        for name, value in ((cnf or {}) | options).items():
            self.options["background" if name == "bg" else name] = value
        self.desktop.has_button |= "command" in self.options

    config = configure

    def __setitem__(self, name: str, value: object) -> None:
        self.configure({name: value})

    def __getitem__(self, name: str) -> Any:
        return self.options.get(name, "")

    cget = __getitem__

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name in IGNORED_METHODS:
            return lambda *_args, **_options: None
        if name.startswith("winfo_"):
            side = "width" if "width" in name else "height"
            return lambda: self if name == "winfo_toplevel" else int(self.options.get(side, 1))
        raise _missing(name)

    def pack(self, *_args: object, **options: Any) -> None:
        """Put the widget in its window. Until then it cannot be seen."""
        self.options |= {"<placed>": True, "<fills>": options.get("fill") == "both"}

    grid = place = pack

    def geometry(self, size: str = "") -> None:
        """Set the window's size, as in "1000x750"."""
        if match := re.match(r"(\d+)x(\d+)", size):
            self.desktop.size = {"width": int(match[1]), "height": int(match[2])}

    def get(self) -> Any:
        """The value of a variable or a control."""
        linked = self.options.get("variable", self.options.get("textvariable"))
        return linked.get() if linked else self.options.get("value", self.options.get("from_", ""))

    def set(self, value: object) -> None:
        """Change it."""
        self.options["value"] = value

    def after(self, milliseconds: int, action: Any = None, *args: object) -> int | None:
        # pylint: disable=keyword-arg-before-vararg
        """Book a call or, with no function, just wait."""
        if not isinstance(milliseconds, int):
            raise TclError(f'bad argument "{milliseconds}": must be an integer')
        if action is None:
            self.desktop.recorder.sleep(milliseconds / 1000)
            return None
        timer = next(self.desktop.ids)
        due = self.desktop.recorder.now + milliseconds / 1000
        heapq.heappush(self.desktop.timers, (due, timer, lambda: action(*args)))
        return timer

    def after_idle(self, action: Any, *args: object) -> int | None:
        """Book a call for now."""
        return self.after(0, action, *args)

    def after_cancel(self, timer: int) -> None:
        """Drop a booked call."""
        self.desktop.timers[:] = sorted(t for t in self.desktop.timers if t[1] != timer)

    def update(self) -> None:
        """Paint, and make the calls that are due."""
        self.desktop.run_due_timers()

    def update_idletasks(self) -> None:
        """Paint."""
        self.desktop.repainted = True

    def mainloop(self, *_args: object) -> None:
        """Hand control to the window."""
        self.desktop.mainloop()

    def destroy(self) -> None:
        """Close the window, if this is it."""
        self.desktop.closed |= type(self).__name__ == "Tk" or self.master is None

    quit = destroy


def _numbers(coordinates: Any) -> list[float]:
    if isinstance(coordinates, (list, tuple)):
        return [number for part in coordinates for number in _numbers(part)]
    try:
        return [max(-1e6, min(1e6, float(coordinates)))]
    except (TypeError, ValueError):
        raise TclError(f'bad screen distance "{coordinates}"') from None


class Canvas(Widget):
    """Keeps ovals and rectangles."""

    def __init__(self, master: object = None, cnf: Record | None = None, **options: Any) -> None:
        super().__init__(master, cnf, **options)
        self._items: dict[int, Record] = {}
        self.changed = False
        self.desktop.canvases.append(self)

    def _create(self, kind: str, coordinates: object, options: Record) -> int:
        self.desktop.recorder.meter.spend(STEPS_FOR_A_SHAPE)
        box = _numbers(coordinates)
        if len(box) != 4:
            raise TclError(f"wrong # coordinates: expected 0 or 4, got {len(box)}")
        item = next(self.desktop.ids)
        self._items[item] = options | {"kind": kind, "box": box}
        self.changed = True
        return item

    def create_oval(self, *coordinates: object, **options: Any) -> int:
        """Add an oval."""
        return self._create("oval", coordinates, options)

    def create_rectangle(self, *coordinates: object, **options: Any) -> int:
        """Add a rectangle."""
        return self._create("rectangle", coordinates, options)

    def find_withtag(self, wanted: Any) -> tuple[int, ...]:
        """The items that an id or a tag names."""
        if not isinstance(wanted, str):
            return (wanted,) if wanted in self._items else ()
        found = []
        for item, options in self._items.items():
            tags = options.get("tags", options.get("tag", ()))
            if wanted == "all" or wanted in (tags.split() if isinstance(tags, str) else tags):
                found.append(item)
        return tuple(found)

    def find_all(self) -> tuple[int, ...]:
        """Every item."""
        return tuple(self._items)

    def delete(self, *wanted: object) -> None:
        """Remove items."""
        for item in {item for tag in wanted for item in self.find_withtag(tag)}:
            del self._items[item]
            self.changed = True

    def itemconfigure(self, wanted: object, **options: Any) -> None:
        """Change items' options."""
        for item in self.find_withtag(wanted):
            self._items[item] |= options
            self.changed = True

    itemconfig = itemconfigure

    def frame(self) -> Record:
        """What can be seen. A shape hides any older one in exactly its place."""
        visible: dict[object, Json] = {}
        for options in self._items.values():
            if options.get("state") != "hidden":
                place = (options["kind"], *options["box"])
                visible[place] = [*place, str(options.get("fill") or "")[:40]]
        size = (self.desktop.size if self["<fills>"] else {}) | self.options
        return {
            "width": _numbers(size.get("width", 378))[0],
            "height": _numbers(size.get("height", 265))[0],
            "background": str(self.options.get("background", "lightgray"))[:40],
            "shapes": list(visible.values())[:5000],
            "held": len(self._items),
        }


def install(recorder: Recorder) -> Desktop:
    """Make `import tkinter` give the model."""
    desktop = Widget.desktop = Desktop(recorder)
    recorder.before_waiting = desktop.show_changes
    members: Record = {name: name.lower() for name in CONSTANTS.split()}
    members |= {name: type(name, (Widget,), {}) for name in ["Tk", "Toplevel", *WIDGETS.split()]}
    members |= {name: partial(_variable, usual=usual) for name, usual in VARIABLES.items()}
    members |= {"Canvas": Canvas, "TclError": TclError, "mainloop": desktop.mainloop}
    members |= {"YES": 1, "TRUE": 1, "NO": 0, "FALSE": 0, "__getattr__": _no_such_member}
    provide("tkinter", ttk=provide("tkinter.ttk", **members), **members)
    return desktop


def _variable(master: object = None, value: object = None, usual: object = None) -> Widget:
    return Widget(master, value=usual if value is None else value)


def _no_such_member(name: str) -> None:
    raise _missing(name)
