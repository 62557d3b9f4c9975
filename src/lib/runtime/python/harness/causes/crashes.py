"""The cause of a crash, with the values that it was about."""

import ast
import re
from types import FunctionType
from typing import Any

from . import names
from .cause import Cause
from .peeking import (
    COLLECTIONS,
    MAX_ITEMS_SHOWN,
    SCALARS,
    UNKNOWN,
    has_index,
    items,
    kind,
    length,
    shown,
)
from .site import Site
from .wrong_values import called, kind_at, traced

NUMBERS = (int, float)
TYPES = {one.__name__: one for one in (*SCALARS, *COLLECTIONS)}
TYPES |= dict.fromkeys(("function", "method", "builtin_function_or_method"), FunctionType)
TYPE_NAME = re.compile(rf"""(?:['"]|not |non-iterable )({'|'.join(TYPES)})\b""")


def cause_of(error: BaseException, message: str, site: Site) -> Cause | None:
    """None where the values have nothing to add to Python's message."""
    cause = _by_error(error, message, site) if site.node else None
    if cause:
        cause.message = cause.message[0].upper() + cause.message[1:]
    return cause


def _by_error(error: BaseException, message: str, site: Site) -> Cause | None:
    node, cause = site.node, None
    match error, node:
        case UnboundLocalError(), ast.Name():
            cause = names.unbound(node.id, site)
        case NameError(), ast.Name():
            cause = names.undefined(node.id, names.meant_by(error, site), site)
        case AttributeError(name=name, obj=owner), ast.Attribute() if name == node.attr:
            cause = traced(site, node.value, kind(owner))
            cause = cause or names.no_attribute(owner, names.meant_by(error, site), site)
        case IndexError(), ast.Subscript():
            cause = _out_of_range(site)
        case KeyError(args=[key]), ast.Subscript():
            cause = _missing_key(site, key)
        case ZeroDivisionError(), ast.BinOp(right=divisor) | ast.AugAssign(value=divisor):
            cause = Cause(f"{site.quoted(divisor)} is 0, and nothing can be divided by 0.", False)
        case TypeError() | ValueError(), _ if site.operation.startswith("UNPACK_"):
            cause = _unpacking(site, message)
        case ValueError(), ast.Call(args=[text]) if message.startswith("invalid literal for int"):
            cause = Cause(
                f"{site.stated(text, str)}, which `int` cannot read as a whole number, so check "
                "the text first or catch `ValueError`.",
                False,
            )
        case TypeError(), _:
            cause = _wrong_kind(site, message)
    return cause


def _types_in(message: str) -> list[Any]:
    """The types that Python's message names, in order, and then two unknown ones."""
    return [*(TYPES[name] for name in TYPE_NAME.findall(message)), object, object]


def _out_of_range(site: Site) -> Cause | None:
    whole, index = site.node.value, site.node.slice
    size, position = length(site.value(whole)), site.value(index)
    if size is UNKNOWN:
        return None
    has = f"has indexes 0 to {size - 1}" if size > 1 else "has only index 0" if size else "is empty"
    has = f"{site.quoted(whole, 'the list')} {has}"
    if kind(position) is not int or isinstance(index, ast.Constant):
        return Cause(f"{site.quoted(index, 'the index')} is out of range, as {has}.", False)
    if has_index(site.value(whole), position):
        return None  # A `finally` has changed one of them since.
    return Cause(f"{site.quoted(index, 'the index')} is {shown(position)}, and {has}.", False)


def _missing_key(site: Site, key: object) -> Cause | None:
    table = site.value(site.node.value)
    if kind(table) is not dict or not shown(key):
        return None
    keys = [shown(one) or "…" for one in items(table, MAX_ITEMS_SHOWN)]
    more = ", …" if length(table) > len(keys) else ""
    has = f"it has {', '.join(keys)}{more}" if keys else "it is empty"
    return Cause(
        f"{site.quoted(site.node.value)} has no key {shown(key)} ({has}), so check the key, or "
        "test with `in` first.",
        False,
    )


def _unpacking(site: Site, message: str) -> Cause | None:
    statement = site.path[-2]
    if not isinstance(site.node, (ast.Tuple, ast.List)):
        return None
    needs = f"{site.quoted(site.node, 'the left side')} needs {len(site.node.elts)} values"
    if isinstance(statement, (ast.For, ast.comprehension)):
        return Cause(f"{needs} from each item of {site.quoted(statement.iter)}.", False)
    if not isinstance(statement, ast.Assign):
        return None
    source, own = statement.value, _types_in(message)[0]
    if "non-iterable" in message:
        plainly = Cause(f"{needs}, but {site.stated(source, own)}.", False)
        return traced(site, source, own) or plainly
    got = re.search(r"got (\d+)", message)
    return Cause(f"{needs}, but {site.quoted(source)} gives {got[1] if got else 'more'}.", False)


def _wrong_kind(site: Site, message: str) -> Cause | None:
    node, types = site.node, _types_in(message)
    if site.operation == "GET_ITER":
        return _looped_over(site, node, types[0])
    match node:
        case ast.Subscript():
            return _indexed(site, message, types)
        case ast.Compare(comparators=[whole]) if message.startswith("argument of type"):
            return traced(site, whole, types[0]) or Cause(
                f"{site.stated(whole, types[0])}, and `in` needs a list or text to look in.", False
            )
        case (
            ast.BinOp(left=left, right=right)
            | ast.AugAssign(target=left, value=right)
            | ast.Compare(left=left, comparators=[right], ops=[ast.Lt() | ast.LtE()])
            | ast.Compare(left=left, comparators=[right], ops=[ast.Gt() | ast.GtE()])
        ):
            return _combined(site, _sides(site, message, left, right))
        case ast.Call():
            return _in_call(site, message, types[0])
    return None


