"""Faults of indenting, which Python often notices only on a later line."""

import re

from .cause import Cause
from .piece import Piece

LEVEL = 4
NOT_A_BODY = re.compile(r"(def|class|import|from)\s|@|if\s+__name__")


def mixed_tabs(piece: Piece, line: int) -> Cause | None:
    """The line that is indented unlike most of the file."""
    indents = {number: piece.indent(number) for number in piece.starts if number <= line}
    if set("".join(indents.values())) != {" ", "\t"}:
        return None
    firsts = [one[0] for one in piece.lines if one.strip()]
    tabs_are_usual = firsts.count("\t") > firsts.count(" ")
    odd = [n for n, indent in indents.items() if (" " if tabs_are_usual else "\t") in indent]
    has, others = ("spaces", "tabs") if tabs_are_usual else ("a tab", "spaces")
    return Cause(
        f"This line is indented with {has} and others with {others}, which look alike but cannot "
        f"be mixed, so delete its indent and type {others}.",
        line=odd[-1],
    )


def fell_out_of_function(lines: list[str], line: int) -> Cause | None:
    """For an unindented line that follows straight on from a function: where the function ends."""
    if NOT_A_BODY.match(lines[line - 1]):
        return None
    first, blanks = line, 0
    for number in range(line - 1, 0, -1):
        text = lines[number - 1]
        blanks = 0 if text.strip() else blanks + 1
        if match := re.match(r"def\s+(\w+)", text):
            return Cause(
                f"This line is not indented, so `{match[1]}` ends above it: indent it to make it "
                "part of the function.",
                line=first,
                part_of=match[1],
            )
        if blanks > 1 or NOT_A_BODY.match(text):
            break
        if re.match(r"[^\W\d]", text):
            first = number
    return None


def missing_block(piece: Piece, line: int) -> Cause | None:
    """For "expected an indented block"."""
    headers = [n for n in piece.starts if n <= line and piece.statement_at(n).endswith(":")]
    if line in piece.starts and line != piece.starts[-1] and line in headers:
        headers.pop()
    if not headers:
        return None
    if line in piece.starts and line > headers[-1]:
        body = piece.code[line].strip()
        if not re.match(r"(else|elif|except|finally|def)\b", body):
            return Cause("The line above ends in a colon, so indent this line further than it.")
    elif piece.last < len(piece.lines) and piece.lines[piece.last - 2 : piece.last] != ["", ""]:
        if outside := fell_out_of_function(piece.lines, piece.last + 1):
            return outside
    return Cause(
        "This line ends in a colon, so it needs at least one indented line under it, even if "
        "that is only `pass`.",
        line=headers[-1],
    )


def out_of_line(piece: Piece, line: int, message: str) -> Cause:
    """For "unexpected indent" and "unindent does not match"."""
    above = [number for number in piece.starts if number < line]
    here = len(piece.indent(line))
    if above and here % LEVEL == 0 and len(piece.indent(above[-1])) % LEVEL:
        line = above[-1]
    elif "unexpected indent" in message:
        near = [*above[-2:], *[number for number in piece.starts if number > line][:1]]
        widths = [len(piece.indent(number)) for number in near]
        if len(widths) == 3 and widths[0] == widths[2] == here:
            return Cause(
                "This line is indented less than the lines on both sides, so line it up with them.",
                line=above[-1],
            )
        return Cause(
            "This line is indented further than the one above, which is allowed only after a "
            "line that ends in a colon."
        )
    spaces = len(piece.indent(line))
    return Cause(
        f"This line's indent of {spaces} does not match the lines around it, so line it up with "
        "the rest of its block.",
        line=line,
    )
