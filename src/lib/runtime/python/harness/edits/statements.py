"""Edits that move, remove or add one statement."""

import ast
from collections.abc import Iterator
from copy import copy
from itertools import permutations
from typing import Any

from ..meter import step_at
from .edit import LOOPS, Change, Code, Edit, is_call, name, own

EXITS = (ast.Return, ast.Break, ast.Continue)


def _is_print(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and is_call(node.value, "print")


def _last_blocks(node: Any) -> Iterator[tuple[Any, str]]:
    """The blocks that end where this statement ends, outermost first."""
    field = "orelse" if getattr(node, "orelse", None) else "body"
    if isinstance(node, ast.Try) and field == "body":
        node = node.handlers[-1] if node.handlers else node
    if isinstance(node, (ast.If, ast.With, ast.Try, ast.ExceptHandler, *LOOPS)):
        yield node, field
        for last in own(getattr(node, field))[-1:]:
            yield from _last_blocks(last)


def indents(code: Code) -> Iterator[Edit]:
    """Statements further in or further out, where they stand."""
    for holder, field, block in code.blocks():
        for index, statement in enumerate(block[1:], 1):
            for inner, part in _last_blocks(block[index - 1]):
                for moved in [[statement], block[index:]][: 1 + (index < len(block) - 1)]:
                    rest = [one for one in getattr(holder, field) if one not in moved]
                    changes = [(holder, field, rest), (inner, part, getattr(inner, part) + moved)]
                    yield Edit("indent", statement, changes, near=block[index - 1].lineno)
        outers = [one for one in [holder, *code.around(holder)] if isinstance(one, ast.stmt)]
        for outer in outers[:-1][:3]:
            if (holder, field) not in _last_blocks(outer):
                break
            for count in range(1, min(len(block), 4)):
                moved = block[-count:]
                rest = [one for one in getattr(holder, field) if one not in moved]
                changes = [(holder, field, rest), code.replacing(outer, outer, *moved)]
                yield Edit("indent", moved[0], changes, near=outer.lineno)


def across_loops(code: Code) -> Iterator[Edit]:
    """A variable set once before a loop, or afresh on each pass."""
    for holder, _, block in code.blocks():
        for index, statement in enumerate(block):
            if not isinstance(statement, ast.Assign):
                continue
            loops = [one for one in block[index + 1 :] if isinstance(one, LOOPS)]
            places = [own(loop.body)[0] for loop in loops[:1] if own(loop.body)]
            for place in places + ([holder] if isinstance(holder, LOOPS) else []):
                changes = [code.replacing(statement), code.replacing(place, statement, place)]
                yield Edit("in-or-out-of-loop", statement, changes)


def _exchanged(first: ast.AST, second: ast.AST, *fields: str) -> list[Change]:
    pairs = ((first, second), (second, first))
    return [(one, field, getattr(other, field)) for one, other in pairs for field in fields]


def sequences(code: Code) -> Iterator[Edit]:
    """A statement or a branch before the one that it now follows."""
    for distance in (1, 2, 3):
        for holder, field, block in code.blocks():
            for statement, later in zip(block, block[distance:]):
                if _is_print(statement) or _is_print(later):
                    continue
                rest = [one for one in getattr(holder, field) if one is not later]
                rest.insert(rest.index(statement), later)
                yield Edit("sequence", statement, [(holder, field, rest)])
    for node in code.all(ast.If):
        for other in node.orelse[:1]:
            if isinstance(other, ast.If):
                yield Edit("sequence", node.test, _exchanged(node, other, "test", "body"))
            else:
                swapped = [(node, "body", node.orelse), (node, "orelse", node.body)]
                yield Edit("test", node.test, swapped)


def branches(code: Code) -> Iterator[Edit]:
    """`if`, `elif` or `while` in place of another of them."""
    for node in code.all(ast.If):
        asks_again = any(is_call(one, "input", *code.functions) for one in ast.walk(node))
        if asks_again and not node.orelse:
            loop = ast.While(node.test, [ast.Expr(step_at(node)), *node.body], [])
            yield Edit("once-or-until", node.test, [code.replacing(node, loop)])
        if len(node.orelse) == 1 and isinstance(node.orelse[0], ast.If):
            changes = [(node, "orelse", []), code.replacing(node, node, *node.orelse)]
            yield Edit("if-or-elif", node.orelse[0].test, changes, near=node.lineno)
    for _, _, block in code.blocks():
        for last, second in zip(block, block[1:]):
            if isinstance(last, ast.If) and isinstance(second, ast.If):
                while len(last.orelse) == 1 and isinstance(last.orelse[0], ast.If):
                    last = last.orelse[0]
                if not last.orelse:
                    changes = [code.replacing(second), (last, "orelse", [second])]
                    yield Edit("if-or-elif", second.test, changes)


def _is_in_a_loop(code: Code, node: ast.AST) -> bool:
    return any(isinstance(one, LOOPS) for one in code.around(node))


def replacements(code: Code) -> Iterator[Edit]:
    """Another way out, another error to catch, or adding to a variable and not replacing it."""
    for node in code.all(*EXITS, ast.Pass):
        if _is_in_a_loop(code, node) and not getattr(node, "value", None):
            for other in [one for one in (ast.Continue, ast.Break) if not isinstance(node, one)]:
                yield Edit("way-out", node, [code.replacing(node, other())])
    for node in code.all(ast.AugAssign):
        plain = ast.Assign([node.target], node.value)
        yield Edit("add-or-replace", node, [code.replacing(node, plain)])
    for node in code.all(ast.Assign):
        target = node.targets[0]
        is_set_above = isinstance(target, ast.Name) and code.variables[target.id] < node.lineno
        if is_set_above and _is_in_a_loop(code, node):
            added = ast.AugAssign(target, ast.Add(), node.value)
            yield Edit("add-or-replace", node, [code.replacing(node, added)])
    for node in code.all(ast.ExceptHandler):
        if node.type:
            yield Edit("caught", node.type, [(node, "type", name("Exception"))])


def removals(code: Code) -> Iterator[Edit]:
    """One statement fewer."""
    for _, _, block in code.blocks():
        for statement in block:
            if not _is_print(statement) and not isinstance(statement, (ast.Global, ast.Pass)):
                yield Edit("not-needed", statement, [code.replacing(statement)])


def _undoing(code: Code, block: list[ast.stmt]) -> Iterator[ast.stmt]:
    """A square that was set, emptied again."""
    for node in block:
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Subscript):
            blanks = [name(one) for one, v in code.globals.items() if getattr(v, "value", 0) == " "]
            yield ast.Assign(node.targets, [*blanks, ast.Constant(" ")][0])


