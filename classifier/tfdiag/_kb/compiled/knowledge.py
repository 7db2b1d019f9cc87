"""A catalog indexed for matching. Entries become objects only when a log calls for them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import Any

from tfdiag._kb.format.catalog import NO_LINE, Catalog, Data
from tfdiag._kb.format.schema import Entry, FactSource, FactSpec, FixSpec, Rule, Signs
from tfdiag._kb.format.specs import build_record

_WORDING = ("summary", "command", "install", "code")
# Two ways to give one thing, so either replaces both.
_COMMAND = frozenset({"command", "install"})


class Knowledge:
    """Shared between threads. Its only writes fill a memo, with values that never differ."""

    def __init__(self, catalog: Catalog, table: Callable[[str], Any]) -> None:
        self.catalog = catalog
        self.table = table
        self.signs: Signs = build_record(Signs, catalog["signs"])
        self.facts: dict[str, FactSpec] = {
            name: build_record(FactSpec, data) for name, data in catalog["facts"].items()
        }
        self._sources = [(name, each) for name, fact in self.facts.items() for each in fact.sources]
        self._sources_with: dict[str, list[int]] = {}
        for position, (_, source) in enumerate(self._sources):
            self._sources_with.setdefault(source.pattern, []).append(position)
        self._entries: dict[str, Entry] = {}
        self._rooted: dict[str, Sequence[str]] = {}
        self.literals = catalog["sought"]

    def patterns_with(self, literal: int) -> dict[str, list[list[str]]]:
        """The patterns that one of the scanner's literals is a sign of, and their guards."""
        return self.catalog["scanned"][self.literals[literal]]

    def may_match(self, pattern: str, lowered: str) -> bool:
        """False if the text lacks the fixed text of a pattern that the scan does not look for."""
        hints = self.catalog["hints"][pattern]
        return not hints or any(map(lowered.__contains__, hints))

    def fact_sources_among(self, patterns: Iterable[str]) -> dict[str, list[FactSource]]:
        """Each fact's sources that have one of the patterns, all in the KB's order."""
        found: dict[str, list[FactSource]] = {}
        known = filter(None, map(self._sources_with.get, patterns))
        for position in sorted(chain.from_iterable(known)):
            name, source = self._sources[position]
            found.setdefault(name, []).append(source)
        return found

    def resolve(self, entry_id: str) -> str | None:
        """The current id for an id or an alias."""
        is_current = entry_id in self.catalog["entries"]
        return entry_id if is_current else self.catalog["aliases"].get(entry_id)

    def entry(self, entry_id: str) -> Entry:
        if entry_id not in self._entries:
            data = self.catalog["entries"][entry_id]
            fixes = [self._with_aliases(self._with_shared(fix)) for fix in data.get("fixes", ())]
            explains = [self.resolve(other) or other for other in data.get("explains", ())]
            resolved = {**data, "fixes": fixes, "explains": explains}
            private = entry_id in self.catalog["private"]
            self._entries[entry_id] = replace(build_record(Entry, resolved), private=private)
        return self._entries[entry_id]

    def entries_rooted_in(self, patterns: Iterable[str]) -> list[Entry]:
        ids = {entry_id for pattern in patterns for entry_id in self.ids_rooted_in(pattern)}
        return [self.entry(entry_id) for entry_id in sorted(ids)]

    @cached_property
    def curve_rules(self) -> list[tuple[str, Entry, Rule]]:
        """Each after its symptom."""
        entries = self.entries_rooted_in([NO_LINE])
        return [
            (rule.curve, entry, rule) for entry in entries for rule in entry.match if rule.curve
        ]

    def shared_fix(self, fix_id: str) -> FixSpec:
        spec: FixSpec = build_record(FixSpec, self._with_aliases(self.catalog["fixes"][fix_id]))
        return spec

    def ids_rooted_in(self, pattern: str) -> Sequence[str]:
        if pattern not in self._rooted:
            self._rooted[pattern] = self.catalog["rooted_in"].get(pattern, ())
        return self._rooted[pattern]

    def _with_aliases(self, fix: Data) -> Data:
        return {**fix, "aliases": self.catalog["fix_aliases"].get(fix["id"], ())}

    def _with_shared(self, fix: Data) -> Data:
        if "use" not in fix:
            return fix
        shared = self.catalog["fixes"][fix["use"]]
        own = {*fix, *(_COMMAND if _COMMAND & fix.keys() else ())}
        inherited = {name: value for name, value in shared.items() if name not in own}
        merged = {**inherited, **fix, "let": {**fix.get("let", {})}}
        for name, expression in shared.get("let", {}).items():
            merged["let"].setdefault(name, expression)
        # The shared fix knows when it cannot work, whichever entry names it.
        if "when" in shared and "when" in fix:
            merged["when"] = f"({shared['when']}) and ({fix['when']})"
        if "variants" not in fix:
            # What the entry words itself, a shared variant must not word again.
            stated = [name for name in (*_WORDING, "basis") if name in own]
            merged["variants"] = [
                {name: value for name, value in variant.items() if name not in stated}
                for variant in shared.get("variants", ())
            ]
        return merged
