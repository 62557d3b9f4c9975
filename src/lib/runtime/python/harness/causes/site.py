"""The expression that a call had reached when it crashed, and where its values came from."""

import ast
from collections.abc import Iterator
from dis import opname
from functools import cached_property
from itertools import islice
from types import FunctionType, TracebackType
from typing import Any

from ..sources import File
from .cause import caret
from .peeking import MAX_SHOWN, UNKNOWN, kind, peek, shown

MAX_ORIGINS = 40
IS_FUNCTION = 0x01  # The flag of a code object that has variables of its own.
FUNCTION = (ast.FunctionDef, ast.Lambda)
KINDS = {
    int: "number",
    float: "decimal",
    str: "text",
    list: "list",
    tuple: "tuple",
    dict: "dictionary",
    set: "set",
    range: "range",
    FunctionType: "function",
}


def own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """All that is in a function or module, but not inside the functions that it defines."""
    for child in ast.iter_child_nodes(scope):
        yield child
        if not isinstance(child, (*FUNCTION, ast.ClassDef)):
            yield from own_nodes(child)


def bindings(scope: ast.AST, name: str) -> list[ast.Name]:
    """Where a function or module sets this variable."""
    names = [node for node in own_nodes(scope) if isinstance(node, ast.Name)]
    return [node for node in names if node.id == name and isinstance(node.ctx, ast.Store)]


def parameters(scope: ast.AST) -> list[str]:
    """Those of a function, in order."""
    return [one.arg for one in scope.args.args] if isinstance(scope, FUNCTION) else []


