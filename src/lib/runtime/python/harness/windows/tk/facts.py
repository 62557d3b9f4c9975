"""What real Tk has. tests/real-python/tk/facts.py writes facts.json, by asking it."""

import json
import os
from collections.abc import Callable
from typing import Any, NoReturn

from ..desktop import Desktop

with open(os.path.join(os.path.dirname(__file__), "facts.json"), encoding="utf-8") as _file:
    FACTS = json.load(_file)


class TclError(Exception):
    """How Tk refuses."""


def not_modelled(name: str) -> NoReturn:
    """Stop at something that real tkinter has."""
    raise Desktop.current.unmodelled(f"tkinter's {name}")


def stub(name: str) -> Callable[..., Any]:
    """A function that can be named and passed round, but stops the program if it is called."""
    return lambda *_args, **_options: not_modelled(name)


def ignored(*_args: object, **_options: object) -> str:
    """For a call that changes nothing that a frame shows."""
    return ""
