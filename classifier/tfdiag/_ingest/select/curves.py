"""Keeps a bounded sample of each fit's epochs, from which its curves can be read.

Of a fit, that is the first and last ten epochs, an evenly thinned middle, and the first epoch that
is not finite. Of an epoch, it is the heading and the lines that close it.
"""

import re
from bisect import bisect_right
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from tfdiag._ingest.select.blocks import (
    REACH,
    Block,
    Clipping,
    line_end,
    line_start,
    lines_after,
    lines_before,
)
from tfdiag._ingest.select.counters import Mark, counter_for
from tfdiag._ingest.select.database import Pattern

EDGE_EPOCHS = 10
MIDDLE_EPOCHS = 20
FIRST_FITS = 8
LAST_FITS = 16
# How far from its end an epoch's metrics may stand, behind what callbacks print.
_LOOKED_AT = 24
_LONGEST_LINE = 2048
# Once a fit is this long, in bytes or epochs, only one epoch is read of each block in its middle.
_LONG_FIT = 4 * 1024**2
_MANY_EPOCHS = 500

_NOT_FINITE = Pattern(rb"(?:[:=,;|\t] ?|loss )-?(?:nan|inf)[^a-z]")
NOT_FINITE_CUES = (b"nan", b"inf")
_METRIC = re.compile(rb"(?:loss|cost|acc)[^\d]{0,40}(?:\d|nan|inf)", re.IGNORECASE)
_BAR = re.compile(rb"(?<![\d/])(\d+)/(\d+)\S{0,12} (?:\[[=>.]|\S{0,12}\xe2\x94\x81|- \d)")


@dataclass(slots=True)
class _Epoch:
    """Most are dropped again, so its lines are looked for only when it is chosen."""

    number: int
    # The words that name it, such as `epoch 3`.
    label: bytes
    # Its stretch in the latest block.
    block: Block
    start: int
    stop: int
    is_first_not_finite: bool = False
    # These are settled before the first block is let go of.
    _heading: Clipping | None = None
    _steps: bytes | None = None
    _closing: list[Clipping] = field(default_factory=list)

    def heading(self) -> Clipping:
        if self._heading is None:
            data = self.block.data
            end = line_end(data, self.start)
            self._heading = self.block.clip(line_start(data, self.start), end)
            bar = _BAR.search(data, end, min(self.stop, end + _LONGEST_LINE))
            self._steps = bar[2] if bar else None
        return self._heading

    def move_to(self, block: Block) -> None:
        self._close()
        self.block, self.start, self.stop = block, 0, len(block.data)

    def lines(self) -> list[Clipping]:
        self._close()
        has_bar = self._steps and self._closing
        found = [self.heading(), *self._closing, *(() if has_bar else self._metrics())]
        return [each for each in found if len(each.data) <= _LONGEST_LINE]

    def _close(self) -> None:
        """Notes the closing lines in this block: Keras's full bar, or a loop's last report."""
        data = self.block.data
        if _METRIC.search(self.heading().data):
            if (last := data.rfind(self.label, max(0, self._body()), self.stop)) >= 0:
                self._closing = [self.block.clip(line_start(data, last), line_end(data, last))]
        elif self._steps and not self._closing and not self._is_under_way():
            self._closing = list(self._full_bars(self._steps))

    def _body(self) -> int:
        """Where the heading ends, which may be in an earlier block."""
        heading = self.heading()
        return heading.offset + len(heading.data) - self.block.offset

    def _is_under_way(self) -> bool:
        data = self.block.data
        bar = _BAR.search(data, line_start(data, max(0, self.stop - 1)), self.stop)
        return bar is not None and bar[1] != bar[2] == self._steps

    def _full_bars(self, steps: bytes) -> Iterator[Clipping]:
        """Found from the front, since the bars of `evaluate` may follow a fit's last epoch."""
        block, full = self.block, b"%s/%s" % (steps, steps)
        first = block.data.find(full, max(0, self._body()), self.stop)
        if first < 0:
            return
        window = block.window
        # Keras draws the full bar again after validation.
        for start, end in islice(lines_after(window, line_start(window, block.lead + first)), 8):
            if start - block.lead >= self.stop < len(block.data):
                return
            if (bar := _BAR.search(window, start, end)) and bar[1] != steps:
                return
            if bar:
                yield block.clip(start - block.lead, end - block.lead)

    def _metrics(self) -> list[Clipping]:
        """The last lines that give one."""
        block, window = self.block, self.block.window
        stop = block.lead + self.stop
        floor = block.lead + self._body()
        last = [span for span in islice(lines_before(window, stop), _LOOKED_AT) if span[0] >= floor]
        chosen = [span for span in last if _METRIC.search(window, *span)][:2]
        return [block.clip(start - block.lead, end - block.lead) for start, end in chosen]


