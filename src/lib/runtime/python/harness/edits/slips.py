"""The classic slips, each with the edit that would undo it."""

import ast
from collections.abc import Iterator
from copy import copy
from typing import Any

from .edit import LOOPS, Code, Edit, call, is_call, is_number, is_text, name, names_in, own

TEXT_METHODS = ("strip", "rstrip", "lower", "upper", "replace", "split", "title", "capitalize")
OFTEN_NOT_CALLED = (*TEXT_METHODS, "isdigit", "isnumeric", "isdecimal", "close", "mainloop", "pack")


def _compares_once(node: object, *operators: type) -> bool:
    return isinstance(node, ast.Compare) and len(node.ops) == 1 and type(node.ops[0]) in operators


def _is_tested(code: Code, node: ast.AST) -> bool:
    parent, field = code.parents[node]
    if isinstance(parent, (ast.BoolOp, ast.UnaryOp)):
        return _is_tested(code, parent)
    return field in ("test", "ifs")


def always_true(code: Code) -> Iterator[Edit]:
    """`x == '1' or '2'`, and `x != '1' or x != '2'`."""
    for node in [one for one in code.all(ast.BoolOp) if isinstance(one.op, ast.Or)]:
        first, *rest = node.values
        compared = getattr(first, "values", [first])[-1]
        bare = [one for one in rest if (is_text(one) or is_number(one)) and one.value]
        if bare and isinstance(compared, ast.Compare):
            each = [ast.Compare(compared.left, compared.ops[:1], [one]) for one in bare]
            either = ast.BoolOp(ast.Or(), [compared, *each])
            kept = [ast.Constant(False) if one in bare else one for one in node.values]
            changes = [(node, "values", kept), code.replacing(compared, either)]
            if compared is first:
                changes = [(node, "values", [either, *kept[1:]])]
            yield Edit("or-a-value", bare[0], changes, True)
        elif all(_compares_once(one, ast.NotEq) for one in node.values):
            values = [one.comparators[0] for one in node.values]
            same_left = len({ast.dump(one.left) for one in node.values}) == 1
            if same_left and len({v.value for v in values if isinstance(v, ast.Constant)}) > 1:
                yield Edit("differs-from-either", first.left, [(node, "op", ast.And())], True)


def _half_compared(code: Code) -> Iterator[Edit]:
    """`a and b == c`, and `x == ('a' or 'b')`."""
    for node in code.all(ast.BoolOp):
        holder = code.parents[node][0]
        if _compares_once(holder, ast.Eq, ast.NotEq):
            other = holder.left if holder.left is not node else holder.comparators[0]
            each: list[ast.expr] = [ast.Compare(one, holder.ops, [other]) for one in node.values]
            changes = [code.replacing(holder, ast.BoolOp(node.op, each))]
            yield Edit("compared-together", node, changes)
        bare = [one for one in node.values if isinstance(one, (ast.Name, ast.Subscript))]
        last, first = node.values[-1], node.values[0]
        if bare and isinstance(last, ast.Compare):
            rest = last.ops, last.comparators
            each = [ast.Compare(one, *rest) if one in bare else one for one in node.values]
            yield Edit("half-compared", bare[0], [(node, "values", each)])
        elif isinstance(first, ast.Compare) and not isinstance(last, (ast.Compare, ast.Call)):
            each = [first, *(ast.Compare(first.left, first.ops[:1], [v]) for v in node.values[1:])]
            yield Edit("half-compared", last, [(node, "values", each)])
            rest = first.ops, first.comparators
            each = [ast.Compare(one, *rest) if one in bare else one for one in node.values]
            yield Edit("half-compared", last, [(node, "values", each)])


def _compared_not_set(code: Code) -> Iterator[Edit]:
    for node in code.all(ast.Expr):
        if _compares_once(node.value, ast.Eq) and hasattr(node.value.left, "ctx"):
            target = copy(node.value.left)
            target.ctx = ast.Store()
            assign = ast.Assign([target], node.value.comparators[0])
            yield Edit("compared-not-set", node.value.left, [code.replacing(node, assign)], True)


def _not_called(code: Code) -> Iterator[Edit]:
    for node in code.all(ast.Name, ast.Attribute):
        parent, field = code.parents[node]
        function = code.functions.get(getattr(node, "id", ""))
        is_function = function and node.id not in code.variables
        is_method = getattr(node, "attr", "") in OFTEN_NOT_CALLED
        if isinstance(parent, (ast.Call, ast.keyword)) or not (is_function or is_method):
            continue
        args = [name(one.arg) for one in function.args.args] if function else []
        useless = isinstance(parent, (ast.Expr, ast.Compare)) or _is_tested(code, node)
        changes = [code.replacing(node, ast.Call(node, list(args), []))]
        yield Edit("not-called", node, changes, useless and field != "func")


