"""The cause of a crash on a name: a variable, a function or an attribute."""

import ast
import sys
from types import FunctionType

from . import indenting
from .cause import Cause
from .near_misses import nearest
from .peeking import attributes, kind
from .site import Site, bindings, own_nodes, parameters

OTHER_SPELLINGS = {
    "true": "True",
    "false": "False",
    "none": "None",
    "null": "None",
    "nil": "None",
    "undefined": "None",
    "raw_input": "input",
    "xrange": "range",
}
HOMES = {
    "random": "randint randrange choice shuffle sample",
    "math": "sqrt floor ceil",
    "time": "sleep",
    "copy": "deepcopy",
    "json": "dump dumps load loads",
    "tkinter": "Tk Canvas",
}
OTHER_METHODS = {
    "length": "`len(…)`",
    "len": "`len(…)`",
    "size": "`len(…)`",
    "push": "`.append(…)`",
    "add": "`.append(…)`",
    "contains": "`in`",
    "includes": "`in`",
    "equals": "`==`",
    "trim": "`.strip()`",
    "toUpperCase": "`.upper()`",
    "toLowerCase": "`.lower()`",
}


def meant_by(error: BaseException, site: Site) -> str | None:
    """The name that a misspelt one is nearest to."""
    if isinstance(error, AttributeError) and isinstance(site.node, ast.Attribute):
        return nearest(site.node.attr, attributes(error.obj))
    if type(error) is NameError and isinstance(site.node, ast.Name):  # pylint: disable=C0123
        frame = site.frame
        own = frame.f_code.co_varnames if site.functions else ()
        return nearest(site.node.id, [*own, *frame.f_globals, *frame.f_builtins])
    return None


def pythons_suggestion(error: BaseException, site: Site) -> str:
    """What Python's traceback adds to the error's message."""
    meant = meant_by(error, site)
    words = f". Did you mean: '{meant}'?" if meant else ""
    if isinstance(error, NameError) and error.name in sys.stdlib_module_names:
        words += f"{' Or did' if meant else '. Did'} you forget to import '{error.name}'?"
    return words


def _functions(site: Site) -> list[ast.FunctionDef]:
    return [node for node in site.module.body if isinstance(node, ast.FunctionDef)]


def _is_global(site: Site, name: str) -> bool:
    """Whether the file has such a variable or function, set yet or not."""
    return bool(bindings(site.module, name)) or any(
        one.name == name
        or any(isinstance(node, ast.Global) and name in node.names for node in own_nodes(one))
        for one in _functions(site)
    )


def undefined(name: str, meant: str | None, site: Site) -> Cause | None:
    """For a NameError."""
    if any(stop.get("name") == name for stop in site.file.parsed.unparsed):
        return None
    if proper := OTHER_SPELLINGS.get(name.lower()):
        return Cause(f"Python writes `{name}` as `{proper}`.")
    if _is_global(site, name):
        return Cause(f"`{name}` has no value yet, as the line that sets it has not run.", False)
    return _not_imported(name, site) or _out_of_reach(name, meant, site) or _unknown(name, site)


def _not_imported(name: str, site: Site) -> Cause | None:
    parent = site.path[-2]
    if isinstance(parent, ast.Attribute) and name in (*sys.stdlib_module_names, "tk"):
        module = "tkinter as tk" if name == "tk" else name
        return Cause(f"`{name}` has not been imported, so put `import {module}` at the top.")
    home = next((module for module, names in HOMES.items() if name in names.split()), None)
    if home and isinstance(parent, ast.Call) and parent.func is site.node:
        return Cause(f"`{name}` is in a module, so `import {home}` and write `{home}.{name}`.")
    return None


def _out_of_reach(name: str, meant: str | None, site: Site) -> Cause | None:
    owners = [f.name for f in _functions(site) if name in parameters(f) or bindings(f, name)]
    if owners and not site.functions:
        outside = indenting.fell_out_of_function(site.file.lines, site.path[0].lineno)
        if outside and outside.part_of in owners:
            return outside
    if meant and (meant in site.frame.f_code.co_varnames or not owners):
        return _misspelt(name, meant, site)
    if owners:
        return Cause(
            f"`{name}` has no value here, since the `{name}` in `{owners[0]}` exists only inside "
            "that function, so set it here or pass it in.",
            False,
        )
    return None


def _misspelt(name: str, meant: str, site: Site) -> Cause:
    used = [node.id for node in own_nodes(site.scope) if isinstance(node, ast.Name)]
    set_at = bindings(site.scope, meant)
    if set_at and used.count(meant) == 1 < used.count(name):
        return Cause(
            f"This line sets `{meant}`, but the lines after it use `{name}`, so spell them alike.",
            line=set_at[0].lineno,
        )
    return Cause(f"Nothing is called `{name}`: did you mean `{meant}`?")


def _unknown(name: str, site: Site) -> Cause:
    if any(isinstance(node, ast.Constant) and node.value == name for node in ast.walk(site.module)):
        return Cause(f'Nothing is called `{name}`, so if it is text, put it in quotes: `"{name}"`.')
    return Cause(f"Nothing is called `{name}`, so check its spelling, or set it first.", False)


def unbound(name: str, site: Site) -> Cause:
    """For an UnboundLocalError."""
    line = min((node.lineno for node in bindings(site.scope, name)), default=None)
    outer = site.frame.f_globals.get(name, site.frame.f_builtins.get(name))
    if kind(outer) is FunctionType or issubclass(type(outer), type):
        if isinstance(site.path[-2], ast.Call) and site.path[-2].func is site.node:
            message = f"This variable hides the function `{name}`, so give it another name."
            return Cause(message, line=line)
    enclosed = any(name in parameters(f) or bindings(f, name) for f in site.functions[:-1])
    if enclosed or _is_global(site, name):
        return Cause(
            f"Setting `{name}` here makes it a new variable with no value yet, so to use the one "
            f"outside, start the function with `{'nonlocal' if enclosed else 'global'} {name}`.",
            line=line,
        )
    return Cause(f"`{name}` is read before any line has set it, so give it a value first.", False)


def no_attribute(value: object, meant: str | None, site: Site) -> Cause:
    """For an AttributeError."""
    name, owner = site.node.attr, site.node.value
    own = kind(value)
    if name in OTHER_METHODS and (own is list or own is str and name not in ("push", "add")):
        return Cause(f"Python has no `.{name}` here, so use {OTHER_METHODS[name]}.")
    if meant:
        return Cause(f"{site.quoted(owner)} has no `{name}`: did you mean `{meant}`?")
    if own is object:
        return Cause(f"{site.quoted(owner)} has no `{name}`, so check the spelling.", False)
    return Cause(f"{site.stated(owner, own)}, which has no `.{name}`.", False)
