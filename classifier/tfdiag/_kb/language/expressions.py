"""What an expression means. Each is turned, once, into a function of its scope."""

import ast
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, cast

from tfdiag._kb.language import operators
from tfdiag._kb.language.functions import FUNCTIONS
from tfdiag._kb.language.grammar import CONSTANTS, as_parsed, tree_of
from tfdiag._kb.language.scopes import Meaning, Scope, Turn, remembered
from tfdiag._kb.language.values import Record, as_number, truth

_WORD = re.compile(r"(?<![\w.])[A-Za-z_]\w*")
_CONTAINERS = frozenset({tuple, list, dict})
_TOTAL_FUNCTIONS: dict[str, Callable[..., object]] = {
    "known": lambda value: value is not None,
    "sure": bool,
}
# Logs hold anything. An operation that makes no sense for this one has no answer.
_NONSENSE = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)
BUILT_IN_FUNCTIONS = frozenset({*FUNCTIONS, *_TOTAL_FUNCTIONS})

# Gives the meaning of a node, which stands in this text.
_Reading = Callable[[Any, str], Meaning]

# A named condition is written out in each rule, so the same `and`, `or` and `for` recur.
_WORTH_SHARING = 60
_CLAUSES: dict[tuple[str, _Reading], Meaning] = {}


def evaluate(source: str, scope: Scope) -> object:
    return _compiled(source, _meaning)(scope)


def holds(condition: str | None, scope: Scope) -> bool | None:
    """True, false or unknown. No condition at all holds."""
    return True if condition is None else truth(_compiled(condition, _meaning)(scope))


def surely_holds(condition: str, scope: Scope) -> bool:
    """As `sure(condition)`, which stops at the first part that is unknown."""
    return bool(_compiled(condition, _is_true)(scope))


@lru_cache(maxsize=8192)
def _compiled(source: str, reading: _Reading) -> Meaning:
    return reading(tree_of(source), as_parsed(source))


def _meaning(node: ast.expr, text: str) -> Meaning:
    return _MEANINGS[type(node)](node, text)


def _or_unknown(meaning: Meaning) -> Meaning:
    def attempt(scope: Scope) -> object:
        try:
            return meaning(scope)
        except _NONSENSE:
            return None

    return attempt


def _constant(node: ast.Constant, _text: str) -> Meaning:
    return lambda _scope: node.value


def _name(node: ast.Name, _text: str) -> Meaning:
    name = node.id
    if name in CONSTANTS:
        return lambda _scope: CONSTANTS[name]
    return lambda scope: scope.value(name)


def _attribute(node: ast.expr, text: str) -> Meaning:
    path: list[str] = []
    while isinstance(node, ast.Attribute):
        path.insert(0, node.attr)
        node = node.value
    owner, root = _meaning(node, text), node.id if isinstance(node, ast.Name) else None

    def part(scope: Scope) -> object:
        value = scope.value(root) if root else owner(scope)
        try:
            for name in path:
                if not isinstance(value, Record):
                    return None
                value = value.part(name)
        except _NONSENSE:
            return None
        return value

    return part


def _sequence(node: ast.List | ast.Tuple, text: str) -> Meaning:
    kind = list if isinstance(node, ast.List) else tuple
    if all(isinstance(item, ast.Constant) for item in node.elts):
        constants = ast.literal_eval(node)
        return lambda _scope: kind(constants)
    members = [_meaning(item, text) for item in node.elts]

    def sequence(scope: Scope) -> object:
        items = [member(scope) for member in members]
        if not _CONTAINERS.isdisjoint(map(type, items)):
            items = [str(item)[:200] for item in items]  # Nesting could double without end.
        return kind(items)

    return _or_unknown(sequence)


def _optional(node: ast.expr | None, text: str) -> Meaning:
    return _meaning(node, text) if node else lambda _scope: None


def _dict(node: ast.Dict, text: str) -> Meaning:
    keys = [_optional(key, text) for key in node.keys]
    values = [_meaning(value, text) for value in node.values]

    def mapping(scope: Scope) -> object:
        pairs = ((key(scope), value(scope)) for key, value in zip(keys, values, strict=True))
        return {key: value for key, value in pairs if not isinstance(value, dict)}

    return _or_unknown(mapping)


def _unary(node: ast.UnaryOp, text: str) -> Meaning:
    operand = _meaning(node.operand, text)
    if isinstance(node.op, ast.Not):
        return lambda scope: None if (value := operand(scope)) is None else not value
    return lambda scope: None if (number := as_number(operand(scope))) is None else -number


def _arithmetic(node: ast.BinOp, text: str) -> Meaning:
    left, right = _meaning(node.left, text), _meaning(node.right, text)
    return _or_unknown(lambda scope: operators.calculate(node.op, left(scope), right(scope)))


