"""Turns a file into runnable top-level statements, saving all that parses."""

import ast
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from types import CodeType

from . import python2_syntax, python2_tree
from .causes.piece import Piece
from .causes.unparsed import unparsed_stop
from .meter import count_steps
from .values import Record

STATEMENT_START = re.compile(r"(?![\s#)\]}]|(?:else|elif|except|finally)\b).")
MAX_PIECES_JOINED = 40
MAX_UNPARSED = 30
# Nesting too deep to compile raises the last two.
BAD_SOURCE = (SyntaxError, ValueError, RecursionError, MemoryError)

Parser = Callable[[str], ast.Module]


@dataclass
class Statement:
    """One top-level statement."""

    line: int
    node: ast.stmt
    code: CodeType

    def binds(self) -> list[str]:
        """The names that it sets. A star import gives "*"."""
        if isinstance(self.node, (ast.FunctionDef, ast.ClassDef)):
            return [self.node.name]
        if isinstance(self.node, (ast.Import, ast.ImportFrom)):
            return [alias.asname or alias.name.partition(".")[0] for alias in self.node.names]
        names = [node for node in ast.walk(self.node) if isinstance(node, ast.Name)]
        return [name.id for name in names if isinstance(name.ctx, ast.Store)]


@dataclass
class Parsed:
    """A file, ready to load."""

    statements: list[Statement] = field(default_factory=list)
    unparsed: list[Record] = field(default_factory=list)
    python2: str = "no"

    @cached_property
    def late_imports(self) -> list[str]:
        """What may be a module that is imported inside a function."""
        names = []
        for statement in self.statements:
            if isinstance(statement.node, (ast.FunctionDef, ast.ClassDef)):
                for node in ast.walk(statement.node):
                    if isinstance(node, ast.Import):
                        names += [alias.name for alias in node.names]
                    elif isinstance(node, ast.ImportFrom) and not node.level:
                        names += [f"{node.module}.{alias.name}" for alias in node.names]
        return names


def parse(name: str, text: str, allow_python2: bool, as_python2: bool) -> Parsed:
    """Parse as Python 3 or, where the assignment allows and the file needs it, 2."""
    parsed = _parse_with(ast.parse, name, text)
    if not allow_python2:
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

    def tree_of(start: int, end: int) -> ast.Module:
        return parser("\n" * start + "\n".join(lines[start:end]) + "\n")

    def add(start: int, end: int) -> None:
        tree = tree_of(start, end)
        count_steps(tree)
        parsed.statements += [
            Statement(node.lineno, node, compile(ast.Module([node], []), name, "exec"))
            for whole in tree.body
            for node in _name_by_name(whole)
        ]

    def failure(start: int, end: int, step: Callable[[int, int], object] = add) -> Exception | None:
        try:
            step(start, end)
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
                piece, retry = Piece(lines, start, cuts[0]), partial(failure, start, step=tree_of)
                parsed.unparsed.append(unparsed_stop(error, piece, retry))
            else:
                cuts = cuts[cuts.index(end) :]
    return parsed


def _name_by_name(node: ast.stmt) -> list[ast.stmt]:
    """`import numpy, os` as two statements, so that the first cannot lose the second."""
    if isinstance(node, ast.Import):
        return [ast.copy_location(ast.Import([one]), node) for one in node.names]
    if isinstance(node, ast.ImportFrom):
        parts = [ast.ImportFrom(node.module, [one], node.level) for one in node.names]
        return [ast.copy_location(part, node) for part in parts]
    return [node]
