"""Bindings, and the controls that a window offers to a person."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from ..desktop import Desktop
from ..person import Control
from .facts import FACTS, TclError, not_modelled
from .node import Node
from .options import text

WORDS = FACTS["eventWords"].split()
CHARACTERS = {"space": " ", "Return": "\r"}
PRESSED = ("Button", "Checkbutton", "Radiobutton")
CLICK = ("Button-1", "Button", "ButtonRelease-1", "ButtonRelease")


class Event:
    """What a bound function is given."""

    def __init__(self, **fields: Any) -> None:
        numbers = "x y x_root y_root width height state delta keycode time serial".split()
        vars(self).update(dict.fromkeys(numbers, 0), char="??", keysym="??", num="??", type="")
        vars(self).update(fields)


def event_name(sequence: str) -> str:
    """One spelling for each event, such as "Key-space" or "Button-1"."""
    if sequence.startswith("<<"):
        return sequence
    if not sequence.startswith("<"):
        return f"Key-{sequence}"
    if ">" not in sequence:
        raise TclError('missing ">" in binding')
    parts = re.findall(r"[^<>\s-]+", sequence)
    for part in parts:
        if part in WORDS or len(part) == 1 and part.isalnum():
            continue
        if len(part) == 1 or part.lower() in map(str.lower, WORDS):
            raise TclError(f'bad event type or keysym "{part}"')
        not_modelled(f"event {sequence}")
    parts = [part.removesuffix("Press") for part in parts if part != "Any"]
    if not parts or re.fullmatch(r"B(utton)?\d", parts[-1]):
        raise TclError("no event type or button # or keysym")
    if len(parts) == 1 and parts[0] in "12345":
        return f"Button-{parts[0]}"
    is_key = len(parts) == 1 and not re.match(
        r"Key|Button|Configure|Map|Expose|Visibility|Enter|Leave|Mo|Focus|Destroy", parts[0]
    )
    return "-".join(["Key", *parts] if is_key else parts)


def _tables(node: Node) -> list[dict[str, list[Callable[..., object]]]]:
    """An event goes to the widget, then to its window, and then to what bind_all bound."""
    root = node
    while root.parent:
        root = root.parent
    return [node.bindings, *([] if node.window else [node.top().bindings]), root.content]


def send(node: Node, names: tuple[str, ...], **fields: object) -> None:
    """Call the functions that are bound to these events."""
    for name in names:
        for table in _tables(node):
            for function in table.get(name, [])[:]:
                Desktop.current.call_back(function, Event(widget=node.widget, **fields))


def _click(node: Node) -> None:
    send(node, CLICK, x=node.size[0] // 2, y=node.size[1] // 2, num=1)


def _is_clickable(node: Node) -> bool:
    return any(name in table for table in _tables(node) for name in CLICK)


def _press_key(node: Node, key: str) -> None:
    names = (f"Key-{key}", "Key", f"KeyRelease-{key}", "KeyRelease")
    send(node, names, keysym=key, char=CHARACTERS.get(key, key if len(key) == 1 else ""))


def _keys(node: Node) -> list[str]:
    keys = []
    for name in (name for table in _tables(node) for name in table):
        if match := re.fullmatch(r"Key(?:Release)?(?:-(\w+))?", name):
            keys += [match[1]] if match[1] else ["space", "Return", "s"]
    return keys


def _fill_in(window: Node) -> None:
    """Type into each empty box what the label before it asks for."""
    label = ""
    for node in window.family():
        label = text(node.options.get("text", "")) or label
        if node.role == "Entry" and all(node.seen) and not node.content.get():
            node.content.set(Desktop.current.recorder.input(label))


def _press(node: Node) -> None:
    _fill_in(node.top())
    _click(node)
    if node.exists and node.role in PRESSED:
        type(node.widget).invoke(node.widget)


def controls_in(root: Node) -> list[Control]:
    """Everything that can be seen, and that does something."""
    controls = []
    for node in root.family():
        options = node.options
        if node.role == "Menu":
            call = Desktop.current.call_back
            controls += [Control("button", label, partial(call, f)) for label, f in node.content]
        if not all(node.seen) or options.get("state") == "disabled":
            continue
        if node.role in PRESSED or node.role == "Label" and set(CLICK) & set(node.bindings):
            label = options["textvariable"]
            label = label.get() if hasattr(label, "get") else options["text"]
            controls.append(Control("button", text(label), partial(_press, node)))
        elif node.role == "Canvas" and _is_clickable(node):
            controls.append(Control("click", "", partial(_click, node)))
        if node.window:
            focus = node.window.focus if node.window.focus and node.window.focus.exists else node
            controls += [Control("key", k, partial(_press_key, focus, k)) for k in _keys(focus)]
    return controls
