"""Tk's event loop, and the painting that it does when it is idle."""

from collections.abc import Callable

from ..desktop import Desktop
from ..person import Control
from ..scene import Picture
from .events import controls_in, send
from .layout import border, lay_out
from .node import Node
from .options import pixels, text

# More calls of update() than a picture has cells, with nothing drawn, are a way of waiting.
UPDATES_THAT_ARE_WAITING = 2000
SECONDS_FOR_AN_UPDATE = 0.005
STEPS_FOR_AN_EVENT = 20


def picture_of(canvas: Node) -> Picture:
    """A canvas's size does not count its border, nor any room that it was not given."""
    asked = (pixels(canvas.options["width"]), pixels(canvas.options["height"]))
    width, height = (
        wanted if wanted <= seen <= wanted + 2 * border(canvas) else seen
        for wanted, seen in zip(asked, canvas.seen)
    )
    background = text(canvas.options["background"])
    return Picture((width, height), asked, background, tuple(canvas.content.shapes.values()))


class Application:
    """All the windows of one job."""

    def __init__(self, desktop: Desktop) -> None:
        self.desktop = desktop
        self.roots: list[Node] = []
        self.default_root: Node | None = None
        self.idle_calls: dict[int, Callable[[], object]] = {}
        self.needs_layout = False
        self.canvas: Node | None = None
        self.canvases: list[Node] = []
        self.quitting = False
        self.idle_updates = 0
        # The load's own windows, which a call may still use, but which nobody waits for.
        self.earlier_roots: list[Node] = []

    def forget_the_past(self) -> None:
        """What was drawn before this call is no frame of it."""
        self.idle_calls.clear()
        self.earlier_roots = self.roots[:]
        self.needs_layout = True
        for node in (node for root in self.roots for node in root.family()):
            if node.role == "Canvas":
                node.content.changed = False

    def open(self, root: Node) -> None:
        """Add a main window."""
        if self.default_root in (None, *self.earlier_roots):
            self.default_root = root
        self.roots.append(root)

    def windows_in_use(self) -> list[Node]:
        """Those that this call opened or, if it opened none, those of the load."""
        is_own = self.default_root not in self.earlier_roots
        return [root for root in self.roots if not (is_own and root in self.earlier_roots)]

    def destroy(self, node: Node) -> None:
        """Remove a widget, and all that it holds."""
        for member in node.family():
            member.exists = False
        node.unmanage()
        if node.parent:
            node.parent.children.remove(node)
        self.roots = [root for root in self.roots if root.exists]
        if node is self.default_root:
            self.default_root = None
        self.needs_layout = True

    def lay_out(self) -> None:
        """Size the widgets, and tell those whose size has changed."""
        self.needs_layout = False
        before = {node: (node.size, node.seen) for root in self.roots for node in root.family()}
        self.desktop.recorder.meter.spend(STEPS_FOR_AN_EVENT * (1 + len(before)))
        for root in self.roots:
            lay_out(root)
        self.canvases = [node for node in before if node.role == "Canvas" and all(node.seen)]
        for node, (size, seen) in before.items():
            if all(node.seen) and node.size != size:
                send(node, ("Configure",), width=node.size[0], height=node.size[1])
            if all(node.seen) and not all(seen):
                send(node, ("Map", "Visibility", "Expose"))
            if node in self.canvases and node.seen != seen and node.content.shapes:
                node.content.changed |= node.content.was_painted

    def repaint(self) -> None:
        """Make the idle calls, and paint the canvas that a person would look at."""
        while self.idle_calls or self.needs_layout:
            if self.needs_layout:
                self.lay_out()
            else:
                self.idle_calls.pop(next(iter(self.idle_calls)))()
        in_use = [one for one in self.canvases if one.content.changed or one.content.was_painted]
        if not in_use:
            return
        canvas = max(
            reversed(in_use), key=lambda one: (bool(one.content.shapes), one.seen[0] * one.seen[1])
        )
        if canvas.content.changed or canvas is not self.canvas:
            canvas.content.changed, canvas.content.was_painted = False, True
            self.canvas, self.idle_updates = canvas, 0
            self.desktop.screen.paint(picture_of(canvas))

    def has_unpainted_shapes(self) -> bool:
        """Whether something was drawn that no window has shown."""
        nodes = (node for root in self.roots for node in root.family() if node.role == "Canvas")
        return any(node.content.changed and node.content.shapes for node in nodes)

    def _controls(self) -> list[Control]:
        return [control for root in self.windows_in_use() for control in controls_in(root)]

    def update(self) -> None:
        """Make the calls that are due, and paint."""
        desktop = self.desktop
        desktop.recorder.meter.spend(STEPS_FOR_AN_EVENT)
        while desktop.run_next_due():
            pass
        self.repaint()
        desktop.try_something(self._controls, idle=False)
        self.idle_updates += 1
        if self.idle_updates > UPDATES_THAT_ARE_WAITING:
            desktop.recorder.sleep(SECONDS_FOR_AN_UPDATE)

    def run_until(self, is_done: Callable[[], object]) -> None:
        """Handle events. Once none can come, a person closes the windows."""
        desktop = self.desktop
        if desktop.recorder.call is None:
            desktop.recorder.meter.halt("enough")
        while self.windows_in_use() and not is_done():
            desktop.recorder.meter.spend(STEPS_FOR_AN_EVENT)
            if desktop.run_next_due():
                continue
            self.repaint()
            if is_done() or desktop.try_something(self._controls, idle=not desktop.timers):
                continue
            if desktop.timers:
                desktop.wait_for_timer()
            else:
                for root in self.roots:
                    self.destroy(root)

    def mainloop(self) -> None:
        """Handle events until quit() is called."""
        self.quitting = False
        self.run_until(lambda: self.quitting)
        self.quitting = False


def application() -> Application:
    """The current job's."""
    desktop = Desktop.current
    desktop.adapter = desktop.adapter or Application(desktop)
    return desktop.adapter
