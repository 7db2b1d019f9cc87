"""The values that a KB's expressions can name."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from tfdiag._kb import tables
from tfdiag._kb.language.expressions import evaluate
from tfdiag._kb.language.scopes import Memo
from tfdiag._kb.language.values import from_capture


class Scope(NamedTuple):
    table: Callable[[str], Any]
    facts: Mapping[str, object]
    # Read these through `value`.
    names: Mapping[str, object]
    # The values of clauses that rest on these facts alone, if the facts are final.
    memo: Memo | None = None

    def fact(self, name: str) -> object:
        return self.facts.get(name)

    def value(self, name: str) -> object:
        if name not in self.names:
            return self.facts.get(name)
        value = self.names[name]
        return value.result() if isinstance(value, _Let) else value

    def memo_for(self, words: frozenset[str]) -> Memo | None:
        return self.memo if self.names.keys().isdisjoint(words) else None

    def call(self, name: str, arguments: list[object]) -> object:
        return tables.FUNCTIONS[name](self, *arguments)

    def with_facts(self, facts: Mapping[str, object]) -> "Scope":
        return Scope(self.table, {**self.facts, **facts}, self.names, memo={})

    def with_names(self, names: Mapping[str, object]) -> "Scope":
        return Scope(self.table, self.facts, {**self.names, **names}, self.memo)

    def with_captures(self, captures: Mapping[str, str]) -> "Scope":
        if not captures:
            return self
        return self.with_names({name: from_capture(text) for name, text in captures.items()})

    def with_let(self, definitions: Iterable[tuple[str, str]]) -> "Scope":
        """One that redefines a name sees the name's former value, as do those before it."""
        names = dict(self.names)
        scope = Scope(self.table, self.facts, names, self.memo)
        for name, expression in definitions:
            if name in names or name in self.facts:
                names = {**names, name: _Let(expression, scope)}
                scope = Scope(self.table, self.facts, names, self.memo)
            else:
                names[name] = _Let(expression, scope)
        return scope


class _Let:
    """Computed on first use: most rules are turned down before they need most of their values."""

    __slots__ = ("_expression", "_result", "_scope")

    def __init__(self, expression: str, scope: Scope) -> None:
        self._expression = expression
        self._scope: Scope | None = scope
        self._result: object = None

    def result(self) -> object:
        if self._scope is not None:
            # Meanwhile it is unknown, so that one which names itself comes to an end.
            scope, self._scope = self._scope, None
            self._result = evaluate(self._expression, scope)
        return self._result
