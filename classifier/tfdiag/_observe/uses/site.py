"""Give an entry the `here` and the `program` that it would have if a use had just failed."""

import ast
import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from typing import Any

from tfdiag._ingest.parse import parse
from tfdiag._kb.language.values import Record
from tfdiag._observe.program.library import Call, Library
from tfdiag._observe.program.reading import read_program
from tfdiag._observe.program.things import Thing, constant, made
from tfdiag._observe.uses.values import LIST, UNKNOWN_TEXT, Unit, Use, Value

# Following a model's layers takes ten times as long as the scan, so there is a limit to it.
_LINES_READ_CLOSELY = 3000


class Sites:
    def __init__(
        self, units: Sequence[Unit], uses: Sequence[Use], table: Callable[[str], Any]
    ) -> None:
        self.units, self._table = units, table
        self._allowance = _LINES_READ_CLOSELY
        self._unread: list[str] = []
        self.read = cache(self._read)
        self._calls: dict[object, Use] = {
            use.node.func: use for use in uses if isinstance(use.node, ast.Call)
        }
        self._unused = defaultdict(list)
        for use in uses:
            if use.how == "import" and not use.subject.is_used:
                self._unused[use.node].append(use.path)

    def names_at(self, use: Use) -> dict[str, object]:
        here = made(use.span)
        if use.how == "import":
            here.facts.update(path=use.path, unused=self._unused[use.node])
        if use.how == "pin":
            start = len(re.split(r"\s*[<>=!~]", use.span.text)[0])
            row, column = use.span.start
            here.facts["limits"] = made(use.span._replace(start=(row, column + start)))
        if use.how == "batch":
            here.facts.update(_brackets(use))
        call = use if use.how == "call" else self._calls.get(use.node)
        return {"here": here, "program": _Program(self, use.unit, here, call)}

    def warnings(self) -> list[str]:
        if not self._unread:
            return []
        first, *others = self._unread
        files = f"{first} and {len(others):,} more files" if others else first
        return [f"The models in {files} were not read for mistakes of design. Check fewer at once."]

    def _read(self, file: str) -> Mapping[str, object]:
        listings = [unit.listing for unit in self.units if unit.file == file]
        length = sum(len(listing.lines) for listing in listings)
        if length > self._allowance:
            self._unread.append(file)
            return {}
        self._allowance -= length
        return read_program(listings, (), parse(()), None, self._table)

    @cached_property
    def library(self) -> Library:
        return Library(self._table)


class _Program(Record):
    """The scan knows the place itself. Only a question about more has the whole file read."""

    def __init__(self, sites: Sites, unit: Unit, here: Thing, call: Use | None) -> None:
        self._sites, self._unit, self._here, self._call = sites, unit, here, call

    def part(self, name: str) -> object:
        if name == "running":
            return self._running
        if name == "listings":
            return [unit.listing for unit in self._sites.units]
        own = {"imports": self._unit.imports, "line": self._line}
        return own[name] if name in own else self._sites.read(self._unit.file).get(name)

    @property
    def _line(self) -> Thing:
        row = self._here.span.start[0] if self._here.span else 0
        return made(next(self._unit.listing.rows(row, row + 1)))

    @cached_property
    def _running(self) -> tuple[Thing, ...]:
        use, unit = self._call, self._unit
        if use is None or not isinstance(node := use.node, ast.Call):
            return ()
        arguments = [_thing(*pair, unit) for pair in zip(use.arguments, node.args, strict=True)]
        named = {k.arg: _thing(use.keywords[k.arg], k.value, unit) for k in node.keywords if k.arg}
        is_open = "**" in use.keywords or any(isinstance(a, ast.Starred) for a in node.args)
        receiver, path = None, use.path
        if use.subject.imported is None and isinstance(node.func, ast.Attribute):
            receiver, path = made(unit.span(node.func.value)), node.func.attr
        call = Call(path, use.span, receiver, arguments, named, is_open)
        result = self._sites.library.result(call)
        result.facts["by_position"] = None if is_open else tuple(arguments)
        return (result,)


def _brackets(batch: Use) -> dict[str, list[Thing]]:
    """Those of the lists that give a batch its structure, if all of them can become tuples."""
    lists = [part for part in (batch.subject, *(batch.subject.items or ())) if part.kind == LIST]
    spans = [
        part.origin[0].span(part.origin[1])
        for part in lists
        if part.origin and (part.items or ())[1:]
    ]
    if len(spans) < len(lists):
        return {}
    return {
        "opening": [made(s._replace(end=(s.start[0], s.start[1] + 1))) for s in spans],
        "closing": [made(s._replace(start=(s.end[0], s.end[1] - 1))) for s in spans],
    }


def _thing(value: Value, node: ast.expr, unit: Unit) -> Thing:
    is_known = value.constant is not ... and UNKNOWN_TEXT not in str(value.constant)
    origin = value.origin[0].span(value.origin[1]) if value.origin else unit.span(node)
    return (constant(origin, value.constant) if is_known else made(origin)).at(unit.span(node))
