"""What an edit is, and what the rules that propose one can see."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeGuard

from ..meter import is_step

# A node, one of its fields, and the field's new value.
Change = tuple[ast.AST, str, Any]
LOOPS = (ast.For, ast.While)
# The nodes that an edit may be about, or inside.
PLACED = (
    ast.stmt,
    ast.expr,
    ast.ExceptHandler,
    ast.comprehension,
    ast.keyword,
    ast.arguments,
    ast.arg,
    ast.withitem,
)
BLOCK_FIELDS = ("body", "orelse", "finalbody")


@dataclass
class Edit:
    """`kind` is a key of lib/diagnosis/questions.ts, and `about` is the code to point at."""

    kind: str
    about: Any
    changes: list[Change]
    # It is a fault whether or not these changes are enough to mend the function.
    certain: bool = False
    # Where it matters, if that is not only its own line.
    near: int = 0

    def compiled(self, statement: ast.stmt, file_name: str) -> Any:
        """The statement's code with this edit, or None. The tree is left as it was."""
        before = [(node, field, getattr(node, field)) for node, field, _ in self.changes]
        try:
            for node, field, value in self.changes:
                setattr(node, field, value)
                for new in value if isinstance(value, list) else [value]:
                    _place(new, self.about)
            return compile(ast.Module([statement], []), file_name, "exec")
        except (SyntaxError, ValueError, TypeError):
            return None
        finally:
            for node, field, value in reversed(before):
                setattr(node, field, value)


def _place(node: object, like: ast.AST) -> None:
    """Give new nodes a position. Those that have one are the learner's, and whole."""
    if isinstance(node, ast.AST) and not hasattr(node, "lineno"):
        ast.copy_location(node, like)
        for child in ast.iter_child_nodes(node):
            _place(child, like)


def is_call(node: object, *names: str) -> TypeGuard[ast.Call]:
    """Whether this calls a function or method of one of these names."""
    func = getattr(node, "func", None)
    return getattr(func, "id", getattr(func, "attr", None)) in names


def is_number(node: object) -> TypeGuard[ast.Constant]:
    """A whole number, and not True or False."""
    return isinstance(node, ast.Constant) and node.value.__class__ is int


def is_text(node: object) -> TypeGuard[ast.Constant]:
    """A string."""
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _is_padding(node: ast.AST) -> bool:
    """A docstring, or a step that the meter added."""
    value = node.value if isinstance(node, ast.Expr) else node
    return is_step(value) or (value is not node and is_text(value))


def own(block: list[ast.stmt]) -> list[ast.stmt]:
    """The statements that the learner wrote."""
    return [statement for statement in block if not _is_padding(statement)]


def name(text: str) -> ast.Name:
    """A variable's value."""
    return ast.Name(text, ast.Load())


def call(function: str, *args: ast.expr) -> ast.Call:
    """A call of a function."""
    return ast.Call(name(function), list(args), [])


def names_in(node: ast.AST) -> list[str]:
    """Each variable that is read or set in this code."""
    return [one.id for one in ast.walk(node) if isinstance(one, ast.Name)]


class Code:
    """One top-level statement, usually a function."""

    def __init__(self, root: ast.stmt, module: list[ast.stmt]) -> None:
        self.root = root
        self.module = module
        self.nodes: list[Any] = [root]
        self.parents: dict[ast.AST, tuple[Any, str]] = {}
        for node in self.nodes:
            for field, value in ast.iter_fields(node):
                for child in value if isinstance(value, list) else [value]:
                    if isinstance(child, PLACED) and not _is_padding(child):
                        self.parents[child] = (node, field)
                        self.nodes.append(child)

    def all(self, *kinds: type) -> list[Any]:
        """Its nodes of these kinds, outermost first."""
        return [node for node in self.nodes if isinstance(node, kinds)]

    def around(self, node: ast.AST) -> Iterator[Any]:
        """The nodes that hold this one, innermost first."""
        while node in self.parents:
            node = self.parents[node][0]
            yield node

    def replacing(self, old: ast.AST, *new: ast.AST) -> Change:
        """The change that puts these in a node's place."""
        parent, field = self.parents[old]
        value = getattr(parent, field)
        if not isinstance(value, list):
            return parent, field, new[0]
        items = [part for item in value for part in (new if item is old else [item])]
        return parent, field, items or ([ast.Pass()] if field == "body" else [])

    def blocks(self) -> Iterator[tuple[Any, str, list[ast.stmt]]]:
        """Each list of statements, with its holder and field."""
        for node in self.all(ast.stmt, ast.ExceptHandler):
            for field in BLOCK_FIELDS:
                if block := own(getattr(node, field, [])):
                    yield node, field, block

    @cached_property
    def variables(self) -> dict[str, int]:
        """Its parameters and variables, with the line on which each is first set."""
        found = [(node.lineno, node.arg) for node in self.all(ast.arg)]
        found += [(n.lineno, n.id) for n in self.all(ast.Name) if isinstance(n.ctx, ast.Store)]
        return {variable: line for line, variable in sorted(found, reverse=True)}

    @cached_property
    def functions(self) -> dict[str, ast.FunctionDef]:
        """The module's functions."""
        return {node.name: node for node in self.module if isinstance(node, ast.FunctionDef)}

    @cached_property
    def globals(self) -> dict[str, ast.expr]:
        """The module's variables, and what each is set to."""
        return {
            target.id: node.value
            for node in self.module
            if isinstance(node, ast.Assign)
            for target in node.targets
            if isinstance(target, ast.Name)
        }
