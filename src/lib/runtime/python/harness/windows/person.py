"""What a person would try on a window in which nothing moves."""

import re
from collections.abc import Callable
from typing import NamedTuple

STARTS = re.compile(r"start|run|play|\bgo\b|begin|resume|simulat|animat|launch|\bok\b|▶", re.I)
SPOILS = re.compile(
    r"quit|exit|close|stop|pause|clear|reset|save|load|open|help|about|cancel|^(q|escape)$", re.I
)
USUAL_KEYS = ("space", "Return", "s")
MAX_TRIES = 8


class Control(NamedTuple):
    """A "button" with its label, a "key" with its name, or a "click" on the picture."""

    kind: str
    label: str
    use: Callable[[], object]

    def __str__(self) -> str:
        if self.kind == "click":
            return "a click on the canvas"
        return f'the {self.kind} "{self.label[:40]}"'


def _promise(control: Control) -> int:
    """Lower is likelier to start the program, and less likely to change a cell."""
    if control.kind == "button":
        return 0 if STARTS.search(control.label) else 4
    if control.kind == "key":
        return 1 if control.label in USUAL_KEYS else 3
    return 2


def next_to_try(controls: list[Control], tried: list[str]) -> Control | None:
    """The most promising control that has not been tried."""
    harmless = (one for one in controls if STARTS.search(one.label) or not SPOILS.search(one.label))
    untried = [one for one in harmless if str(one) not in tried]
    return min(untried, key=_promise) if untried and len(tried) < MAX_TRIES else None