def _comparison(node: ast.Compare, text: str) -> Meaning:
    first = _meaning(node.left, text)
    sides = [_meaning(side, text) for side in node.comparators]
    steps = list(zip(map(operators.comparison, node.ops), sides, strict=True))

    def chain(scope: Scope) -> bool | None:
        left, is_decided = first(scope), True
        for compare, side in steps:
            right = side(scope)
            try:
                answer = None if left is None or right is None else compare(left, right)
            except _NONSENSE:
                return None
            if answer is False:
                return False
            left, is_decided = right, is_decided and answer is not None
        return is_decided or None

    if (texts := operators.texts_sought(node)) is None:
        return chain
    compare, right = steps[0][0], ast.literal_eval(node.comparators[0])

    def is_among(scope: Scope) -> bool | None:
        left = first(scope)
        if type(left) is str:
            return left in texts
        return None if left is None else compare(left, right)

    return is_among


def _choice(node: ast.IfExp, text: str) -> Meaning:
    test, body, orelse = (_meaning(part, text) for part in (node.test, node.body, node.orelse))

    def choice(scope: Scope) -> object:
        answer = test(scope)
        return None if answer is None else body(scope) if answer else orelse(scope)

    return choice


def _slice(node: ast.Slice, text: str) -> Meaning:
    ends = [_optional(end, text) for end in (node.lower, node.upper, node.step)]
    return lambda scope: slice(*(end(scope) for end in ends))


def _subscript(node: ast.Subscript, text: str) -> Meaning:
    whole, index = _meaning(node.value, text), _meaning(node.slice, text)
    return _or_unknown(lambda scope: whole(scope)[index(scope)])


def _each(node: ast.GeneratorExp | ast.ListComp, text: str) -> Meaning:
    """An item is taken only if its `if` is known to be true."""
    loop = node.generators[0]
    name = cast(ast.Name, loop.target).id
    source, result = _meaning(loop.iter, text), _meaning(node.elt, text)
    tests = [_is_true(test, text) for test in loop.ifs]

    def results(scope: Scope) -> list[object] | None:
        items = source(scope)
        if not isinstance(items, tuple | list):
            return None
        turn, found = Turn(scope, name), []
        for turn.item in items:
            for test in tests:
                if not test(turn):
                    break
            else:
                found.append(result(turn))
        return found

    return results


def _is_true(node: ast.expr, text: str) -> Meaning:
    """Where unknown counts as false, `and` need not look past it for a false operand."""
    reading = _once(_plain_logic) if isinstance(node, ast.BoolOp) else _meaning
    return reading(node, text)


def _once(reading: _Reading) -> _Reading:
    """The same reading, but a clause is compiled once, and computed once for each log."""

    def shared(node: ast.expr, text: str) -> Meaning:
        key = text[node.col_offset : node.end_col_offset], reading
        if node.end_lineno != 1 or not text.isascii() or len(key[0]) < _WORTH_SHARING:
            return reading(node, text)
        if key not in _CLAUSES:
            _CLAUSES[key] = remembered(reading(node, text), frozenset(_WORD.findall(key[0])))
        return _CLAUSES[key]

    return shared


def _plain_logic(node: ast.BoolOp, text: str) -> Meaning:
    decisive = isinstance(node.op, ast.Or)
    operands = [_is_true(operand, text) for operand in node.values]

    def is_true(scope: Scope) -> bool:
        for operand in operands:
            if bool(operand(scope)) is decisive:
                return decisive
        return not decisive

    return is_true


def _logic(node: ast.BoolOp, text: str) -> Meaning:
    decisive = isinstance(node.op, ast.Or)
    operands = [_meaning(operand, text) for operand in node.values]

    def logic(scope: Scope) -> object:
        undecided = False
        result = None
        for operand in operands:
            result = operand(scope)
            if result is None:
                undecided = True
            elif bool(result) is decisive:
                return result
        # `name or ''` asks for a default, not for a truth value.
        is_default = decisive and not isinstance(result, bool)
        return None if undecided and not is_default else result

    return logic


def _call(node: ast.Call, text: str) -> Meaning:
    name = cast(ast.Name, node.func).id
    if name == "sure" and len(node.args) == 1:
        is_true = _is_true(node.args[0], text)
        return lambda scope: bool(is_true(scope))
    operands = [_meaning(argument, text) for argument in node.args]
    takes_unknown = name in _TOTAL_FUNCTIONS
    function = _TOTAL_FUNCTIONS[name] if takes_unknown else FUNCTIONS.get(name)

    def call(scope: Scope) -> object:
        arguments = []
        for operand in operands:
            if (argument := operand(scope)) is None and not takes_unknown:
                return None
            arguments.append(argument)
        try:
            return function(*arguments) if function else scope.call(name, arguments)
        except _NONSENSE:
            return None

    return call


_MEANINGS: dict[type[ast.expr], _Reading] = {
    ast.Constant: _constant,
    ast.Name: _name,
    ast.Attribute: _attribute,
    ast.GeneratorExp: _once(_each),
    ast.ListComp: _once(_each),
    ast.List: _sequence,
    ast.Tuple: _sequence,
    ast.Dict: _dict,
    ast.BoolOp: _once(_logic),
    ast.UnaryOp: _unary,
    ast.BinOp: _arithmetic,
    ast.Compare: _comparison,
    ast.IfExp: _choice,
    ast.Slice: _slice,
    ast.Subscript: _subscript,
    ast.Call: _call,
}
