"""The stop for a part of a file that does not parse."""

import re
from collections.abc import Callable
from contextlib import suppress

from ..values import Record
from .cause import Cause, caret
from .piece import Piece
from .syntax import cause_of, misspelt_keyword

LEFT_OPEN = re.compile(r"unterminated triple|never closed")


def unparsed_stop(
    error: Exception, piece: Piece, failure_up_to: Callable[[int], Exception | None]
) -> Record:
    """Its lines count in the file, and its cause is a `Cause`. `File.unparsed` places both."""
    lines = piece.lines
    name = re.match(r"def\s+(\w+)", lines[piece.first - 1])
    if LEFT_OPEN.search(str(error)):
        # It may have been cut in the middle of a banner or a list, and its fault be further on.
        later = range(piece.last, len(lines))
        end = next((n for n in later if re.match(r"(def|class)\s", lines[n])), len(lines))
        whole = Piece(lines, piece.first - 1, end)
        other = None if whole.unclosed else failure_up_to(end)
        if other and not LEFT_OPEN.search(str(other)):
            error, piece = other, whole

    line = min(getattr(error, "lineno", None) or piece.first, len(lines))
    stop: Record = {
        "reason": "error",
        "type": type(error).__name__,
        "message": getattr(error, "msg", str(error)),
        "line": line,
        "name": name and name[1],
    }
    if isinstance(error, SyntaxError) and line in piece.code:
        # Failing to explain it must not cost the rest of the file.
        with suppress(Exception):
            stop |= _details(error, piece, line)
    return {key: value for key, value in stop.items() if value}


def _details(error: SyntaxError, piece: Piece, line: int) -> Record:
    text = piece.lines[line - 1]
    cause = cause_of(error, piece, line)
    if not cause or "forgot a comma" in error.msg:
        if typo := misspelt_keyword(error, piece, line):
            word = re.search(rf"\b{typo[0]}\b", text)
            return {
                "message": f"invalid syntax. Did you mean '{typo[1]}'?",
                "caret": word and caret(text, *word.span()),
                "cause": Cause(f"Python does not know `{typo[0]}` here: did you mean `{typo[1]}`?"),
            }
    return {"caret": _caret(error, text), "cause": cause}


def _caret(error: SyntaxError, text: str) -> str:
    # Python 2 is parsed in translation. An error found after parsing has no text, and counts bytes.
    same = error.text.rstrip() == text.rstrip() if error.text else text.isascii()
    if not same or not error.offset or isinstance(error, IndentationError):
        return ""
    end = (error.end_offset or 0) - 1 if error.end_lineno == error.lineno else len(text)
    return caret(text, error.offset - 1, end)
