"""Lists the edits to a file. Each is known by its statement, its round and its place in that."""

import ast
import re
from collections.abc import Callable, Iterator

from ..sources import File
from ..values import Record
from . import expressions, slips, statements
from .edit import Code, Edit, names_in

# The likeliest first. The caller asks for one round at a time, and stops when it has an answer.
ROUNDS: list[tuple[Callable[[Code], Iterator[Edit]], ...]] = [
    slips.RULES,
    (
        statements.removals,
        expressions.operators,
        expressions.functions,
        statements.across_loops,
        statements.indents,
        expressions.orders,
        expressions.values,
    ),
    (
        statements.branches,
        statements.sequences,
        statements.replacements,
        expressions.off_by_one,
        expressions.bounds,
        expressions.fixed_sizes,
    ),
    (expressions.conversions, statements.additions, expressions.pairs, expressions.variables),
]
MAX_ABOUT = 60
MAY_BE_ALWAYS_TRUE = re.compile(r"""\bor\s+(['"\d]|.*!=)""")


def _code_of(file: File, index: int) -> Code:
    module = [statement.node for statement in file.parsed.statements]
    return Code(module[index], module)


def _edits_of(file: File, index: int, round_: int) -> tuple[Code, list[Edit]]:
    if (index, round_) not in file.edits:
        code = _code_of(file, index)
        file.edits[index, round_] = code, [edit for rule in ROUNDS[round_] for edit in rule(code)]
    found: tuple[Code, list[Edit]] = file.edits[index, round_]
    return found


def edit_numbered(file: File, number: list[int]) -> tuple[Code, Edit]:
    """The edit, and the statement that it changes."""
    code, edits = _edits_of(file, number[0], number[1])
    return code, edits[number[2]]


def described(file: File, edit: Edit) -> Record:
    """The edit as a finding."""
    node = edit.about
    # Translation moves Python 2's columns.
    is_exact = file.parsed.python2 != "yes" and node.lineno == node.end_lineno
    line = file.lines[node.lineno - 1].encode("utf-8", "replace")
    about = line[node.col_offset : node.end_col_offset].decode("utf-8", "replace")
    if not is_exact and isinstance(node, (ast.Name, ast.Constant, ast.Subscript)):
        about, is_exact = ast.unparse(node), True
    return (
        file.place(node.lineno)
        | {"kind": edit.kind, "certain": edit.certain}
        | ({"about": about} if is_exact and 0 < len(about) <= MAX_ABOUT else {})
    )


def always_true_tests(file: File) -> list[Record]:
    """These are worth a remark even where they cost no marks."""
    found = []
    for index, statement in enumerate(file.parsed.statements):
        text = "\n".join(file.lines[statement.line - 1 : statement.node.end_lineno])
        if MAY_BE_ALWAYS_TRUE.search(text):
            within = {"within": getattr(statement.node, "name", "")}
            found += [described(file, e) | within for e in slips.always_true(_code_of(file, index))]
    return found


def _has_run(edit: Edit, code: Code, lines: set[int]) -> bool:
    holders = (one for one in [edit.about, *code.around(edit.about)] if isinstance(one, ast.stmt))
    return not lines.isdisjoint([edit.about.lineno, edit.near, next(holders).lineno])


def _suspects(file: File, leave: list[str], lines: set[int]) -> list[ast.stmt]:
    """The functions that ran, and then the tables and constants that they use."""
    functions: list[ast.stmt] = [
        node
        for node in [one.node for one in file.parsed.statements]
        if isinstance(node, ast.FunctionDef)
        and node.name.lower() not in [other.lower() for other in leave]
        and not lines.isdisjoint(range(node.lineno, (node.end_lineno or 0) + 1))
    ]
    used = {variable for function in functions for variable in names_in(function)}
    tables = [one for one in file.parsed.statements if isinstance(one.node, ast.Assign)]
    return functions + [one.node for one in tables if used & set(one.binds())]


def worth_trying(file: File, search: Record, lines: set[int]) -> Iterator[list[int]]:
    """Only code that the failing call reached can change how it ends."""
    indexes = {one.node: index for index, one in enumerate(file.parsed.statements)}
    for node in _suspects(file, search["leave"], lines):
        code, edits = _edits_of(file, indexes[node], search["round"])
        for place, edit in enumerate(edits):
            if isinstance(node, ast.Assign) or _has_run(edit, code, lines):
                yield [indexes[node], search["round"], place]