def _quoted_truth(code: Code) -> Iterator[Edit]:
    quoted = [
        node.value
        for node in code.all(ast.Return, ast.Assign)
        if is_text(node.value) and str(node.value.value).lower() in ("true", "false")
    ]
    changes: Any = [(node, "value", node.value.lower() == "true") for node in quoted]
    # "True" at least counts as true.
    for node in sorted(quoted, key=lambda one: one.value.lower())[:1]:
        yield Edit("quoted-truth", node, changes, node.value.lower() == "false")


def _is_typed(value: Any) -> bool:
    while is_call(value, *TEXT_METHODS[:4]) and isinstance(value.func, ast.Attribute):
        value = value.func.value
    return is_call(value, "input", "raw_input")


def _text_against_number(code: Code) -> Iterator[Edit]:
    values: dict[str, list[ast.expr]] = {}
    for node in code.all(ast.Assign):
        for variable in names_in(node.targets[0]):
            values.setdefault(variable, []).append(node.value)
    for variable, given in values.items():
        asked = [value for value in given if not isinstance(value, ast.Constant)]
        others = [
            part
            for node in code.all(ast.Compare)
            if _compares_once(node, ast.Eq, ast.NotEq, ast.In, ast.NotIn)
            and getattr(node.left, "id", "") == variable
            for part in getattr(node.comparators[0], "elts", node.comparators)
        ]
        numbers = [one for one in others if is_number(one) or is_call(one, "range")]
        texts = [one for one in others if is_text(one) and str(one.value).isdigit()]
        if numbers and asked and all(map(_is_typed, asked)):
            changes: Any = [(n, "value", str(n.value)) for n in numbers if is_number(n)]
            yield Edit("text-against-number", numbers[0], changes, True)
        if texts and asked and all(is_call(value, "int") for value in asked):
            changes = [(node, "value", int(node.value)) for node in texts]
            yield Edit("number-against-text", texts[0], changes, True)


def _last_exit(block: list[ast.stmt]) -> ast.stmt | None:
    """The last `return` or `break`, if every way through the block ends in one."""
    for statement in own(block):
        if isinstance(statement, (ast.Return, ast.Break)):
            return statement
        if isinstance(statement, ast.If) and _last_exit(statement.body):
            if found := _last_exit(statement.orelse):
                return found
    return None


def _one_pass(code: Code) -> Iterator[Edit]:
    for loop in code.all(*LOOPS):
        leaves = _last_exit(loop.body)
        if not leaves or any(isinstance(node, ast.Continue) for node in ast.walk(loop)):
            continue
        after = [leaves] if isinstance(leaves, ast.Return) else []
        changes = [code.replacing(leaves), code.replacing(loop, loop, *after)]
        is_forever = isinstance(getattr(loop, "test", None), ast.Constant)
        yield Edit("one-pass", leaves, changes, not is_forever, loop.lineno)


