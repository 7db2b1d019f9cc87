"""What the scan of a project knows of a value, and how it notes a use of a library."""

import ast
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal, NamedTuple

from tfdiag._observe.program.listings import Listing, Span

TENSOR = "KerasTensor"
FLOAT = "float"
LIST = "list"
DICT = "dict"
UNKNOWN_TEXT = "*"
_MAX_TEXT = 120
_MAX_ITEMS = 12


@dataclass(frozen=True, slots=True, eq=False)
class Unit:
    """A file, or one cell of a notebook."""

    file: str
    listing: Listing
    # What each imported name stands for. A notebook's cells share it.
    imports: dict[str, str]

    def span(self, node: ast.expr | ast.stmt) -> Span:
        return self.listing.span(node)


@dataclass(slots=True, eq=False)
class Value:
    # A name in a library, with imports resolved: `keras.layers.Dense`, or `keras.Model.fit`.
    path: str = ""
    # How many parts of `path` an import statement has already asked for. None for an object's.
    imported: int | None = None
    # The class that it is an instance of, as a path; or TENSOR, FLOAT, LIST or DICT.
    kind: str = ""
    # A literal's value. In text that is built, UNKNOWN_TEXT stands for each unknown piece.
    constant: object = ...
    origin: tuple[Unit, ast.expr] | None = None
    # Those of a tuple or a list, or a dict's values.
    items: Sequence["Value"] | None = None
    # The attributes of a module, class or object of the project's own.
    members: dict[str, "Value"] | None = None
    # For a function or class of the project's own: follows it and gives its result. It takes the
    # arguments, the keywords, and whether the call is guarded.
    run: Callable[[Sequence["Value"], Mapping[str, "Value"], bool], "Value"] | None = None
    # For a generator: what it yields.
    yields: "Value | None" = None
    is_used: bool = False

    def __str__(self) -> str:
        """As docs/check.md writes an argument."""
        if isinstance(self.constant, str):
            text = self.constant[-_MAX_TEXT:].replace("'", " ")
            if not text.isprintable():
                text = "".join(c if c.isprintable() else " " for c in text)
            return f"'{text}'"
        if self.constant is not ...:
            return repr(self.constant)
        if self.items is not None:
            shown = (item._bracketed("?") if item.items else str(item) for item in self.items)
            return self._bracketed(", ".join(islice(shown, _MAX_ITEMS)))
        return f"<{self.kind}>" if self.kind else self.path or "?"

    def _bracketed(self, text: str) -> str:
        return {LIST: f"[{text}]", DICT: f"{{{text}}}"}.get(self.kind, f"({text})")

    @property
    def holds_tensor(self) -> bool:
        return self.kind == TENSOR or bool(self.items and TENSOR in [i.kind for i in self.items])


UNKNOWN = Value()


def either(one: Value, other: Value) -> Value:
    """What is known of a name that has one of two values."""
    if one is other or (one.path and one.path == other.path):
        return one
    # Neither import can be told to be unused any more.
    one.is_used = other.is_used = True
    # `self.model = None` in a constructor only waits for the real thing.
    if one.constant is None or other.constant is None:
        real = other if one.constant is None else one
        return real if real.kind or real.path else UNKNOWN
    return Value(kind=one.kind) if one.kind and one.kind == other.kind else UNKNOWN


class Use(NamedTuple):
    """One place where the project asks something of a library."""

    how: Literal["import", "name", "member", "call", "batch", "key", "setting", "pin"]
    path: str
    unit: Unit
    # A requirements file has no syntax tree.
    node: ast.expr | ast.stmt | Span
    subject: Value = UNKNOWN
    arguments: Sequence[Value] = ()
    keywords: Mapping[str, Value] = {}

    @property
    def span(self) -> Span:
        return self.node if isinstance(self.node, Span) else self.unit.span(self.node)

    def __str__(self) -> str:
        """The line that the KB reads. docs/check.md lists the forms."""
        text = self.path
        if self.how == "call":
            named = [f"{name}={value}" for name, value in self.keywords.items()]
            text += f"({', '.join([*map(str, self.arguments), *named])})"
        return f"code {self.how}: {text}"
