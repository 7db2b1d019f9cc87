"""Parse an expression with Python's grammar, and refuse all but the few constructs allowed."""

import ast
from functools import lru_cache

from tfdiag._kb.language import operators

CONSTANTS = {"true": True, "false": False, "unknown": None}
_MAX_LENGTH = 3000
_MAX_NODES = 600
_ALLOWED = (
    *(ast.Constant, ast.Name, ast.Load, ast.List, ast.Tuple, ast.Dict, ast.Subscript, ast.Slice),
    *(ast.BoolOp, ast.And, ast.Or, ast.UnaryOp, ast.Not, ast.USub, ast.IfExp, ast.Call),
    *(ast.BinOp, *operators.ARITHMETIC, ast.Compare, ast.In, ast.NotIn, *operators.COMPARISONS),
    *(ast.Attribute, ast.GeneratorExp, ast.ListComp, ast.comprehension, ast.Store),
)


class LanguageError(ValueError):
    """An expression or template that is not valid."""


def as_parsed(source: str) -> str:
    """The text that a tree's positions refer to. The brackets allow line breaks."""
    return f"({source.strip()}\n)"


@lru_cache(maxsize=8192)
def tree_of(source: str) -> ast.expr:
    """For an expression that `parse` accepted when its KB was compiled."""
    return ast.parse(as_parsed(source), mode="eval").body


@lru_cache(maxsize=8192)
def parse(source: str) -> ast.expr:
    if len(source) > _MAX_LENGTH:
        raise LanguageError(f"an expression may have {_MAX_LENGTH} characters at most")
    try:
        tree = tree_of(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise LanguageError(f"{source!r} is not an expression") from None
    nodes = list(ast.walk(tree))
    if len(nodes) > _MAX_NODES:
        raise LanguageError("this expression is too long; split it with `let`")
    for node in nodes:
        if not isinstance(node, _ALLOWED):
            raise LanguageError(f"{source!r}: {type(node).__name__} is not allowed here")
        if isinstance(node, ast.Call) and not isinstance(node.func, ast.Name):
            raise LanguageError(f"{source!r}: only named functions can be called")
        if isinstance(node, ast.GeneratorExp | ast.ListComp) and not _is_one_loop(node):
            raise LanguageError(
                "a `for` takes one name, and repeats no other `for`; "
                "put the inner one, or the named condition that holds it, in `let`"
            )
    return tree


def _is_one_loop(node: ast.GeneratorExp | ast.ListComp) -> bool:
    """Loops inside loops would let a stranger's KB compute for ever."""
    loop, *others = node.generators
    repeated = (inner for part in (node.elt, *loop.ifs) for inner in ast.walk(part))
    is_nested = others or any(isinstance(inner, ast.comprehension) for inner in repeated)
    return not is_nested and isinstance(loop.target, ast.Name)


@lru_cache(maxsize=8192)
def _names(source: str, *, called: bool) -> frozenset[str]:
    nodes = list(ast.walk(parse(source)))
    callees = {id(node.func) for node in nodes if isinstance(node, ast.Call)}
    names = [n for n in nodes if isinstance(n, ast.Name) and (id(n) in callees) == called]
    return frozenset(n.id for n in names) - {n.id for n in names if isinstance(n.ctx, ast.Store)}


def names_in(source: str) -> frozenset[str]:
    return _names(source, called=False).difference(CONSTANTS)


def functions_in(source: str) -> frozenset[str]:
    return _names(source, called=True)