def _stuck_loop(code: Code) -> Iterator[Edit]:
    for loop in code.all(ast.While):
        tested = set(names_in(loop.test)) - {"len"}
        calls = [node for node in ast.walk(loop.test) if isinstance(node, ast.Call)]
        only_len = all(is_call(node, "len") for node in calls)
        inside = [node for statement in loop.body for node in ast.walk(statement)]
        changed = {n.id for n in inside if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
        if tested & code.variables.keys() and not tested & changed and only_len:
            yield Edit("stuck-loop", loop.test, [], True)


def _printed_not_returned(code: Code) -> Iterator[Edit]:
    prints = [n for n in code.all(ast.Expr) if is_call(n.value, "print") and n.value.args]
    prints.sort(key=lambda node: -node.lineno)
    changes = [code.replacing(node, ast.Return(node.value.args[-1])) for node in prints]
    returns = [node for node in code.all(ast.Return) if node.value]
    for node, change in zip(prints, changes):
        if own(getattr(*code.parents[node]))[-1] is node and len(node.value.args) == 1:
            yield Edit("printed-not-returned", node, [change])
    if len(prints) > 1 and not returns:
        for node in prints:
            yield Edit("printed-not-returned", node, changes)


def _no_return(code: Code) -> Iterator[Edit]:
    """Reported only of a call that was meant to give a value."""
    root = code.root
    if not isinstance(root, ast.FunctionDef) or _last_exit(root.body):
        return
    statements = [node for node in code.all(ast.stmt) if node is not root]
    statements.sort(key=lambda node: -node.lineno)
    has_returns = any(node.value for node in code.all(ast.Return))
    prints = [node for node in statements if is_call(getattr(node, "value", None), "print")]
    if prints and prints[0] is statements[0] and not has_returns:
        yield Edit("only-prints", prints[0], [], True, own(root.body)[0].lineno)
    elif any(not isinstance(node, ast.Pass) for node in statements):
        yield Edit("no-return", statements[0], [], True, own(root.body)[0].lineno)


def _missing_global(code: Code) -> Iterator[Edit]:
    root = code.root
    declared = {one for node in code.all(ast.Global) for one in node.names}
    for node in code.all(ast.Name) if isinstance(root, ast.FunctionDef) else []:
        if isinstance(node.ctx, ast.Store) and node.id in code.globals.keys() - declared:
            declared.add(node.id)
            body = [ast.Global([node.id]), *getattr(root, "body")]
            yield Edit("missing-global", node, [(root, "body", body)])


def _each(item: ast.expr, items: ast.expr) -> ast.ListComp:
    return ast.ListComp(item, [ast.comprehension(ast.Name("<item>", ast.Store()), items, [], 0)])


def _shared_lists(code: Code) -> Iterator[Edit]:
    parameters = [node.arg for node in code.all(ast.arg)]
    for node in code.all(ast.Assign):
        value = node.value
        copied = [one for one in names_in(value) if one in parameters]
        is_slice = isinstance(getattr(value, "slice", None), ast.Slice)
        is_copy = is_slice or is_call(value, "copy", "list")
        if len(copied) == 1 and (is_copy or isinstance(value, (ast.Name, ast.ListComp))):
            deep = _each(call("list", name("<item>")), name(copied[0]))
            kind = "same-list" if isinstance(value, ast.Name) else "shallow-copy"
            yield Edit(kind, value, [(node, "value", deep)])
    for node in code.all(ast.BinOp):
        if isinstance(node.op, ast.Mult) and len(getattr(node.left, "elts", [])) == 1:
            rows = _each(call("list", node.left.elts[0]), call("range", node.right))
            yield Edit("repeated-row", node, [code.replacing(node, rows)])
    for node in code.all(ast.Call):
        if is_call(node, "append") and node.args and isinstance(node.args[0], ast.Name):
            changes = [code.replacing(node.args[0], call("list", node.args[0]))]
            yield Edit("appended-again", node.args[0], changes)


def _result_dropped(code: Code) -> Iterator[Edit]:
    for node in code.all(ast.Expr):
        value = node.value
        if not is_call(value, *code.functions, *TEXT_METHODS, "int", "sorted", "input"):
            continue
        for variable in [one for one, line in code.variables.items() if line <= node.lineno]:
            assign = ast.Assign([ast.Name(variable, ast.Store())], value)
            yield Edit("result-dropped", value, [code.replacing(node, assign)])
        if is_call(value, *code.functions) and own(getattr(*code.parents[node]))[-1] is node:
            yield Edit("result-dropped", value, [code.replacing(node, ast.Return(value))])


def _loop_variable_set(code: Code) -> Iterator[Edit]:
    """`for cell in row: cell = ' '`."""
    for loop in code.all(ast.For):
        inside = [node for statement in loop.body for node in ast.walk(statement)]
        for node in [one for one in inside if isinstance(one, ast.Assign)]:
            variable = getattr(node.targets[0], "id", None)
            reads = [
                one
                for one in inside
                if getattr(one, "id", "") == variable and one.lineno > node.lineno
            ]
            if variable in names_in(loop.target) and not reads:
                yield Edit("loop-variable-set", node.targets[0], [], True)


def _timers(code: Code) -> Iterator[Edit]:
    """A delay in the wrong unit, and a function that is called where it should be handed over."""
    for node in [one for one in code.all(ast.Call) if is_call(one, "after", "sleep") and one.args]:
        second = 1000 if is_call(node, "after") else 1
        yield Edit("delay", node.args[0], [code.replacing(node.args[0], ast.Constant(second))])
        for later in [one for one in node.args[1:2] if isinstance(one, ast.Call)]:
            changes = [code.replacing(later, later.func, *later.args)]
            yield Edit("called-too-soon", later, changes)


RULES = (
    _compared_not_set,
    always_true,
    _half_compared,
    _not_called,
    _quoted_truth,
    _text_against_number,
    _one_pass,
    _stuck_loop,
    _printed_not_returned,
    _no_return,
    _missing_global,
    _shared_lists,
    _result_dropped,
    _loop_variable_set,
    _timers,
)
