"""A cause, and the caret that goes under a line."""

from dataclasses import dataclass
from unicodedata import combining, east_asian_width

INDENT = " \t\f"
MAX_CODE = 300


@dataclass
class Cause:
    """One sentence for a beginner, with code in backticks. It names no line by number."""

    message: str
    # Otherwise the line may only be where the fault shows.
    certain: bool = True
    # Left out if it is the line that Python reports.
    line: int | None = None
    # The function that the line was meant to be inside.
    part_of: str | None = None


def caret(line: str, start: int, end: int) -> str:
    """^^^ under these characters, for the line without its indent. Empty if they are not shown."""
    indent = len(line) - len(line.lstrip(INDENT))
    if not indent <= start < indent + MAX_CODE:
        return ""
    before = "".join("\t" if one == "\t" else " " * _width(one) for one in line[indent:start])
    return before + "^" * max(1, sum(map(_width, line[start : min(end, indent + MAX_CODE)])))


def _width(character: str) -> int:
    return 0 if combining(character) else 2 if east_asian_width(character) in "WF" else 1
