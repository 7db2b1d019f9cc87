"""What is known of one value in the user's program. docs/program.md lists the parts."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from tfdiag._kb.language.values import Parts, Record
from tfdiag._observe.program.listings import Span

# Python's None, since the KB's None means "unknown".
NONE = "none"
_MAX_HISTORY = 80
_MAX_ANCESTORS = 1500
_LINE_JOINS = re.compile(r"(?<=[(\[])\n|,?\n(?=[)\]])|\\?\n(?=\.)|\\(?=\n)")

Shape = tuple[int | None, ...]
Runner = Callable[[Sequence["Thing"], Mapping[str, "Thing"]], "Thing"]


@dataclass(slots=True, eq=False, repr=False)
class Thing(Record):
    """A constant, an array, a layer, a model, a call: anything that the code names or makes.

    All mentions of one value share its mappings, as they share the object when the code runs.
    """

    # Where this mention stands.
    span: Span | None = None
    facts: dict[str, object] = field(default_factory=dict)
    # The expression that made it.
    origin: Span | None = None
    # The arguments of the call that made it, by parameter.
    written: dict[str, "Thing"] = field(default_factory=dict)
    # Its attributes, keys or columns.
    members: dict[str, "Thing"] = field(default_factory=dict)
    items: list["Thing"] | None = None
    # For a function or class of the user's: follows its code.
    run: Runner | None = None

    def at(self, span: Span | None) -> "Thing":
        return Thing(
            span, self.facts, self.origin, self.written, self.members, self.items, self.run
        )

    @property
    def role(self) -> object:
        return self.facts.get("role")

    @property
    def value(self) -> object:
        """A constant's value; for a list of them, a tuple with None for what is not known."""
        if self.items is None or self.role not in ("list", "tuple"):
            return self.facts.get("value")
        values = (item.facts.get("value") if item.items is None else None for item in self.items)
        return tuple(None if value == NONE else value for value in values)

    @property
    def shape(self) -> Shape | None:
        shape = self.facts.get("shape")
        is_shape = isinstance(shape, tuple | list) and all(
            size is None or isinstance(size, int) for size in shape
        )
        return tuple(shape) if is_shape and isinstance(shape, tuple | list) else None

    def related(self, name: str) -> "Thing | None":
        other = self.facts.get(name)
        return other if isinstance(other, Thing) else None

    def history(self) -> Iterator["Thing"]:
        """Itself, what it was made from, and so on back, each where it was made."""
        thing: Thing | None = self
        for _ in range(_MAX_HISTORY):
            if thing is None:
                return
            yield thing.at(thing.origin)
            thing = thing.related("parent")

    def ancestry(self, until: "Thing | None" = None) -> Iterator["Thing"]:
        """Itself and all that went into it, by any operand or item."""
        seen, waiting = {until}, [self]
        while waiting and len(seen) < _MAX_ANCESTORS:
            thing = waiting.pop()
            if thing not in seen:
                seen.add(thing)
                yield thing
                waiting += filter(None, (thing.related("parent"), thing.related("operand")))
                waiting += thing.members.values() if thing.role == "dict" else thing.items or ()

    def part(self, name: str) -> object:
        derive = _DERIVED.get(name)
        return derive(self) if derive else self.facts.get(name)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Thing) and self.facts is other.facts

    def __hash__(self) -> int:
        return id(self.facts)

    @property
    def text(self) -> str | None:
        """Its code, on one line."""
        if self.span is None:
            return None if number(self) is None else str(number(self))
        rows = [row.strip() for row in self.span.text.split("\n")]
        if any("#" in row for row in rows[:-1]):
            return None
        return _LINE_JOINS.sub("", "\n".join(rows)).replace("\n", " ")

    def __repr__(self) -> str:
        return self.text or str(self.facts.get("name") or self.facts.get("kind") or "it")


def _defined(thing: Thing) -> Thing:
    """The right side of the assignment that named it, or else this mention."""
    span = thing.facts.get("defined")
    return thing.at(span) if isinstance(span, Span) else thing


def _target(thing: Thing) -> Thing | None:
    span = thing.facts.get("target")
    return thing.at(span) if isinstance(span, Span) else None


_DERIVED: Mapping[str, Callable[[Thing], object]] = {
    "value": lambda thing: thing.value,
    "shape": lambda thing: thing.shape,
    "rank": lambda thing: None if thing.shape is None else len(thing.shape),
    "rows": lambda thing: thing.shape[0] if thing.shape else None,
    "width": lambda thing: thing.shape[-1] if thing.shape and len(thing.shape) > 1 else None,
    "items": lambda thing: None if thing.items is None else tuple(thing.items),
    "keys": lambda thing: list(thing.members) if thing.role == "dict" else None,
    "by_key": lambda thing: dict(thing.members) if thing.role == "dict" else None,
    "values": lambda thing: tuple(thing.members.values()) if thing.role == "dict" else None,
    "written": lambda thing: Parts(thing.written),
    "arguments": lambda thing: tuple(thing.written.values()),
    "text": lambda thing: thing.text,
    "line": lambda thing: thing.span.line if thing.span else None,
    "origin": lambda thing: thing.at(thing.origin) if thing.origin else None,
    "defined": _defined,
    "target": _target,
    "history": lambda thing: tuple(thing.history()),
    "ancestry": lambda thing: tuple(each.at(each.origin) for each in thing.ancestry()),
    "source": lambda thing: list(thing.history())[-1],
    "steps": lambda thing: [kind for step in thing.history() if (kind := step.facts.get("kind"))],
}


def made(span: Span | None, **facts: object) -> Thing:
    return Thing(span, facts, span)


def constant(span: Span | None, value: object) -> Thing:
    if isinstance(value, int | float) and not isinstance(value, bool):
        # Doubling a number over and over would otherwise take all memory.
        is_sane = abs(value) < 1e30
        return made(span, value=value, shape=(), low=value, high=value) if is_sane else made(span)
    if isinstance(value, str):
        return made(span, value=value[:500], shape=(), dtype="string")
    return made(span, value=NONE if value is None else value if isinstance(value, bool) else None)


def number(thing: Thing | None, name: str = "value") -> float | None:
    value = thing.facts.get(name) if thing else None
    return value if isinstance(value, int | float) and not isinstance(value, bool) else None


def whole_number(thing: Thing | None, name: str = "value") -> int | None:
    value = number(thing, name)
    return value if isinstance(value, int) else None
