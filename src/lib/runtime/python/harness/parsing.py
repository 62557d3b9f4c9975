"""Turns a file into runnable top-level statements, saving all that parses."""

import ast
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from types import CodeType

from . import python2_syntax, python2_tree
from .meter import count_steps
from .values import Record

STATEMENT_START = re.compile(r"(?![\s#)\]}]|(?:else|elif|except|finally)\b).")
MAX_PIECES_JOINED = 40
MAX_UNPARSED = 30
# Nesting too deep to compile raises the last two.
BAD_SOURCE = (SyntaxError, ValueError, RecursionError, MemoryError)

Parser = Callable[[str], ast.Module]


@dataclass
class Parsed:
    """A file, ready to load."""

    statements: list[tuple[int, CodeType]] = field(default_factory=list)
    functions: dict[str, Record] = field(default_factory=dict)
    unparsed: list[Record] = field(default_factory=list)
    python2: str = "no"


def parse(source: Record, as_python2: bool) -> Parsed:
    """Parse as Python 3 or, where the assignment allows and the file needs it, 2."""
    name, text = source["name"], source["text"]
    parsed = _parse_with(ast.parse, name, text)
    if not source.get("allowPython2"):
        return parsed

    futures = set(re.findall(r"\w+", " ".join(re.findall(r"from +__future__ .*", text))))

    def parse2(piece: str) -> ast.Module:
        tree = ast.parse(python2_syntax.translate(piece, "print_function" in futures))
        return python2_tree.translate(tree, "division" in futures)

    translated = _parse_with(parse2, name, text)
    translated.python2 = "yes"
    if len(translated.unparsed) != len(parsed.unparsed) or parsed.unparsed:
        for stop in translated.unparsed:
            stop["python2"] = True
        return min(parsed, translated, key=lambda version: len(version.unparsed))
    if as_python2 or python2_tree.only_runs_on_2(text):
        return translated
    parsed.python2 = "maybe"
    return parsed


def _parse_with(parser: Parser, name: str, text: str) -> Parsed:
    parsed = Parsed()
    lines = text.split("\n")

    def add(start: int, end: int) -> None:
        tree = parser("\n" * start + "\n".join(lines[start:end]) + "\n")
        functions = {
            node.name: _describe(node) for node in tree.body if isinstance(node, ast.FunctionDef)
        }
        count_steps(tree)
        parsed.statements += [
            (node.lineno, compile(ast.Module([node], []), name, "exec")) for node in tree.body
        ]
        parsed.functions |= functions

    def failure(start: int, end: int) -> Exception | None:
        try:
            add(start, end)
        except BAD_SOURCE as error:
            return error
        return None

    if not failure(0, len(lines)):
        return parsed

    cuts = [i for i, line in enumerate(lines) if i and STATEMENT_START.match(line)]
    cuts = [0, *cuts, len(lines)]
    while len(cuts) > 1 and len(parsed.unparsed) < MAX_UNPARSED:
        start = cuts.pop(0)
        if error := failure(start, cuts[0]):
            # A long string or a decorator spans several pieces, so try joining them.
            ends = cuts[1:MAX_PIECES_JOINED]
            end = next((end for end in ends if not failure(start, end)), None)
            if end is None:
                parsed.unparsed.append(_unparsed(error, lines, start))
            else:
                cuts = cuts[cuts.index(end) :]
    return parsed


def _unparsed(error: Exception, lines: list[str], start: int) -> Record:
    line = min(getattr(error, "lineno", None) or start + 1, len(lines))
    record = {
        "reason": "error",
        "type": type(error).__name__,
        "message": getattr(error, "msg", str(error)),
        "line": line,
        "code": lines[line - 1].strip()[:200],
    }
    if match := re.match(r"def\s+(\w+)", lines[start]):
        record["name"] = match[1]
    return record


def _describe(function: ast.FunctionDef) -> Record:
    names = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}
    required = len(function.args.args) - len(function.args.defaults)
    return {"name": function.name, "parameters": required, "uses": sorted(names)}
