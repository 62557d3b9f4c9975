"""Prints the facts about real Tk on which our model rests, as JSON. It needs a display."""

import importlib
import inspect
import json
import pkgutil
import re
import tkinter
from tkinter import ttk

NONSENSE = "@?"
ITEMS = "arc bitmap image line oval polygon rectangle text window".split()
# Tk cannot list its colours or its keys, so it is asked about each of these.
WEB_COLOURS = "aqua crimson fuchsia indigo lime olive silver teal"
EVENT_WORDS = """Activate Alt Any B1 B2 B3 BackSpace Button Button1 Button2 Button3 ButtonPress
    ButtonRelease Command Configure Control Deactivate Delete Destroy Double Down End Enter Escape
    Expose F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 FocusIn FocusOut Home KP_Add KP_Enter KP_Subtract
    Key KeyPress KeyRelease Leave Left Map Meta Motion MouseWheel Next Option Prior Return Right
    Shift Tab Triple Unmap Up Visibility comma equal minus period plus space"""

root = tkinter.Tk()
refusals = [""]


def refusal(action, *args, **options):
    try:
        action(*args, **options)
    except tkinter.TclError as error:
        return str(error).replace(NONSENSE, "{}")
    return ""


def rule(action, name):
    """The number of the words in which Tk refuses nonsense for this option."""
    words = refusal(action, **{name: NONSENSE})
    if words not in refusals:
        refusals.append(words)
    return refusals.index(words)


def options_of(described, make):
    """Each option as "rule default", or as "=other" if it is short for another."""
    return {
        name: f"={entry[1].lstrip('-')}" if len(entry) < 5 else f"{rule(make, name)} {entry[3]}"
        for name, entry in sorted(described.items())
    }


def widget_options(cls):
    return options_of(cls(root).configure(), lambda **options: cls(root, **options).destroy())


def item_options(kind):
    canvas = tkinter.Canvas(root)
    place = (0, 0) if kind in ("bitmap", "image", "text", "window") else (0, 0, 9, 9)
    create = getattr(canvas, f"create_{kind}")
    return options_of(canvas.itemconfigure(create(place)), lambda **o: create(place, **o))


def manager_options(manager):
    def manage(**options):
        getattr(tkinter.Frame(tkinter.Frame(root)), manager)(**options)

    widget = tkinter.Frame(tkinter.Frame(root))
    getattr(widget, manager)(**({"x": 0} if manager == "place" else {}))
    defaults = getattr(widget, f"{manager}_info")() | {"in": ""}
    if manager == "pack":
        defaults |= {"after": "", "before": ""}
    return {name: f"{rule(manage, name)} {value}" for name, value in sorted(defaults.items())}


def public(thing):
    return {name for name in dir(thing) if not name.startswith("_")}


def module_facts(module):
    members = {name: getattr(module, name) for name in sorted(public(module))}
    return {
        "exports": " ".join(sorted(getattr(module, "__all__", members))),
        "constants": {n: v for n, v in members.items() if type(v) in (str, int, float, bool)},
        "others": " ".join(
            name
            for name, value in members.items()
            if callable(value) or inspect.ismodule(value) and "." not in value.__name__
        ),
    }


def colours():
    with open("/usr/share/X11/rgb.txt", encoding="ascii") as file:
        names = re.findall(r"^[\d\s]+(\w.*)$", file.read().lower(), re.M) + WEB_COLOURS.split()
    return ",".join(sorted({n for n in names if not refusal(root.winfo_rgb, n)} - {"debianred"}))


def is_event_word(word):
    return any(not refusal(tkinter.Frame(root).bind, f"<{word}{end}>", id) for end in ("", "-a"))


names = [one.name for one in pkgutil.iter_modules(tkinter.__path__)]
modules = {"tkinter": tkinter} | {
    f"tkinter.{name}": importlib.import_module(f"tkinter.{name}")
    for name in names
    if name not in ("__main__", "test", "tix")
}
classes = {
    prefix + name: cls
    for prefix, module in [("", tkinter), ("ttk.", ttk), ("font.", modules["tkinter.font"])]
    for name, cls in sorted(vars(module).items())
    if inspect.isclass(cls) and cls.__module__ == module.__name__ and name[0] != "_"
}
NOT_WIDGETS = "BaseWidget Widget OptionMenu ttk.Widget ttk.OptionMenu ttk.LabeledScale".split()
facts = {
    "modules": {name: module_facts(module) for name, module in modules.items()},
    "methods": {
        name: " ".join(sorted(public(cls).difference(*map(public, cls.__bases__))))
        for name, cls in classes.items()
        if not issubclass(cls, (Exception, str))
    },
    "interpreter": " ".join(sorted(public(root.tk))),
    "widgets": {
        name: widget_options(cls)
        for name, cls in classes.items()
        if issubclass(cls, tkinter.BaseWidget) and name not in NOT_WIDGETS
    },
    "items": {kind: item_options(kind) for kind in ITEMS},
    "managers": {manager: manager_options(manager) for manager in ("grid", "pack", "place")},
    "refusals": refusals,
    "colours": colours(),
    "eventWords": " ".join(filter(is_event_word, EVENT_WORDS.split())),
}
print(json.dumps(facts, indent=1))
