"""What Python's own operators and brackets do to constants and to arrays."""

import ast
import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from tfdiag._kb.language.shapes import fits
from tfdiag._observe.program.listings import Span
from tfdiag._observe.program.things import NONE, Shape, Thing, constant, made, number, whole_number

# What stays true of data that is sliced, stacked, cast or reshaped.
CARRIED = (
    *("shape", "low", "high", "dtype", "scaled", "factor", "one_hot", "ordered", "has_nan"),
    *("part", "columns", "statistic"),
)
_MAX_ITEMS = 200
_MAX_RANK = 12
_OPERATORS: dict[type, tuple[str, Callable[[float, float], float]]] = {
    ast.Add: ("+", operator.add),
    ast.Sub: ("-", operator.sub),
    ast.Mult: ("*", operator.mul),
    ast.Div: ("/", operator.truediv),
    ast.FloorDiv: ("//", operator.floordiv),
    ast.Mod: ("%", operator.mod),
    ast.Pow: (
        "**",
        lambda base, power: float(base) ** power if power < 0 else base ** min(power, 99),
    ),
}
_COMPARISONS: dict[type, Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.Is: operator.eq,
    ast.NotEq: operator.ne,
    ast.IsNot: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
# Dividing by at least this much is taken to be meant as scaling.
_SCALING = 10
# Nothing but pixels is divided by these, which gives away the range of data read from a file.
_PIXEL_DIVISORS = (255, 127.5)


@dataclass(frozen=True, slots=True)
class Cut:
    """A slice. `length` is for one such as `i : i + 24`, whose ends are not known."""

    lower: Thing | None
    upper: Thing | None
    is_stepped: bool
    length: int | None = None


def like(data: Thing, span: Span | None, **facts: object) -> Thing:
    carried = {name: data.facts[name] for name in CARRIED if name in data.facts}
    return Thing(span, {**carried, "parent": data, **facts}, span)


def sequence(span: Span | None, role: str, items: Sequence[Thing]) -> Thing:
    facts = {**stacked(items, len(items)), "role": role}
    return Thing(span, facts, span, items=list(items) if len(items) <= _MAX_ITEMS else None)


def stacked(items: Sequence[Thing], count: int | None) -> dict[str, object]:
    """The facts of the array that these would make."""
    if not items:
        return {}
    shapes = [item.shape for item in items]
    first, scaled = shapes[0], {item.facts.get("scaled") for item in items}
    agree = first is not None and all(shape is not None and fits(first, shape) for shape in shapes)
    has_nan = {item.facts.get("has_nan") for item in items}
    return {
        **like(items[0], None).facts,
        "shape": (count, *first)[:_MAX_RANK] if agree and first is not None else None,
        "has_nan": True if True in has_nan else None if None in has_nan else False,
        "scaled": scaled.pop() if len(scaled) == 1 else None,
        "low": _extreme(min, (number(item, "low") for item in items)),
        "high": _extreme(max, (number(item, "high") for item in items)),
    }


def write_into(data: Thing, values: Thing) -> None:
    """A row or a slice shares its memory with the array that it was taken from."""
    for view in data.history():
        both = stacked([view, values], None)
        view.facts.update(low=both["low"], high=both["high"], has_nan=None)
        if view.facts.get("kind") not in ("index", "slice"):
            return


def _extreme(pick: Callable[[list[float]], float], values: Iterable[float | None]) -> float | None:
    listed = list(values)
    return None if None in listed else pick([value for value in listed if value is not None])


def element(data: Thing, span: Span | None) -> Thing:
    return like(data, span, kind="index", shape=data.shape[1:] if data.shape else None)


def combined(op: ast.operator, left: Thing, right: Thing, span: Span) -> Thing:
    if isinstance(op, ast.MatMult) and left.shape and right.shape:
        shape = (*left.shape[:-1], *right.shape[1:])
        return made(span, kind="@", parent=left, operand=right, shape=shape)
    if type(op) not in _OPERATORS:
        return made(span, parent=left)
    symbol, apply = _OPERATORS[type(op)]
    a, b = number(left), number(right)
    if a is not None and b is not None:
        result = _tried(apply, a, b)
        return made(span) if result is None else constant(span, result)
    if symbol == "+" and left.items is not None and right.items is not None:
        return sequence(span, str(left.role), left.items + right.items)
    if left.role in ("list", "tuple") or left.facts.get("dtype") == "string":
        return made(span, kind=symbol, parent=left)
    data, other = (right, left) if a is not None else (left, right)
    is_pixels = symbol == "/" and b in _PIXEL_DIVISORS and number(left, "high") is None
    low, high = _range(symbol, apply, made(None, low=0, high=255) if is_pixels else left, right)
    facts = {"shape": _broadcast(data, other), "low": low, "high": high, "one_hot": None}
    result_ = like(data, span, kind=symbol, operand=other, **facts)
    result_.facts.update(_scaling(symbol, data, other, is_divisor=other is right))
    return result_


def truth(thing: Thing) -> bool | None:
    value = thing.facts.get("value")
    return None if value is None else value != NONE and bool(value)


def unary(op: ast.unaryop, operand: Thing, span: Span) -> Thing:
    if isinstance(op, ast.Not):
        known = truth(operand)
        return made(span) if known is None else constant(span, not known)
    if isinstance(op, ast.USub) and (value := number(operand)) is not None:
        return constant(span, -value)
    return like(operand, span, kind="negated", low=None, high=None, negates=operand)


def compared(node: ast.Compare, left: Thing, right: Thing, span: Span) -> Thing:
    a, b = left.facts.get("value"), right.facts.get("value")
    compare = _COMPARISONS.get(type(node.ops[0]))
    if compare and len(node.ops) == 1 and a is not None and b is not None:
        is_comparable = isinstance(a, str) == isinstance(b, str)
        if is_comparable or compare in (operator.eq, operator.ne):
            return constant(span, compare(a, b))
    truths = {"shape": left.shape, "low": 0, "high": 1, "dtype": "bool"}
    return made(span, kind="compared", parent=left, operand=right, **truths)


def _tried(apply: Callable[[float, float], float], a: float, b: float) -> float | None:
    try:
        result = apply(a, b)
    except ArithmeticError:
        return None
    return result if isinstance(result, int | float) and abs(result) < 1e30 else None


def _range(
    symbol: str, apply: Callable[[float, float], float], left: Thing, right: Thing
) -> tuple[float | None, float | None]:
    if symbol == "%" and (modulus := whole_number(right)):
        return 0, modulus - 1
    ends = [[number(side, "low"), number(side, "high")] for side in (left, right)]
    known = [[end for end in side if end is not None] for side in ends]
    if sum(map(len, known)) < 4 or symbol in ("%", "**"):
        return None, None
    if symbol in ("/", "//") and known[1][0] <= 0 <= known[1][1]:
        return None, None
    corners = [_tried(apply, a, b) for a in known[0] for b in known[1]]
    return _extreme(min, corners), _extreme(max, corners)


def _broadcast(data: Thing, other: Thing) -> Shape | None:
    if data.shape is None or other.shape is None:
        return data.shape if other.facts.get("statistic") else None
    pairs = zip_longest(reversed(data.shape), reversed(other.shape), fillvalue=1)
    return tuple(reversed([a if b == 1 or b is None and a != 1 else b for a, b in pairs]))


def _scaling(symbol: str, data: Thing, other: Thing, *, is_divisor: bool) -> dict[str, object]:
    divides = symbol == "/" and is_divisor
    if divides and other.facts.get("statistic"):
        is_spread = other.facts["statistic"] == "std"
        low, high = (-3, 3) if is_spread else (0, 1)
        return {"scaled": True, "low": low, "high": high, "factor": None, "statistic": None}
    by = number(other)
    if by and (divides or symbol == "*"):
        step = 1 / by if divides else by
        scaled = abs(step) * _SCALING <= 1 or (abs(step) < _SCALING and data.facts.get("scaled"))
        return {"factor": (number(data, "factor") or 1) * step, "scaled": scaled}
    # Dividing by what cannot be read may well be scaling, and multiplying by it may undo that.
    if divides:
        return {"scaled": data.facts.get("scaled") or None}
    is_small = other.facts.get("scaled") or abs(number(other, "high") or _SCALING) < _SCALING
    return {"scaled": (is_small and data.facts.get("scaled")) or None} if symbol == "*" else {}


def indexed(data: Thing, keys: Sequence[Thing | Cut], span: Span) -> Thing:
    key = keys[0] if len(keys) == 1 else None
    if data.items is not None and data.role in ("list", "tuple") and key:
        if isinstance(key, Cut):
            if (ends := _ends(key)) is not None:
                return sequence(span, str(data.role), data.items[ends])
        elif (at := whole_number(key)) is not None and -len(data.items) <= at < len(data.items):
            return data.items[at].at(span)
    if isinstance(key, Thing) and isinstance(name := key.value, str) and name != NONE:
        if name in data.members:
            return data.members[name].at(span)
        return column(data, name, span)
    if isinstance(key, Thing) and key.items and key.facts.get("dtype") == "string":
        shape = (data.shape[0] if data.shape else None, len(key.items))
        return like(data, span, kind="columns", columns=key.value, shape=shape)
    if isinstance(key, Thing) and data.facts.get("kind") == "eye" and data.shape:
        encoded = (*(key.shape or (None,)), data.shape[0])
        return like(key, span, kind="encoded", shape=encoded, one_hot=True, low=0, high=1)
    is_index = isinstance(keys[0], Thing) and keys[0].shape == ()
    result = like(data, span, kind="index" if is_index else "slice", shape=_kept(data.shape, keys))
    if isinstance(keys[0], Thing) and not is_index:
        # Rows picked by an array come in that array's order.
        result.facts.update(ordered=keys[0].facts.get("ordered"), picked_by=keys[0])
    result.facts["adds_axis"] = any(isinstance(k, Thing) and k.value == NONE for k in keys)
    return result


def column(data: Thing, name: str, span: Span | None, **facts: object) -> Thing:
    shape = data.shape[:1] if data.shape and data.facts.get("columns") is not None else None
    return like(data, span, kind="key", key=name, shape=shape, columns=None, **facts)


def _ends(cut: Cut) -> slice | None:
    ends = [whole_number(end) for end in (cut.lower, cut.upper)]
    is_known = all(
        end is None or n is not None for end, n in zip((cut.lower, cut.upper), ends, strict=True)
    )
    return slice(*ends) if is_known and not cut.is_stepped else None


def _kept(shape: Shape | None, keys: Sequence[Thing | Cut]) -> Shape | None:
    if shape is None:
        return None
    rest, kept = list(shape), list[int | None]()
    for position, key in enumerate(keys):
        if isinstance(key, Thing) and key.value == NONE:
            kept.append(1)
        elif isinstance(key, Thing) and key.role == "ellipsis":
            later = sum(isinstance(k, Cut) or k.value != NONE for k in keys[position + 1 :])
            kept, rest = kept + rest[: len(rest) - later], rest[len(rest) - later :]
        elif not rest or (isinstance(key, Thing) and key.shape is None):
            return None
        elif isinstance(key, Cut):
            kept.append(_length(rest.pop(0), key))
        else:
            rest.pop(0)
            kept += [None] if key.facts.get("dtype") == "bool" else key.shape or ()
    return (*kept, *rest)[:_MAX_RANK]


def _length(size: int | None, cut: Cut) -> int | None:
    ends = _ends(cut)
    if ends is None:
        return cut.length
    if size is not None:
        return len(range(max(size, 0))[ends]) if size < 2**31 else None
    lower, upper = ends.start or 0, ends.stop
    if upper is None:
        return -lower if lower < 0 else None
    return upper - lower if (lower < 0) == (upper < 0) else None
