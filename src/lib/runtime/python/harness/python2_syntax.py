"""Rewrites Python 2's syntax as Python 3's, keeping every line where it was."""

import re
from collections.abc import Iterator

TOKEN = re.compile(
    r"""(?P<string>[uUbB]?[rR]?(?:'{3}(?:\\.|[^\\])*?'{3}|"{3}(?:\\.|[^\\])*?"{3}
            |'(?:\\.|[^\\'\n])*'|"(?:\\.|[^\\"\n])*"))
        |(?P<gap>[ \t\f]+|\\\n|\#[^\n]*)
        |(?P<number>0[xX][0-9a-fA-F]+[lL]?|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?[lLjJ]?)
        |\w+|<>|>>|.""",
    re.VERBOSE | re.DOTALL,
)
BLOCK_WORDS = {"if", "elif", "else", "for", "while", "try", "except", "finally", "with", "def"}
DEPTH = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


def translate(text: str, print_is_function: bool) -> str:
    """The text as Python 3. What has no translation is left to fail in the parser."""
    pieces = []
    for lead, parts, tail in _statements(text):
        word = re.match(r"\w*", parts[0])
        keyword = word[0] if word else ""
        first = parts[0][len(keyword) :]
        if keyword == "print" and not print_is_function:
            code = _print([first, *parts[1:]])
        elif keyword == "except" and len(parts) == 2:
            code = " as ".join(parts)
        elif keyword == "raise" and len(parts) == 2:
            code = f"raise __raise__({first},{parts[1]})"
        else:
            code = ",".join(parts)
        pieces.append(lead + code + tail)
    return "".join(pieces)


def _print(items: list[str]) -> str:
    """One call an item, as Python 2 shows each before it works out the next."""
    target = items.pop(0).strip()[2:] if items[0].lstrip().startswith(">>") else ""
    ends_line = len(items) < 2 or bool(items[-1].strip())
    calls = "".join(f".item({item})" for item in items if item.strip())
    return f"__print__({target}){calls}{'.end()' if ends_line else ''}"


def _statements(text: str) -> Iterator[tuple[str, list[str], str]]:
    """Each simple statement or block header: its indent, comma-parted code, and ending."""
    lead, parts, gap, depth = "", [""], "", 0
    for token, is_gap in _tokens(text):
        is_header = token == ":" and re.split(r"\W", parts[0])[0] in BLOCK_WORDS
        if is_gap:
            gap += token
        elif depth <= 0 and (token in ("\n", ";") or is_header):
            yield lead, parts, gap + token
            lead, parts, gap, depth = "", [""], "", 0
        else:
            if parts == [""]:
                lead = gap.expandtabs(8)
            else:
                parts[-1] += gap
            gap = ""
            depth += 1 if token == "repr((" else -1 if token == "))" else DEPTH.get(token, 0)
            if token == "," and depth == 0:
                parts.append("")
            else:
                parts[-1] += token
    yield lead, parts, gap


def _tokens(text: str) -> Iterator[tuple[str, bool]]:
    in_backticks = False
    for match in TOKEN.finditer(text):
        token = match[0]
        if match.lastgroup == "string":
            token = re.sub(r"^[uUbB]", "", token)
        elif match.lastgroup == "number":
            token = re.sub(r"^0+([0-7]+)$", r"0o\1", token.rstrip("lL"))
        elif token == "`":
            in_backticks = not in_backticks
            token = "repr((" if in_backticks else "))"
        yield "!=" if token == "<>" else token, match.lastgroup == "gap"
