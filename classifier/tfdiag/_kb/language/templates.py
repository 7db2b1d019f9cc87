"""Fill `{expression}` placeholders. How a value may enter depends on what the text is for."""

import ast
import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from tfdiag._kb.language.expressions import evaluate
from tfdiag._kb.language.grammar import LanguageError, parse
from tfdiag._kb.language.scopes import Scope
from tfdiag._kb.language.values import Record, as_text

_PIECE = re.compile(r"\{\{|\}\}|\{((?:[^{}]|\{[^{}]*\})*)\}|[{}]")
_MAX_VALUE = 300
# A private-use character marks an unknown value until its sentence is dropped.
_HOLE = "\ue000"
_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!e\.g\.)(?<!i\.e\.)\s+")

_SHELL_WORD = re.compile(r"[\w+=:,./][\w@+=:,./-]*")
# Inert between double quotes in bash, PowerShell and cmd alike.
_SHELL_QUOTABLE = re.compile(r"(?![- ])(?:[\w@+=:,./<>\[\]*()~ -]|!(?==)|\\(?=[\w.]))+")
_SHELL_QUOTED = re.compile("\"[^\"]*\"?|'[^']*'?")
_BEFORE_PROGRAM = re.compile(
    r"(?:^|[\n|;&(`]) *"
    r"(?:(?:sudo|env|exec|time|nohup|xargs|source|\.|(?:ba)?sh|python[\d.]* -m|\w+=\S*|-\S+) +)*"
    r"[^\s=]*\Z"
)
_CODE_VALUE = re.compile(r"[\w./:@+-]+|[(\[]?(?:-?\d|None|[, ])*[)\]]?")


class Placeholder(NamedTuple):
    expression: str


@lru_cache(maxsize=8192)
def split(template: str) -> tuple[str | Placeholder, ...]:
    pieces: list[str | Placeholder] = []
    position = 0
    for found in _PIECE.finditer(template):
        pieces.append(template[position : found.start()])
        position = found.end()
        if found[1] is not None:
            parse(found[1])
            pieces.append(Placeholder(found[1]))
        elif len(found[0]) == 2:
            pieces.append(found[0][0])
        else:
            raise LanguageError(f"a lone {found[0]!r}; double it to mean the character")
    return (*pieces, template[position:])


def expressions_in(template: str) -> list[str]:
    return [piece.expression for piece in split(template) if isinstance(piece, Placeholder)]


def _fill(template: str, scope: Scope, admit: Callable[[str, str], str | None] | None) -> str:
    """`admit` sees a value and the text before it, and returns the value's safe form."""
    filled = ""
    for piece in split(template):
        if isinstance(piece, str):
            filled += piece
            continue
        value = evaluate(piece.expression, scope)
        text = None if value is None else as_text(value).replace(_HOLE, "")
        if text is not None and text not in _quoted_text(piece.expression):
            is_own_code = admit is _code_value and _is_their_code(value)
            if admit and not (is_own_code and len(text) <= _MAX_VALUE):
                text = admit(text, filled) if len(text) <= _MAX_VALUE else None
            elif len(text) > _MAX_VALUE:
                text = text[:_MAX_VALUE] + "…"
        filled += _HOLE if text is None else text
    return filled


@lru_cache(maxsize=8192)
def _quoted_text(expression: str) -> frozenset[object]:
    """Text written in the KB itself, such as a default, is the author's and needs no guard."""
    nodes = ast.walk(parse(expression))
    return frozenset(node.value for node in nodes if isinstance(node, ast.Constant))


def _whole(filled: str) -> str | None:
    return None if _HOLE in filled else filled.strip()


def fill_title(template: str, scope: Scope) -> str:
    return " ".join(_fill(template, scope, None).replace(_HOLE, "…").split())


def fill_exact(template: str, scope: Scope) -> str | None:
    return _whole(_fill(template, scope, None))


def fill_prose(template: str, scope: Scope) -> str:
    sentences = _SENTENCE_END.split(" ".join(_fill(template, scope, None).split()))
    return " ".join(sentence for sentence in sentences if _HOLE not in sentence)


def fill_command(template: str, scope: Scope) -> str | None:
    return _whole(_fill(template, scope, _shell_value))


def fill_code(template: str, scope: Scope) -> str | None:
    return _whole(_fill(template, scope, _code_value))


def _is_their_code(value: object) -> bool:
    """A record prints as the user's own code, which may go back into code as it is."""
    if isinstance(value, tuple | list):
        return all(isinstance(item, int) or _is_their_code(item) for item in value)
    return isinstance(value, Record) and value.part("text") is not None


def _code_value(value: str, _before: str) -> str | None:
    return value if _CODE_VALUE.fullmatch(value) else None


def _shell_value(value: str, before: str) -> str | None:
    # Whoever wrote a paste must not choose what its reader runs. A version may end a name.
    if _names_program(before) and not re.fullmatch(r"\d[\d.]*", value):
        return None
    if _SHELL_WORD.fullmatch(value):
        return value
    if not _SHELL_QUOTABLE.fullmatch(value):
        return None
    line = before.rpartition("\n")[2]
    double, single = line.count('"') % 2, line.count("'") % 2
    return value if double or single else f'"{value}"'


def _names_program(before: str) -> bool:
    """Whether the word that follows is one that a shell would run."""
    return bool(_BEFORE_PROGRAM.search(_SHELL_QUOTED.sub("text", before.replace("\\\n", " "))))
