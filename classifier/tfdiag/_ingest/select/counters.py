"""Finds where a log counts its epochs, without visiting each of a great many lines that do."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from tfdiag._ingest.select.database import Pattern

# With more mentions than this in a block, it is quicker to skip along than to list them.
_DENSE = 64
_LINE = 32
# Keras's callbacks name an epoch too, and one of them before the epoch's own heading.
_NUMBER = rb"(\d{1,9})(?![\d.]\d|\d|: (?:Learning|Reduce|saving|early|\S+ (?:improved|did not)))"
_NUMBER_HERE = re.compile(_NUMBER)
_HISTORY = re.compile(rb'(?im)^(?:"?epoch"?[^\w"]|,)[\w",;|\t ]*loss[\w",;|\t ]*\r?\n"?\d')
_STEPS = re.compile(rb"(?i)(?:step|iter|iteration|batch)[ :=#\[]{1,3}\d.{0,60}loss")


class Mark(NamedTuple):
    """The first mention of an epoch: where its number stands, and the number."""

    position: int
    number: int


class Counter:
    def __init__(self, lead: bytes) -> None:
        self._leads = Pattern(lead + rb"\d")
        self._search = re.compile(lead + _NUMBER, re.IGNORECASE).search

    def marks(self, data: bytes, current: int | None) -> Iterator[Mark]:
        """Each place where the number changes, starting from `current`."""
        ends = self._leads.ends(data, _DENSE)
        if len(ends) == _DENSE:
            return self._skipping(data, current)
        return _changes(data, ends, current)

    def is_in(self, data: bytes) -> bool:
        return bool(self._leads.ends(data, 1))

    def first(self, data: bytes, start: int) -> Mark | None:
        ends = self._leads.ends(memoryview(data)[start:], 2)
        return next(_changes(data, [start + end for end in ends], None), None)

    def _next_mark(self, data: bytes, position: int) -> Mark | None:
        found = self._search(data, position)
        return Mark(found.start(1), int(found[1])) if found else None

    def _skipping(self, data: bytes, current: int | None) -> Iterator[Mark]:
        def is_past(position: int) -> bool:
            found = self._search(data, position)
            return found is None or int(found[1]) != current

        position = 0
        while mark := self._next_mark(data, position):
            position = mark.position
            if mark.number != current or data.startswith(b"1/1\n", position):
                current = mark.number
                yield mark
                continue
            # A loop that prints the epoch at every step: gallop over them, then narrow down.
            jump = _LINE
            while not is_past(position + jump):
                position, jump = position + jump, 4 * jump
            position += bisect_left(range(position, position + jump), True, key=is_past)


def _changes(data: bytes, ends: list[int], current: int | None) -> Iterator[Mark]:
    for end in ends:
        found = _NUMBER_HERE.match(data, end - 1)
        # A loop may call `fit` for one epoch at a time.
        if found and (int(found[1]) != current or data.startswith(b"1/1\n", end - 1)):
            current = int(found[1])
            yield Mark(end - 1, current)


_EPOCH = Counter(rb"epoch[ :=#\[]{0,3}")
_STEP = Counter(rb"(?:step|iter|iteration|batch)[ :=#\[]{1,3}")
_ROW = Counter(rb'\n"?')


def counter_for(start: bytes) -> Counter:
    """What a log that starts so counts by. CSVLogger starts each row with the epoch."""
    if _HISTORY.search(start, 0, 16 * 1024):
        return _ROW
    if _EPOCH.first(start, 0) or not _STEP.first(start, 0):
        return _EPOCH
    return _STEP if _STEPS.search(start) else _EPOCH
