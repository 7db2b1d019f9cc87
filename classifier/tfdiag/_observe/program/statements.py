"""Parse what parses of a listing, one statement at a time. Nothing is ever run."""

import ast
import re
import textwrap
import warnings
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tfdiag._observe.program.listings import Listing, Node, Span, brackets_left_open

# Past these, the rest of the code is not read.
MAX_LINES = 5000
_MAX_PARSED = 600_000
_MAX_STATEMENT = 20_000
_MAX_STATEMENT_LINES = 200

FILE_NAME = "tfdiag-listing"
# The parser would print what it thinks of the user's escapes, such as '\d'.
warnings.filterwarnings("ignore", module=FILE_NAME)

_START = re.compile(r"[A-Za-z_(\[\"']")
_CLAUSE = re.compile(r"(?:else|try|finally) ?:|elif\b|except\b")
_STRING_OR_COMMENT = re.compile(r"\"(?:[^\"\\]|\\.)*\"|'(?:[^'\\]|\\.)*'|#.*")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


class Statement(NamedTuple):
    node: ast.stmt
    listing: Listing
    row: int
    indent: int
    # Such as `else` or `except`, which cannot be parsed without what they follow.
    clause: str
    # Its closing brackets are missing, and so may be some of its arguments.
    is_cut: bool
    body: list["Statement"]

    def span(self, node: Node) -> Span:
        return self.listing.span(node, self.row, self.indent)


def statements_in(listing: Listing) -> list[Statement]:
    """The top-level statements, with the others nested under them by indentation."""
    top: list[Statement] = []
    headers: list[Statement] = []
    for statement in _flat(listing):
        while headers and statement.indent <= headers[-1].indent:
            headers.pop()
        (headers[-1].body if headers else top).append(statement)
        if statement.clause or hasattr(statement.node, "body"):
            headers.append(statement)
    return top


def is_python(lines: Sequence[str]) -> bool:
    """Whether they are whole statements. The last may lack its body."""
    text = textwrap.dedent("\n".join(lines))
    return any(_parsed(text, is_header) for is_header in (False, True))


def _flat(listing: Listing) -> Iterator[Statement]:
    lines = listing.lines[:MAX_LINES]
    bare = [_STRING_OR_COMMENT.sub("", line[:_MAX_STATEMENT]).rstrip() for line in lines]
    depths = [brackets_left_open(text) for text in bare]
    row, allowance = 0, _MAX_PARSED
    while row < len(lines) and allowance > 0:
        text = lines[row].lstrip()
        indent, stop = len(lines[row]) - len(text), row + 1
        if _START.match(text):
            stop = _end_of(row, lines, bare, depths)
            whole = "\n".join([text, *lines[row + 1 : stop]])
            allowance -= len(whole) + _MAX_STATEMENT_LINES // 4
            found = _parsed(whole, bare[stop - 1].endswith(":"))
            is_cut = found is None and depths[row] > 0
            if is_cut:
                found = _parsed(_closed(text), is_header=False)
            if is_cut or found is None:
                stop = row + 1
            clause, nodes = found or ("", [])
            for node in nodes:
                inline = [
                    Statement(n, listing, row, indent, "", False, [])
                    for n in getattr(node, "body", ())
                ]
                yield Statement(node, listing, row, indent, clause, is_cut, inline)
        row = stop


def _end_of(row: int, lines: tuple[str, ...], bare: list[str], depths: list[int]) -> int:
    depth, in_string = 0, False
    for n in range(row, min(row + _MAX_STATEMENT_LINES, len(lines))):
        toggles = (lines[n].count('"""') + lines[n].count("'''")) % 2 == 1
        depth += 0 if in_string and not toggles else depths[n]
        in_string ^= toggles
        if depth <= 0 and not in_string and not bare[n].endswith("\\"):
            return n + 1
    return row + 1


def _parsed(text: str, is_header: bool) -> tuple[str, list[ast.stmt]] | None:
    found = _CLAUSE.match(text)
    clause = found[0].rstrip(" :") if found else ""
    if clause == "elif":
        text = "if  " + text.removeprefix("elif")
    elif clause:
        return clause, [ast.Pass()]
    if len(text) > _MAX_STATEMENT:
        return None
    try:
        return clause, ast.parse(text + "\n pass" * is_header, FILE_NAME).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _closed(line: str) -> str:
    """The first line of a longer statement, with the brackets that it leaves open closed."""
    waiting = []
    for character in _STRING_OR_COMMENT.sub("", line[:_MAX_STATEMENT]):
        if character in _CLOSERS:
            waiting.append(_CLOSERS[character])
        elif waiting and character == waiting[-1]:
            waiting.pop()
    return line.partition("  #")[0] + "".join(reversed(waiting))
