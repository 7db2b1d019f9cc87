"""The stretches of one source that were chosen, and their assembly into lines."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from tfdiag._ingest.select.blocks import (
    Block,
    Clipping,
    line_end,
    line_start,
    lines_after,
    lines_before,
)
from tfdiag._ingest.select.curves import Curves

# Rules look 10 lines around a match; blank and wrapped lines take up some more.
NEIGHBOURS = 16
_SAMPLED_LINES = 24

_FRAME = re.compile(
    rb'File \\?"|", line \d|Traceback \(|-> \d|\.py:\d+|\.py in |Cell In'
    rb"|\+0x[0-9a-f]|above exception"
)
_PROGRESS = re.compile(
    rb"s/step|eta: |it/s|s/it\b|/unknown|epoch \d|loss\w{0,20} ?[:=] ?(?:-?\d|nan)|step[ :=]{1,3}\d"
)
_TROUBLE = re.compile(rb"Traceback|Error|ERROR|Exception|WARNING|Warning|Failed|failed")


def is_progress(line: bytes) -> bool:
    if b".cc:" in line or not _PROGRESS.search(line[:512].lower()):
        return False
    return not _TROUBLE.search(line)


class Clippings:
    """`spread` is how many lines of the source count as one of a plain log."""

    def __init__(self, curves: Curves, spread: int) -> None:
        self._curves = curves
        self._spread = spread
        self._kept: list[Clipping] = []
        self._covered = range(0)
        self._latest_progress: list[Clipping] = []
        self._wants_progress = True

    def add(self, clipping: Clipping) -> None:
        self._kept.append(clipping)

    def add_around(
        self, block: Block, start: int, end: int, before: int, after: int
    ) -> tuple[int, int]:
        """Keeps a line, its neighbours and its traceback. Returns the new bytes and lines."""
        window, lead = block.window, block.lead
        base = block.offset - lead
        covered = range(self._covered.start - base, self._covered.stop - base)
        first, last = start + lead, end + lead
        if first in covered:
            if covered.stop - last > 4096:
                return 0, 0
            first = covered.stop
        else:
            for first in self._context(window, lines_before(window, first), before, 0):  # noqa: B020
                if first in covered:
                    break
        last = max(self._context(window, lines_after(window, last), after, 1), default=last)
        if first in covered or first == covered.stop:
            first = covered.stop
            self._covered = range(self._covered.start, base + max(first, last))
        else:
            self._covered = range(base + first, base + last)
        self._kept += self._latest_progress
        self._latest_progress, self._wants_progress = [], True
        if last <= first:
            return 0, 0
        self._kept += self._with_heading(block, first - lead, last - lead)
        data = window[first:last]
        # Lines that were run together or escaped cost as much as any, once they are repaired.
        return len(data), max(map(data.count, (b"\n", b"\\n", b'File "')))

    def sample_progress(self, block: Block) -> None:
        """Notes the first and last sign of training between one kept place and the next."""
        data = block.data
        if self._wants_progress:
            resume = max(0, self._covered.stop - block.offset)
            if first := _first_progress(data, lines_after(data, resume), data.find(b"\b", resume)):
                self._kept += self._with_heading(block, *first)
                self._wants_progress = False
        if last := _first_progress(data, lines_before(data, len(data)), data.rfind(b"\b")):
            self._latest_progress = self._with_heading(block, *last)

    def _with_heading(self, block: Block, start: int, end: int) -> list[Clipping]:
        heading = self._curves.heading_over(block, max(0, start))
        return [*([heading] if heading else ()), block.clip(start, end)]

    def _context(
        self, window: bytes, lines: Iterable[tuple[int, int]], count: int, edge: int
    ) -> Iterator[int]:
        """The far edge of each of `count` lines, and of more for as long as frames keep coming."""
        left, near = count * self._spread, NEIGHBOURS * self._spread
        for line in lines:
            if left <= 0:
                return
            # A line of many kilobytes is a neighbourhood in itself.
            left -= 1 + (line[1] - line[0]) // 2048
            if left < near and count >= NEIGHBOURS and _FRAME.search(window, *line):
                left = near
            yield line[edge]

    def rows(self) -> Iterator[tuple[int, bytes]]:
        """The number and bytes of each kept line, in order, with its line ending."""
        stretches: list[tuple[int, bytearray]] = []
        end = -1
        for offset, number, data in sorted(self._kept):
            if offset > end:
                stretches.append((number, bytearray(data)))
            else:
                stretches[-1][1].extend(data[end - offset :])
            end = max(end, offset + len(data))
        for number, stretch in stretches:
            for row in bytes(stretch).splitlines(keepends=True):
                yield number, row
                number += row.endswith(b"\n")


def _first_progress(
    data: bytes, lines: Iterable[tuple[int, int]], backspace: int
) -> tuple[int, int] | None:
    """Among a few lines, or else the bar that a backspace erases, however far off that is."""
    erased = [(line_start(data, backspace), line_end(data, backspace))] if backspace >= 0 else []
    sampled = chain(islice(lines, _SAMPLED_LINES), erased)
    return next(((start, end) for start, end in sampled if is_progress(data[start:end])), None)
