"""What an expression needs of its surroundings."""

from collections.abc import Callable
from typing import Any, Protocol

Memo = dict[object, object]


class Scope(Protocol):
    def value(self, name: str) -> object: ...

    def memo_for(self, words: frozenset[str]) -> Memo | None:
        """Where to keep what follows from these names, if they mean the same all over the log."""

    def call(self, name: str, arguments: list[object]) -> object: ...


Meaning = Callable[[Scope], Any]


class Turn:
    """The scope inside a `for`."""

    def __init__(self, outer: Scope, name: str) -> None:
        self.item: object = None
        self._outer, self._name = outer, name

    def value(self, name: str) -> object:
        return self.item if name == self._name else self._outer.value(name)

    def memo_for(self, words: frozenset[str]) -> Memo | None:
        return None if self._name in words else self._outer.memo_for(words)

    def call(self, name: str, arguments: list[object]) -> object:
        return self._outer.call(name, arguments)


def remembered(meaning: Meaning, words: frozenset[str]) -> Meaning:
    """The same, but computed once for each log. `words` has the names that it depends on."""

    def recall(scope: Scope) -> object:
        memo = scope.memo_for(words)
        if memo is None:
            return meaning(scope)
        if meaning not in memo:
            memo[meaning] = meaning(scope)
        return memo[meaning]

    return recall
