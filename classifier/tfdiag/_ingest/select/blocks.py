"""Cuts a stream into blocks of whole lines, each of which can see into its neighbours.

A carriage return ends a line here too, so that a progress bar is many short lines. Only line feeds
count towards line numbers.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

# How far context may reach into the blocks on either side.
REACH = 64 * 1024
# How much of a longer line is read on either side of a hit.
LONG_LINE = 8 * 1024


class Clipping(NamedTuple):
    """A stretch of a source: where it starts, in bytes and in lines, and its text."""

    offset: int
    number: int
    data: bytes


class Block:
    def __init__(self, data: bytes, offset: int, number: int, before: bytes, after: bytes) -> None:
        self.data = data
        self.offset = offset
        self.is_first = offset == 0
        self.is_last = not after
        self._before = before
        self.after = after
        # The positions whose line numbers are known, in order.
        self._counted = [(0, number)]
        # Where `data` starts in `window`.
        self.lead = min(len(before), REACH)

    @cached_property
    def window(self) -> bytes:
        return b"".join((self._before[-REACH:], self.data, self.after[:REACH]))

    def seam(self, size: int) -> bytes:
        """The bytes around the block's end, if it had to be cut inside a line."""
        if self.is_last or self.data.endswith((b"\n", b"\r")):
            return b""
        return self.data[-size:] + self.after[:size]

    def clip(self, start: int, end: int) -> Clipping:
        """Positions are in `data`, and may lie outside it as far as `window` reaches."""
        if start >= 0 and end <= len(self.data):
            text = self.data[start:end]
        else:
            text = self.window[self.lead + start : self.lead + end]
        return Clipping(self.offset + start, self.number_at(start), text)

    def number_at(self, position: int) -> int:
        """The line number at a position in `data`. Counted from the nearest that was asked for."""
        if position < 0:
            return self.number_at(0) - self._before.count(b"\n", position)
        if (beyond := position - len(self.data)) > 0:
            return self.number_at(len(self.data)) + self.after.count(b"\n", 0, beyond)
        place = bisect_right(self._counted, position, key=itemgetter(0))
        neighbours = self._counted[place - 1 : place + 1]
        known, number = min(neighbours, key=lambda each: abs(each[0] - position))
        if known <= position:
            number += _count_lines(self.data, known, position)
        else:
            number -= _count_lines(self.data, position, known)
        self._counted.insert(place, (position, number))
        return number


def blocks(chunks: Iterable[bytes]) -> Iterator[Block]:
    pieces = _whole_lines(chunks)
    before, data = b"", next(pieces, b"")
    offset, number = 0, 1
    while data:
        after = next(pieces, b"")
        block = Block(data, offset, number, before, after)
        yield block
        offset += len(data)
        number = block.number_at(len(data))
        before, data = data, after


def _whole_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    rest = b""
    for chunk in chunks:
        if len(rest) + len(chunk) < 2 * REACH:
            rest += chunk
            continue
        floor = max(0, len(chunk) - LONG_LINE)
        cut = chunk.rfind(b"\n", floor) + 1 or chunk.rfind(b"\r", floor, -1) + 1 or len(chunk)
        yield b"".join((rest, memoryview(chunk)[:cut]))
        rest = chunk[cut:]
    if rest:
        yield rest


def _count_lines(data: bytes, start: int, end: int) -> int:
    """count() looks at each byte. Quicker are find(), while lines are long, and then replace()."""
    count, position = 0, start
    while count < 8 + (position - start) // 1024:
        position = data.find(b"\n", position, end) + 1
        if not position:
            return count
        count += 1
    rest = data[position:end]
    return count + len(rest) - len(rest.replace(b"\n", b""))


def line_start(data: bytes, position: int) -> int:
    """Where the line that holds the byte at `position` starts."""
    floor = max(0, position - LONG_LINE)
    if data[position : position + 1] == b"\n" and data[position - 1 : position] == b"\r":
        position -= 1
    start = max(floor, data.rfind(b"\n", floor, position) + 1)
    return max(start, data.rfind(b"\r", start, position) + 1)


def line_end(data: bytes, position: int) -> int:
    """Where the line after the one that holds the byte at `position` starts."""
    ceiling = min(len(data), position + LONG_LINE)
    end = data.find(b"\n", position, ceiling) + 1 or ceiling
    return data.find(b"\r", position, max(position, end - 2)) + 1 or end


def lines_after(data: bytes, position: int, reach: int = REACH) -> Iterator[tuple[int, int]]:
    ceiling = min(len(data), position + reach)
    while position < ceiling:
        start, position = position, line_end(data, position)
        yield start, position


def lines_before(data: bytes, position: int) -> Iterator[tuple[int, int]]:
    floor = max(0, position - REACH)
    while position > floor:
        end, position = position, line_start(data, position - 1)
        yield position, end
