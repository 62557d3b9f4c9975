"""Gives a parsed Python 2 file its old meanings, through python2_builtins."""

import ast
import copy
import re
from typing import Any

from .python2_builtins import OLD_ATTRIBUTES, OLD_NAMES

ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
NEWER_SYNTAX = (ast.JoinedStr, ast.Nonlocal, ast.NamedExpr, ast.AnnAssign, ast.Match)


def only_runs_on_2(text: str) -> bool:
    """Whether a file that parses in both versions shows that it was written for 2."""
    if re.match(r"#!.*python2", text):
        return True
    nodes = list(ast.walk(ast.parse(text)))
    has_bare_print = any(
        isinstance(node, ast.Expr) and re.match(r"print(?:$| ?[>%\[])", ast.unparse(node))
        for node in nodes
    )
    return has_bare_print or bool((_names(nodes, ast.Load) - _names(nodes, ast.Store)) & OLD_NAMES)


def translate(tree: ast.Module, true_division: bool) -> ast.Module:
    """Raises SyntaxError for what is not Python 2, or has no faithful translation."""
    for node in ast.walk(tree):
        if isinstance(node, NEWER_SYNTAX) or getattr(node, "annotation", None):
            raise _refusal("this is Python 3 syntax in a Python 2 file", node)
        if isinstance(node, ast.FunctionDef):
            _refuse_leaked_variables(node)
    return ast.fix_missing_locations(_OldMeanings(true_division).visit(tree))


def _refusal(message: str, node: Any) -> SyntaxError:
    return SyntaxError(message, ("", node.lineno, 1, ""))


def _names(nodes: list[ast.AST], context: type) -> set[str]:
    return {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, context)}


def _refuse_leaked_variables(function: ast.FunctionDef) -> None:
    """In Python 2 a list comprehension's variable outlives it."""
    nodes = list(ast.walk(function))
    loops = [n for n in nodes if isinstance(n, (ast.ListComp, ast.GeneratorExp, ast.DictComp))]
    inside = {node for loop in loops for node in ast.walk(loop)}
    outside = [node for node in nodes if node not in inside]
    bound = _names(outside, ast.Store) | {n.arg for n in nodes if isinstance(n, ast.arg)}
    for loop in loops:
        leaked = _names(list(ast.walk(loop)), ast.Store) & _names(outside, ast.Load) - bound
        if leaked and isinstance(loop, ast.ListComp):
            raise _refusal(f"'{min(leaked)}' is used after its list comprehension", loop)


def _call(name: str, *args: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), list(args), []), args[0])


# pylint: disable=invalid-name
class _OldMeanings(ast.NodeTransformer):
    def __init__(self, true_division: bool) -> None:
        self.true_division = true_division

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        """7 / 2 is 3."""
        self.generic_visit(node)
        if isinstance(node.op, ast.Div) and not self.true_division:
            return _call("__divide__", node.left, node.right)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        """So is /=."""
        self.generic_visit(node)
        if not isinstance(node.op, ast.Div) or self.true_division:
            return node
        old = copy.copy(node.target)
        old.ctx = ast.Load()
        quotient = _call("__divide__", old, node.value)
        return ast.copy_location(ast.Assign([node.target], quotient), node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        """Any two values can be ordered, so "3" < 10 is quietly false."""
        self.generic_visit(node)
        if all(isinstance(op, ORDERINGS) for op in node.ops):
            node.left = _call("__ordered__", node.left)
            node.comparators = [_call("__ordered__", side) for side in node.comparators]
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        """Methods that have gone or changed."""
        self.generic_visit(node)
        if node.attr in OLD_ATTRIBUTES and isinstance(node.ctx, ast.Load):
            return _call("__attribute__", node.value, ast.Constant(node.attr))
        return node

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        """The exception's name outlives its handler."""
        self.generic_visit(node)
        if node.name:
            keep = ast.Assign([ast.Name(node.name, ast.Store())], ast.Name("<e>", ast.Load()))
            node.body.insert(0, ast.copy_location(keep, node))
            node.name = "<e>"
        return node
