"""Arithmetic and comparison, where any operand may be unknown (None)."""

import ast
import operator
from collections.abc import Callable
from functools import partial
from typing import Any

from tfdiag._base.versions import Version
from tfdiag._kb.language.functions import MAX_NUMBER, MAX_TEXT
from tfdiag._kb.language.values import Record, as_number

# Keeps a stranger's KB from computing for ever.
_MAX_EXPONENT = 64

ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
}
COMPARISONS: dict[type, tuple[str, Callable[[Any, Any], Any]]] = {
    ast.Eq: ("==", operator.eq),
    ast.NotEq: ("!=", operator.ne),
    ast.Lt: ("<", operator.lt),
    ast.LtE: ("<=", operator.le),
    ast.Gt: (">", operator.gt),
    ast.GtE: (">=", operator.ge),
}
_NUMBERS = (int, float)
_TEXT = frozenset({str})
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}


def calculate(op: ast.operator, left: Any, right: Any) -> object:
    if left is None or right is None:
        return None
    a, b = as_number(left), as_number(right)
    if a is None or b is None:
        return _join(left, right) if isinstance(op, ast.Add) else None
    if isinstance(op, ast.Pow) and abs(b) > _MAX_EXPONENT:
        return None
    result = ARITHMETIC[type(op)](a, b)
    return result if isinstance(result, int | float) and abs(result) < MAX_NUMBER else None


def _join(left: Any, right: Any) -> object:
    sequences = isinstance(left, tuple | list) and isinstance(right, tuple | list)
    joined = (*left, *right) if sequences else f"{left}{right}"
    return joined if len(joined) <= MAX_TEXT else None


def comparison(op: ast.cmpop) -> Callable[[Any, Any], bool | None]:
    """The function of two known operands."""
    if isinstance(op, ast.In):
        return _is_in
    if isinstance(op, ast.NotIn):
        return _is_not_in
    return partial(_compare, *COMPARISONS[type(op)])


def _compare(
    symbol: str, function: Callable[[Any, Any], Any], left: Any, right: Any
) -> bool | None:
    if isinstance(left, str) and isinstance(right, str):
        if symbol not in _MIRRORED:
            return bool(function(left, right))
        version = Version.parse(left)
        return version.compare(symbol, right) if version else None
    if type(left) in _NUMBERS and type(right) in _NUMBERS:
        return bool(function(left, right))
    if isinstance(left, Version):
        return left.compare(symbol, right)
    if isinstance(right, Version):
        return right.compare(_MIRRORED.get(symbol, symbol), left)
    if isinstance(left, tuple | list) and isinstance(right, tuple | list):
        return bool(function(tuple(left), tuple(right)))
    a, b = as_number(left), as_number(right)
    return bool(function(left, right) if a is None or b is None else function(a, b))


def _is_in(item: object, container: Any) -> bool | None:
    if not isinstance(container, (tuple, list, dict)):
        return str(item) in str(container)
    if isinstance(item, Record) or isinstance(item, str) and _TEXT.issuperset(map(type, container)):
        return item in container
    answers = [_compare("==", operator.eq, item, each) for each in container if each is not None]
    return True if True in answers else None if None in answers else False


def _is_not_in(item: object, container: Any) -> bool | None:
    is_in = _is_in(item, container)
    return None if is_in is None else not is_in


def texts_sought(node: ast.Compare) -> frozenset[object] | None:
    """Those of `kind == 'Dense'` or `kind in ['GRU', 'LSTM']`, the commonest of all tests."""
    match node:
        case ast.Compare(ops=[ast.Eq()], comparators=[ast.Constant(value=str(text))]):
            return frozenset([text])
        case ast.Compare(ops=[ast.In()], comparators=[ast.List(elts=items)]):
            values = frozenset(getattr(item, "value", None) for item in items)
            return values if all(isinstance(value, str) for value in values) else None
    return None
