"""A stand-in for tkinter that records what a canvas shows, on a virtual clock."""

import heapq
from collections.abc import Callable
from itertools import count
from typing import Any

from .recorder import Recorder
from .surroundings import provide
from .values import Json, Record

CONSTANTS = "ALL BOTH BOTTOM CENTER E END HIDDEN LEFT N NE NORMAL NW RIGHT S SE SW TOP W X Y"
PLAIN_WIDGETS = "Tk Toplevel Frame LabelFrame Label Entry Scale Menu StringVar IntVar BooleanVar"
# Any other name is a misspelling, and raises AttributeError as it would in tkinter.
IGNORED_METHODS = set(
    """add add_cascade add_command attributes bind bind_all columnconfigure deiconify
    focus_force focus_set geometry get grid iconbitmap lift lower maxsize minsize pack
    pack_propagate place protocol resizable rowconfigure set tag_bind tag_lower tag_raise
    title wm_attributes wm_title create_text create_line create_image create_polygon""".split()
)
STEPS_FOR_A_SHAPE = 10


class TclError(Exception):
    """tkinter's own error."""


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

    def clear(self) -> None:
        """Forget the windows of the load, or of the call before."""
        self.timers.clear()
        self.closed = self.repainted = False

    def show_changes(self) -> None:
        """Log a frame for each changed canvas, if the window has had a chance to paint."""
        repainted, self.repainted = self.repainted, False
        for canvas in self.canvases if repainted else ():
            if canvas.changed:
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
        self.configure(cnf, **options)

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
        raise AttributeError(f"'{type(self).__name__}' object has no attribute '{name}'")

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
        self.desktop.closed |= self.master is None

    quit = destroy


def _numbers(coordinates: Any) -> list[float]:
    if isinstance(coordinates, (list, tuple)):
        return [number for part in coordinates for number in _numbers(part)]
    return [max(-1e6, min(1e6, float(coordinates)))]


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
        return {
            "width": _numbers(self.options.get("width", 378))[0],
            "height": _numbers(self.options.get("height", 265))[0],
            "background": str(self.options.get("background", "lightgray"))[:40],
            "shapes": list(visible.values())[:5000],
            "held": len(self._items),
        }


def install(recorder: Recorder) -> Desktop:
    """Make `import tkinter` give the stand-in."""
    desktop = Widget.desktop = Desktop(recorder)
    recorder.before_waiting = desktop.show_changes
    widgets = {name: type(name, (Widget,), {}) for name in f"{PLAIN_WIDGETS} Button".split()}
    members = widgets | {name: name.lower() for name in CONSTANTS.split()}
    for name in ("tkinter.ttk", "tkinter"):
        provide(name, Canvas=Canvas, TclError=TclError, mainloop=desktop.mainloop, **members)
    return desktop
