"""Reads a program, and prints as JSON each rewriting of it that behaves just as it does."""

import ast
import json
import sys


def parsed(text):
    return ast.parse(text).body


def functions_of(tree):
    return [node for node in tree.body if isinstance(node, ast.FunctionDef)]


def has(node, *kinds):
    return any(isinstance(inner, kinds) for inner in ast.walk(node))


def is_call(node, name):
    return isinstance(node, ast.Call) and ast.unparse(node.func).endswith(name)


def each_node(rewrite):
    """Makes an edit of a function that gives a node's replacement, or None."""
    class Rewriter(ast.NodeTransformer):
        def visit(self, node):
            node = self.generic_visit(node)
            return rewrite(node) or node
    return lambda tree: Rewriter().visit(tree)


def renamed_variables(tree):
    for function in functions_of(tree):
        nodes = list(ast.walk(function))
        own = {node.arg for node in nodes if isinstance(node, ast.arg)}
        own |= {node.id for node in nodes
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        own -= {name for node in nodes
                if isinstance(node, (ast.Global, ast.Nonlocal)) for name in node.names}
        names = {name: f"thing{i}" for i, name in enumerate(sorted(own))}
        for node in nodes:
            if isinstance(node, ast.arg):
                node.arg = names.get(node.arg, node.arg)
            if isinstance(node, ast.Name):
                node.id = names.get(node.id, node.id)


def reordered_functions(tree):
    functions = functions_of(tree)
    tree.body = [functions.pop() if isinstance(node, ast.FunctionDef) else node
                 for node in tree.body]


def bodies_in_helpers(tree):
    for function in functions_of(tree):
        names = ", ".join(arg.arg for arg in function.args.args)
        helper = f"do_{function.name}"
        tree.body[tree.body.index(function):tree.body.index(function)] = parsed(
            f"def {function.name}({ast.unparse(function.args)}): return {helper}({names})")
        function.name = helper


def talking_through_helpers(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id in ("print", "input", "open"):
            node.id = f"my_{node.id}"
    first = tree.body.index(functions_of(tree)[0])
    tree.body[first:first] = parsed("\n".join(
        f"def my_{name}(*args, **more): return {name}(*args, **more)"
        for name in ("print", "input", "open")))


@each_node
def for_as_while(node):
    if not isinstance(node, ast.For) or node.orelse:
        return None
    left = f"left{node.lineno}"
    start, loop = parsed(f"{left} = list({ast.unparse(node.iter)})\n"
                         f"while {left}: {ast.unparse(node.target)} = {left}.pop(0)")
    loop.body += node.body
    return [start, loop]


@each_node
def while_with_break(node):
    if isinstance(node, ast.While) and not node.orelse:
        node.body[:0] = parsed(f"if not ({ast.unparse(node.test)}): break")
        node.test = ast.Constant(1)


@each_node
def comprehension_as_loop(node):
    if not (isinstance(node, (ast.Assign, ast.Return)) and isinstance(node.value, ast.ListComp)):
        return None
    heads = []
    for loop in node.value.generators:
        heads.append(f"for {ast.unparse(loop.target)} in {ast.unparse(loop.iter)}:")
        heads += [f"if {ast.unparse(test)}:" for test in loop.ifs]
    heads.append(f"made.append({ast.unparse(node.value.elt)})")
    # In a function of its own, because a comprehension's variables are its own.
    body = "".join(" " * depth + head + "\n" for depth, head in enumerate(heads, 1))
    node.value = parsed("collect()")[0].value
    return [*parsed(f"def collect():\n made = []\n{body} return made"), node]


@each_node
def loop_as_comprehension(node):
    if isinstance(node, ast.For) and len(node.body) == 1 and isinstance(node.body[0], ast.Expr):
        return parsed(f"[{ast.unparse(node.body[0])} for {ast.unparse(node.target)} "
                      f"in {ast.unparse(node.iter)}]")
    return None


@each_node
def f_string_as_format(node):
    if not isinstance(node, ast.JoinedStr) or not has(node, ast.FormattedValue):
        return None
    pattern, values = "", []
    for part in node.values:
        if isinstance(part, ast.Constant):
            pattern += part.value.replace("{", "{{").replace("}", "}}")
        else:
            spec = part.format_spec.values[0].value if part.format_spec else ""
            pattern += "{:" + spec + "}"
            values.append(ast.unparse(part.value))
    return parsed(f"{pattern!r}.format({', '.join(values)})")[0].value


@each_node
def prompt_printed_first(node):
    if is_call(node, "input") and node.args:
        return parsed(f"print({ast.unparse(node.args[0])}, end='') or input()")[0].value
    return None


@each_node
def with_as_close(node):
    if not isinstance(node, ast.With):
        return None
    name, opened = (ast.unparse(part) for part in
                    (node.items[0].optional_vars, node.items[0].context_expr))
    start, guarded = parsed(f"{name} = {opened}\ntry: pass\nfinally: {name}.close()")
    guarded.body = node.body
    return [start, guarded]


@each_node
def tuples_and_lists(node):
    if isinstance(node, ast.Return) and isinstance(node.value, ast.Tuple):
        node.value = ast.List(node.value.elts, ast.Load())
    if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn)):
        if isinstance(node.comparators[0], ast.List):
            node.comparators[0] = ast.Tuple(node.comparators[0].elts, ast.Load())


@each_node
def early_return(node):
    if isinstance(node, ast.If) and isinstance(node.body[-1], (ast.Return, ast.Continue)):
        rest, node.orelse = node.orelse, []
        return [node, *rest]
    return None


@each_node
def branches_turned_round(node):
    if isinstance(node, (ast.If, ast.IfExp)) and node.orelse:
        node.test = ast.UnaryOp(ast.Not(), node.test)
        node.body, node.orelse = node.orelse, node.body


@each_node
def result_in_a_variable(node):
    if isinstance(node, ast.Return) and node.value:
        return parsed(f"outcome = {ast.unparse(node.value)}\nreturn outcome")
    return None


def rewritings(source):
    unchanged = ast.unparse(ast.parse(source))
    for name, edit in EDITS.items():
        tree = ast.parse(source)
        edit(tree)
        text = ast.unparse(ast.fix_missing_locations(tree))
        if text != unchanged:
            yield {"kind": name, "text": text + "\n"}


EDITS = {
    "renamed variables": renamed_variables,
    "reordered functions": reordered_functions,
    "bodies in helpers": bodies_in_helpers,
    "talking through helpers": talking_through_helpers,
    "for as while": for_as_while,
    "while with break": while_with_break,
    "comprehension as loop": comprehension_as_loop,
    "loop as comprehension": loop_as_comprehension,
    "f-string as format": f_string_as_format,
    "prompt printed first": prompt_printed_first,
    "with as close": with_as_close,
    "tuples and lists": tuples_and_lists,
    "early return": early_return,
    "branches turned round": branches_turned_round,
    "result in a variable": result_in_a_variable,
}

print(json.dumps(list(rewritings(sys.stdin.read()))))