def _looped_over(site: Site, node: ast.AST, own: Any) -> Cause | None:
    if own is not int:
        return traced(site, node, own)
    inside = site.quoted(node, "`…`").strip("`")
    return Cause(
        f"{site.stated(node, int)}, and a loop cannot go through a number, so to count up to it "
        f"write `range({inside})`."
    )


def _indexed(site: Site, message: str, types: list[Any]) -> Cause | None:
    whole, index = site.node.value, site.node.slice
    if "indices must be" in message and not isinstance(index, ast.Slice):
        own = kind_at(site, index, types[0])
        if isinstance(index, ast.Tuple):
            return Cause("Each index needs square brackets of its own, as in `board[row][col]`.")
        return traced(site, index, own, wants_number=True) or Cause(
            f"{site.stated(index, own)}, but an index must be a whole number.", False
        )
    if types[0] is FunctionType and isinstance(site.node.ctx, ast.Load):
        return Cause(f"{site.quoted(whole)} is a function, so call it with round brackets first.")
    if "not subscriptable" in message or "item assignment" in message:
        fixed = types[0] in (str, tuple)
        why = "whose items cannot be changed, as a list's can" if fixed else "which has no indexes"
        plainly = Cause(f"{site.stated(whole, types[0])}, {why}.", False)
        return traced(site, whole, types[0]) or plainly
    return None


def _sides(site: Site, message: str, *nodes: ast.expr) -> list[tuple[ast.expr, Any]]:
    """The two sides of a sign, each with its type."""
    types: list[Any] = [object, object]
    if joined := re.match(r'can only concatenate (\w+) \(not "(\w+)', message):
        types = [TYPES.get(name, object) for name in joined.groups()]
    elif re.match("unsupported operand|'.=?' not supported", message):
        types = [TYPES.get(name, object) for name in re.findall(r"'(\w+)'", message)]
    return [(node, kind_at(site, node, own)) for node, own in zip(nodes, types)]


def _combined(site: Site, sides: list[tuple[ast.expr, Any]]) -> Cause | None:
    if len(sides) < 2 or any(own is object for _, own in sides):
        return None
    text = next((side for side, own in sides if own is str), None)
    number = next((side for side, own in sides if own in NUMBERS), None)
    sign: Any = type(getattr(site.node, "op", site.node))
    if text and number and sign is ast.Add and _is_prose(site, text):
        inside = site.quoted(number, "`…`").strip("`")
        return Cause(
            f"{site.stated(number, int)}, and `+` cannot join a number to text, so write "
            f"`str({inside})`."
        )
    for side, own in sides:
        if cause := traced(site, side, own, bool(number) if own is str else sign is ast.Mult):
            return cause
    verb = {ast.Compare: "compared", ast.Add: "added"}.get(sign, "combined like this")
    stated = " and ".join(site.stated(*side) for side in sides)
    return Cause(f"{stated}, and those cannot be {verb}.", False)


def _is_prose(site: Site, text: ast.expr) -> bool:
    """Whether text is being built up, as against being a number that was never converted."""
    value = site.value(text)
    if kind(value) is str:
        return isinstance(text, ast.Constant) or not re.fullmatch(r"\s*-?\d+\s*", value[:50])
    return isinstance(text, (ast.BinOp, ast.JoinedStr)) or called(text) == "str"


def _in_call(site: Site, message: str, own: Any) -> Cause | None:
    call, name = site.node, called(site.node)
    if "not callable" in message:
        if kind_at(site, call.func) is not own:
            return None
        if isinstance(call.func, ast.Name) and name in site.frame.f_builtins:
            return Cause(f"A variable called `{name}` hides the function, so rename it.", False)
        advice = "use square brackets for an index" if own in (list, dict) else "check its name"
        return Cause(f"{site.stated(call.func, own)}, not a function, so {advice}.", False)
    if name == "join" and (item := re.search(r"expected str instance, (\w+)", message)):
        return Cause(
            f"`join` takes only text, and one item is of type `{item[1]}`, so turn each into "
            "text with `str(…)`.",
            item[1] in ("int", "float"),
        )
    suspects = [one for one in call.args if kind_at(site, one, own) is own]
    if own is object or len(suspects) != 1:
        return None
    return _argument(site, message, suspects[0], own)


def _argument(site: Site, message: str, argument: ast.expr, own: Any) -> Cause | None:
    name, stated = called(site.node), site.stated(argument, own)
    needs_integer = "interpreted as an integer" in message
    if not needs_integer and not re.search(r"has no len|not iterable|argument must be", message):
        return None
    if cause := traced(site, argument, own, needs_integer):
        return cause
    inside = site.quoted(argument, "`…`").strip("`")
    if name == "range" and own in (list, tuple, dict):
        return Cause(f"{stated}, but `range` needs a number, such as `len({inside})`.")
    if name == "write" and own in NUMBERS:
        return Cause(f"{stated}, but `write` takes only text, such as `str({inside})`.")
    return Cause(f"{stated}, which `{name or 'this function'}` cannot take.", False)