def _keeping_the_best(holder: ast.AST) -> Iterator[ast.stmt]:
    """Under `if score > best`, the best so far brought up to date."""
    test = getattr(holder, "test", None)
    if isinstance(test, ast.Compare):
        for kept, new in permutations([test.left, test.comparators[0]]):
            if isinstance(kept, ast.Name):
                yield ast.Assign([ast.Name(kept.id, ast.Store())], new)


def additions(code: Code) -> Iterator[Edit]:
    """A statement that is missing: a way out, or one that the function has elsewhere."""
    simple = [
        node
        for node in code.all(ast.AugAssign, ast.Return, ast.Expr)
        if not _is_print(node)
    ]
    simple += [node for node in code.all(ast.Assign) if isinstance(node.value, ast.Constant)]
    distinct = list({ast.dump(node): node for node in simple}.values())
    for holder, field, block in code.blocks():
        last = block[-1]
        if isinstance(last, EXITS):
            outside = [node for one in code.around(last) for node in getattr(one, "body", [])]
            for undo in _undoing(code, [node for node in outside if node.lineno < last.lineno]):
                yield Edit("missing-before", last, [code.replacing(last, undo, last)])
            continue
        extra: list[ast.stmt] = [*_undoing(code, block), *_keeping_the_best(holder)]
        if holder is code.root:
            extra += [ast.Return(name(one)) for one in code.variables]
            extra += [ast.Return(ast.Constant(value)) for value in (False, True)]
            last = max(code.all(ast.stmt), key=lambda node: node.lineno)
        elif not isinstance(holder, (ast.With, ast.Try)):
            present = {ast.dump(node) for node in block}
            extra += [copy(node) for node in distinct if ast.dump(node) not in present]
            if _is_in_a_loop(code, holder):
                extra += [ast.Continue(), ast.Break()]
        for new in extra:
            changes: Any = [(holder, field, [*getattr(holder, field), new])]
            yield Edit("missing-after", last, changes, near=block[-1].lineno)
