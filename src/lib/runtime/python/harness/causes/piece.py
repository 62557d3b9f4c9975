"""A piece of a file that does not parse, read as text."""

import re

from .cause import INDENT

TEXT_OR_COMMENT = re.compile(
    r"""'{3}(?:\\.|[^\\])*?'{3}|"{3}(?:\\.|[^\\])*?"{3}
        |'(?:\\.|[^\\'\n])*'|"(?:\\.|[^\\"\n])*"|\#[^\n]*""",
    re.VERBOSE | re.DOTALL,
)
CLOSING = {"(": ")", "[": "]", "{": "}"}


def _masked(match: re.Match[str]) -> str:
    if match[0].startswith("#"):
        return ""
    return '"' + "\n" * match[0].count("\n") + '"'


class Piece:
    """Lines `start` + 1 to `end` of a file. Lines are numbered as in the file."""

    def __init__(self, lines: list[str], start: int, end: int) -> None:
        self.lines, self.first, self.last = lines, start + 1, end
        masked = TEXT_OR_COMMENT.sub(_masked, "\n".join(lines[start:end]))
        # Each line without its comment, and with its strings emptied.
        self.code = {n: line.rstrip() for n, line in enumerate(masked.split("\n"), self.first)}
        # The lines on which a statement starts, and the first bracket that is left open.
        self.starts: list[int] = []
        self.unclosed: tuple[int, str] | None = None
        self._follow_brackets()

    def _follow_brackets(self) -> None:
        opened: list[tuple[int, str]] = []
        continued = False
        for number, code in self.code.items():
            if code and not opened and not continued:
                self.starts.append(number)
            for bracket in re.findall(r"[][(){}]", code):
                if bracket in CLOSING:
                    opened.append((number, bracket))
                elif opened and CLOSING[opened[-1][1]] != bracket:
                    self.unclosed = self.unclosed or opened[-1]
                    opened.pop()
                elif opened:
                    opened.pop()
            continued ^= code.count('"') % 2 == 1
        self.unclosed = self.unclosed or next(reversed(opened), None)

    def indent(self, number: int) -> str:
        """The spaces and tabs that a line starts with."""
        line = self.lines[number - 1]
        return line[: len(line) - len(line.lstrip(INDENT))]

    def statement_at(self, number: int) -> str:
        """The code of the whole statement that this line is in, as one line."""
        first = max((start for start in self.starts if start <= number), default=self.first)
        after = min((start for start in self.starts if start > number), default=self.last + 1)
        return " ".join(self.code[one] for one in range(first, after)).strip()