class Site:
    """One frame of a traceback, in a learner's file."""

    def __init__(self, file: File, entry: TracebackType, caller: TracebackType | None) -> None:
        self.file, self.frame, self.caller_entry = file, entry.tb_frame, caller
        code = self.frame.f_code
        self.operation = opname[code.co_code[entry.tb_lasti]]
        self.span: Any = next(islice(code.co_positions(), entry.tb_lasti // 2, None))
        self.module = ast.Module([one.node for one in file.parsed.statements], [])
        # From a top-level statement down to the expression. Empty if it is not in the tree.
        self.path = self._path_from(self.module)
        self.node: Any = self.path[-1] if self.path else None
        self.functions = [node for node in self.path[:-1] if isinstance(node, FUNCTION)]
        self.scope: ast.AST = self.functions[-1] if self.functions else self.module

    def _path_from(self, parent: ast.AST) -> list[Any]:
        child: Any
        for child in ast.iter_child_nodes(parent):
            placed = hasattr(child, "lineno")
            if placed and not child.lineno <= (self.span[0] or 0) <= child.end_lineno:
                continue
            if below := self._path_from(child):
                return [child, *below]
            if placed and self.span == (
                child.lineno,
                child.end_lineno,
                child.col_offset,
                child.end_col_offset,
            ):
                return [child]
        return []

    @cached_property
    def _lost(self) -> set[str]:
        """A comprehension's variables are put back as they were before the error gets out."""
        loops = [n for n in self.path if isinstance(n, (ast.ListComp, ast.SetComp, ast.DictComp))]
        parts = [part for n in loops for one in n.generators for part in ast.walk(one.target)]
        return {part.id for part in parts if isinstance(part, ast.Name)}

    def variable(self, name: str) -> Any:
        """Its value at the crash."""
        frame, code = self.frame, self.frame.f_code
        in_function = code.co_flags & IS_FUNCTION
        if name in self._lost or not (in_function or code.co_name == "<module>"):
            return UNKNOWN
        is_local = name in (*code.co_varnames, *code.co_cellvars, *code.co_freevars)
        if is_local and in_function:
            return frame.f_locals.get(name, UNKNOWN)
        return frame.f_globals.get(name, frame.f_builtins.get(name, UNKNOWN))

    def value(self, node: ast.AST) -> Any:
        """An expression's value, where it can be read without running anything."""
        return peek(node, self.variable)

    def _written(self, node: Any) -> str | None:
        """The learner's own text. Translating Python 2 can move or change it."""
        if node.lineno != node.end_lineno:
            return None
        line = self.file.lines[node.lineno - 1].encode()
        text = line[node.col_offset : node.end_col_offset].decode(errors="replace")
        if self.file.parsed.python2 != "yes":
            return text
        try:
            return text if ast.unparse(ast.parse(text)) == ast.unparse(node) else None
        except SyntaxError:
            return None

    def quoted(self, node: ast.AST, otherwise: str = "a value here") -> str:
        """The expression in backticks, if it is short."""
        text = self._written(node)
        if not text and "__" not in (rewritten := ast.unparse(node)) and "<step>" not in rewritten:
            text = rewritten
        return f"`{text}`" if text and len(text) <= MAX_SHOWN and "`" not in text else otherwise

    def stated(self, node: ast.AST, fallback: Any = object) -> str:
        """Such as "`row` is the decimal 1.0". The fallback is the type, if only that is known."""
        value = self.value(node)
        own = fallback if value is UNKNOWN else kind(value)
        text = "None" if own is type(None) else shown(value)
        noun = KINDS.get(own)
        if text and not isinstance(node, (ast.Constant, ast.List, ast.Tuple)):
            what = f"the {noun} {text}" if noun else text
        else:
            what = "text" if own is str else f"a {noun}" if noun else text or "something else"
        return f"{self.quoted(node)} is {what}"

    def caret(self) -> str:
        """As in Python's own tracebacks, there is none under a whole line."""
        first, last, start, end = self.span
        if not self.node or (self.file.parsed.python2 == "yes" and not self._written(self.node)):
            return ""
        text = self.file.lines[first - 1]
        start = len(text.encode()[:start].decode())
        end = len(text.encode()[:end].decode()) if first == last else len(text.rstrip())
        return "" if text[start:end] == text.strip() else caret(text, start, end)

    def definition(self, call: ast.AST) -> ast.FunctionDef | None:
        """The function of this file that a call names."""
        if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Name):
            return None
        functions = [node for node in self.module.body if isinstance(node, ast.FunctionDef)]
        return next((one for one in reversed(functions) if one.name == call.func.id), None)

    def origins(self, node: ast.AST) -> list[Any]:
        """The expressions of this file that its value may have come from, itself first."""
        found: list[tuple[ast.AST, ast.AST, int | None]] = [(node, self.scope, None)]
        for one in found:
            if len(found) < MAX_ORIGINS:
                found += [step for step in self._one_step_back(*one) if step not in found]
        return [origin for origin, _, _ in found]

    def _one_step_back(self, node: ast.AST, scope: ast.AST, part: int | None) -> Iterator[Any]:
        """`part` is the position wanted, in a value that is unpacked."""
        if isinstance(node, ast.Name):
            is_own = node.id in parameters(scope) or bindings(scope, node.id)
            yield from _assigned(scope if is_own else self.module, node.id, part)
            if scope is self.scope and node.id in parameters(scope):
                yield from self._argument(parameters(scope).index(node.id), part)
        elif isinstance(node, (ast.Tuple, ast.List)) and part is not None:
            yield from [(item, scope, None) for item in node.elts[part : part + 1]]
        elif isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant):
            if isinstance(node.slice.value, int):
                yield node.value, scope, node.slice.value
        elif isinstance(node, ast.BinOp) and not isinstance(node.op, ast.Div):
            yield from [(node.left, scope, None), (node.right, scope, None)]
        elif function := self.definition(node):
            returns = [one for one in own_nodes(function) if isinstance(one, ast.Return)]
            yield from [(one.value, function, part) for one in returns if one.value]

    def _argument(self, index: int, part: int | None) -> Iterator[Any]:
        entry = self.caller_entry
        if entry and entry.tb_frame.f_code.co_filename == self.file.name:
            caller = Site(self.file, entry, None)
            if self.definition(caller.node) is self.scope:
                yield from [(one, caller.scope, part) for one in caller.node.args[index:][:1]]


def _assigned(scope: ast.AST, name: str, part: int | None) -> Iterator[Any]:
    def is_it(target: ast.AST) -> bool:
        return isinstance(target, ast.Name) and target.id == name

    for node in own_nodes(scope):
        if isinstance(node, ast.AugAssign) and is_it(node.target):
            yield node, scope, None
        for target in node.targets if isinstance(node, ast.Assign) else []:
            value = getattr(node, "value")
            if is_it(target):
                yield value, scope, part
            elif isinstance(target, (ast.Tuple, ast.List)):
                yield from [(value, scope, i) for i, one in enumerate(target.elts) if is_it(one)]
