"""Confirm the KB's patterns on the lines where the scan found their literals."""

import time
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

import regex

from tfdiag._ingest.parse import Paste
from tfdiag._ingest.select import scanner_for
from tfdiag._kb.compiled.knowledge import Knowledge
from tfdiag._kb.format.schema import Entry

Found = regex.Match[str]

# CPU time that one pattern may take: on one line, and on the whole log.
_LINE_SECONDS = 0.25
_LOG_SECONDS = 2.0
# Searches as quick as this cannot add up to that, as the number of lines is bounded.
_INSTANT = 20e-6


@lru_cache(maxsize=16384)
def compiled_pattern(pattern: str) -> regex.Pattern[str]:
    return regex.compile(pattern, cache_pattern=False)


def _passes(guard: list[list[str]], text: str) -> bool:
    """Whether the text holds an option of each choice. Plain loops, as this runs most of all."""
    for options in guard:
        for option in options:
            if option in text:
                break
        else:
            return False
    return True


def _candidates(texts: list[str], knowledge: Knowledge, only: str) -> dict[str, list[int]]:
    """For each pattern, the ascending indices of the texts that hold its fixed text."""
    found: dict[str, list[int]] = {}
    lowered = [f"\n{text.lower()}" for text in texts]
    for literal, indices in scanner_for(knowledge).find(texts).items():
        together = "".join([lowered[n] for n in indices])
        for pattern, guard in knowledge.patterns_with(literal).items():
            if not _passes(guard, together) or not pattern.startswith(only):
                continue
            may_differ = guard and len(indices) > 1
            likely = [n for n in indices if _passes(guard, lowered[n])] if may_differ else indices
            if likely:
                found[pattern] = sorted({*found[pattern], *likely}) if pattern in found else likely
    return found


def captures_of(found: Found) -> dict[str, str]:
    return {name: text for name, text in found.groupdict().items() if text is not None}


class Search:
    """One log's pattern matches, each computed once."""

    def __init__(self, paste: Paste, knowledge: Knowledge, only: str = "") -> None:
        """`only` limits it to the patterns that start with this."""
        self.paste = paste
        self.knowledge = knowledge
        # A pattern that stalls once is not tried again, which bounds the whole run.
        self.timed_out: set[str] = set()
        self._spent: dict[str, float] = {}
        self._confirmed: dict[str, dict[int, Found]] = {}
        self._on_line: dict[tuple[str, int], Found | None] = {}
        self.candidates = _candidates([line.text for line in paste.lines], knowledge, only)

    @cached_property
    def entries(self) -> list[Entry]:
        """Those with a rule whose root pattern matches some line."""
        roots = filter(self.knowledge.ids_rooted_in, self.candidates)
        return self.knowledge.entries_rooted_in(filter(self.everywhere, roots))

    def in_text(self, pattern: str, text: str) -> Found | None:
        if pattern in self.timed_out:
            return None
        compiled, spent = compiled_pattern(pattern), self._spent.get(pattern, 0.0)
        # Reading the CPU clock costs as much as a search, so only slow patterns are timed by it.
        clock = time.thread_time if spent > _LINE_SECONDS else time.perf_counter
        started = clock()
        try:
            found = compiled.search(text, timeout=_LINE_SECONDS, concurrent=False)
        except TimeoutError:
            self.timed_out.add(pattern)
            return None
        if (taken := clock() - started) > _INSTANT:
            self._spent[pattern] = spent = spent + min(taken, _LINE_SECONDS)
            if spent > _LOG_SECONDS:
                self.timed_out.add(pattern)
        return found

    def on_line(self, pattern: str, index: int) -> Found | None:
        if (pattern, index) not in self._on_line:
            self._on_line[pattern, index] = self.in_text(pattern, self.paste.lines[index].text)
        return self._on_line[pattern, index]

    def everywhere(self, pattern: str) -> dict[int, Found]:
        """The matches of a scanned pattern, by line index, in order."""
        if pattern not in self.candidates:
            return {}
        if pattern not in self._confirmed:
            lines = self.paste.lines
            self._confirmed[pattern] = {
                index: found
                for index in self.candidates[pattern]
                if (found := self.in_text(pattern, lines[index].text))
            }
        return self._confirmed[pattern]

    def any_of(self, patterns: Iterable[str]) -> dict[int, Found]:
        """For each line, the match of the first pattern that has one."""
        merged: dict[int, Found] = {}
        for pattern in filter(self.candidates.__contains__, patterns):
            merged = self.everywhere(pattern) | merged
        return dict(sorted(merged.items())) if merged else merged


class Texts:
    """A few numbered texts that many rules look through, such as the lines around an error."""

    def __init__(self, search: Search, texts: Mapping[int, str]) -> None:
        self._search, self._texts = search, texts
        self._lowered = "\n".join(texts.values()).lower()
        self._first: dict[str, int | None] = {}

    def first_with(self, pattern: str) -> int | None:
        if not self._search.knowledge.may_match(pattern, self._lowered):
            return None
        if pattern not in self._first:
            found = (n for n, text in self._texts.items() if self._search.in_text(pattern, text))
            self._first[pattern] = next(found, None)
        return self._first[pattern]