class _Fit:
    def __init__(self, offset: int) -> None:
        self.offset = offset
        self.is_finite = True
        self.reached = 0
        self.count = 0
        self._lines: list[Clipping] = []
        self._middle: list[tuple[int, list[Clipping]]] = []
        self._stride = 1
        self._latest: deque[_Epoch] = deque()

    def add(self, epoch: _Epoch) -> None:
        self.count += 1
        self.reached = epoch.number
        if self.count <= EDGE_EPOCHS or epoch.is_first_not_finite:
            self._lines += epoch.lines()
        self._latest.append(epoch)
        if len(self._latest) > EDGE_EPOCHS:
            left = self._latest.popleft()
            if self.count > 2 * EDGE_EPOCHS:
                self._offer(left)

    def _offer(self, epoch: _Epoch) -> None:
        if self._middle and abs(epoch.number - self._middle[-1][0]) < self._stride:
            return
        self._middle.append((epoch.number, epoch.lines()))
        if len(self._middle) > MIDDLE_EPOCHS:
            numbers = [number for number, _ in self._middle]
            # The one that leaves the smallest hole.
            del self._middle[
                min(range(1, MIDDLE_EPOCHS), key=lambda at: abs(numbers[at + 1] - numbers[at - 1]))
            ]
            self._stride = abs(numbers[-1] - numbers[0]) // (2 * MIDDLE_EPOCHS)

    def is_near(self, number: int) -> bool:
        """Whether an epoch is too close to the latest to join the sample of the middle."""
        return number - self.reached < self._stride

    def lines(self) -> list[Clipping]:
        latest = (line for epoch in self._latest for line in epoch.lines())
        return [*self._lines, *(line for _, lines in self._middle for line in lines), *latest]


class Curves:
    """The sample of one source. Give it each block in turn."""

    def __init__(self, start: bytes) -> None:
        self._counter = counter_for(start)
        self._fit = _Fit(0)
        self.is_skimming = False
        self._first_fits: list[list[Clipping]] = []
        self._last_fits: deque[list[Clipping]] = deque(maxlen=LAST_FITS)
        # Those of the current block. The last is still open.
        self._epochs: list[_Epoch] = []

    def read(self, block: Block, *, is_finite: bool = False) -> None:
        """`is_finite` if the block is known to hold none of the `NOT_FINITE_CUES`."""
        self._epochs = self._epochs[-1:]
        current = self._epochs[-1] if self._epochs else None
        if current:
            current.move_to(block)
        elif not self.is_skimming and not self._counter.is_in(block.data):
            # A fit's length counts from its first epoch.
            self._fit.offset = block.offset
            return
        broken = None if is_finite else self._next_not_finite(block, 0)
        number = current.number if current else None
        ahead = self._goes_on_to(block) if broken is None else None
        self.is_skimming = ahead is not None
        if ahead is not None and not current and self._fit.is_near(ahead):
            return
        data = block.data[: 2 * REACH] if self.is_skimming else block.data
        for mark in islice(self._counter.marks(data, number), 2 if self.is_skimming else None):
            broken = self._open(block, mark, broken)
        if self.is_skimming:
            # Where it ends is not known.
            self._epochs.clear()
        elif self._epochs and broken is not None:
            self._epochs[-1].is_first_not_finite, self._fit.is_finite = True, False
        if self._epochs:
            self._epochs[-1].heading()

    def heading_over(self, block: Block, position: int) -> Clipping | None:
        """A bar without its heading would be taken for the end of an earlier epoch."""
        if index := bisect_right(self._epochs, position, key=lambda epoch: epoch.start):
            return self._epochs[index - 1].heading()
        floor = max(0, position - REACH)
        above = list(self._counter.marks(block.data[floor:position], None))
        if not above:
            return None
        at = floor + above[-1].position
        return block.clip(line_start(block.data, at), line_end(block.data, at))

    def lines(self) -> Iterator[Clipping]:
        if self._epochs:
            self._fit.add(self._epochs[-1])
        for lines in (*self._first_fits, *self._last_fits, self._fit.lines()):
            yield from lines

    def _open(self, block: Block, mark: Mark, broken: int | None) -> int | None:
        """Closes the open epoch. `broken` is where the fit first fails to be finite, if ahead."""
        start = line_start(block.data, mark.position)
        if self._epochs:
            epoch = self._epochs[-1]
            epoch.stop = start
            if broken is not None and broken < start:
                epoch.is_first_not_finite, self._fit.is_finite, broken = True, False, None
            self._fit.add(epoch)
            # A resumed run goes back too, and so does a worker that lags behind.
            if mark.number <= 1 and mark.number < epoch.number:
                was_finite = self._fit.is_finite
                self._start_fit(block.offset + start)
                broken = broken if was_finite else self._next_not_finite(block, start)
        elif broken is not None and broken < start:
            broken = self._next_not_finite(block, start)
        label = block.data[max(start, mark.position - 6) : mark.position + len(str(mark.number))]
        self._epochs.append(_Epoch(mark.number, label, block, start, len(block.data)))
        return broken

    def _start_fit(self, offset: int) -> None:
        fits = self._first_fits if len(self._first_fits) < FIRST_FITS else self._last_fits
        fits.append(self._fit.lines())
        self._fit = _Fit(offset)

    def _next_not_finite(self, block: Block, start: int) -> int | None:
        if not self._fit.is_finite:
            return None
        ends = _NOT_FINITE.ends(memoryview(block.data)[start:], 1)
        return start + ends[0] - 2 if ends else None

    def _goes_on_to(self, block: Block) -> int | None:
        """The next block's first epoch, if a long fit goes on for many epochs through that one."""
        if block.offset - self._fit.offset < _LONG_FIT and self._fit.count < _MANY_EPOCHS:
            return None
        early = self._counter.first(block.after, 0)
        late = self._counter.first(block.after, max(0, len(block.after) - REACH))
        if early and late and self._fit.reached < early.number < late.number - EDGE_EPOCHS:
            return early.number
        return None
