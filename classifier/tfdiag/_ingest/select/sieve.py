"""Chooses the lines of a large input.

A line is kept when it holds a literal, unless enough lines like it were kept already. Every budget
is spent first come, first served, and belongs to one literal or one shape of line. So a flood
cannot push out what came before it, nor hide a different message that comes after it.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from tfdiag._base.lines import Gap, Line
from tfdiag._ingest.read.chunks import peek
from tfdiag._ingest.select.blocks import Block, Clipping, blocks, line_end, line_start
from tfdiag._ingest.select.clippings import NEIGHBOURS, Clippings, is_progress
from tfdiag._ingest.select.curves import NOT_FINITE_CUES, Curves
from tfdiag._ingest.select.database import Database, Parts
from tfdiag._ingest.select.listings import FENCE, listings
from tfdiag._ingest.select.lookahead import Glance, Lookahead
from tfdiag._ingest.select.redraws import without_redraws
from tfdiag._ingest.select.shapes import count_lines, fewest, holding, occurrences, shape_of

HEAD_LINES = 150
TAIL_LINES = 300
# Lines kept of one shape. Numbers tell causes apart, so more are kept of a possible failure.
COPIES = 20
COPIES_OF_NOTICE = 2
SHAPES_PER_LITERAL = 100
PROGRESS_LINES_PER_LITERAL = 8
# Past these, only the first line with each literal is kept.
MAX_BYTES = 2 * 1024**2
MAX_LINES = 20_000
MAX_CODE_BYTES = 1024**2
# Indented JSON gives each line of a log about this many, of which repair drops nearly all.
_JSON_SPREAD = 16
_JSON_DISCOUNT = 4
# With more hits than this in one block, sorting all its lines by shape is quicker.
_FLOOD = 48
_SEAM = 512


@dataclass(slots=True)
class _Shape:
    is_notice: bool
    copies_left: int
    # These two describe the current source.
    count: int = 0
    last: Clipping | None = None


class Sieve:
    """The state of one selection. Its budgets are shared by all the sources."""

    def __init__(
        self, database: Database, literals: Sequence[bytes], foldable: frozenset[int]
    ) -> None:
        self._database = database
        self._parts = Parts(literals)
        self._shortest = lru_cache(maxsize=64)(
            lambda indices: frozenset(fewest({index: literals[index] for index in indices})[0])
        )
        self._lookahead = Lookahead(literals, (*NOT_FINITE_CUES, FENCE))
        self._in_flood = False
        # Whether the current block holds nothing but known messages, and so no progress.
        self._is_all_flood = False
        self._literals = literals
        self._foldable = foldable
        self._shapes: dict[int, _Shape] = {}
        self._shapes_with: Counter[int] = Counter()
        self._progress_with: Counter[int] = Counter()
        self._seen: set[int] = set()
        # Literals that no longer draw attention to a line, and those of them that then came again.
        self._spent: set[int] = set()
        self._passed_over: set[int] = set()
        self._folded = 0
        self._bytes = self._lines = self._code_bytes = self._curve_lines = 0
        self._discount = 1
        self._kept = Clippings(Curves(b""), 1)
        self._in_source: dict[int, _Shape] = {}

    def sift(self, name: str | None, chunks: Iterable[bytes], *, is_json: bool) -> list[Line]:
        spread, self._discount = (_JSON_SPREAD, _JSON_DISCOUNT) if is_json else (1, 1)
        start, chunks = peek(map(without_redraws, chunks))
        curves = Curves(start)
        self._kept, self._in_source = Clippings(curves, spread), {}
        self._sift_blocks(blocks(chunks), curves)
        for clipping in curves.lines() if self._curve_lines < MAX_LINES else ():
            self._curve_lines += 1
            self._kept.add(clipping)
        return self._assemble(name)

    def _sift_blocks(self, blocks: Iterable[Block], curves: Curves) -> None:
        for block, glance in self._lookahead.over(blocks, self._passed_over):
            curves.read(block, is_finite=bool(glance and glance.cues.isdisjoint(NOT_FINITE_CUES)))
            if not glance or FENCE in glance.cues or block.is_first:
                self._keep_code(block)
            if block.is_first and not self._full():
                self._keep(block, 0, 0, 0, HEAD_LINES)
            self._sift_block(block, glance)
            self._lookahead.is_paused = self._in_flood
            if block.is_last:
                size = len(block.data)
                self._keep(block, size, size, 2 if self._full() else TAIL_LINES, 0)
            elif not curves.is_skimming and not self._is_all_flood:
                self._kept.sample_progress(block)

    def warnings(self) -> list[str]:
        found = []
        if self._folded:
            found.append(
                f"Skipped {self._folded:,} lines that repeat earlier ones but for their numbers."
            )
        common = sorted(
            self._literals[index].decode().strip()
            for index in self._passed_over
            if self._shapes_with[index] >= SHAPES_PER_LITERAL
        )
        if common and not self._full():
            found.append(
                f"More than {SHAPES_PER_LITERAL} different lines hold '{max(common, key=len)}'. "
                f"Later ones were skipped unless something else in them was of interest."
            )
        return found

    def gaps(self) -> list[Gap]:
        message = (
            f"The log has more lines of interest than the limit of {MAX_LINES:,} lines or "
            f"{MAX_BYTES // 1024**2} MiB. Past that, only new messages and the end were read."
        )
        return [Gap("skipped", message)] if self._full() else []

    def _full(self) -> bool:
        return self._bytes > MAX_BYTES or self._lines > MAX_LINES

    def _keep(self, block: Block, start: int, end: int, before: int, after: int) -> None:
        size, lines = self._kept.add_around(block, start, end, before, after)
        self._bytes += size // self._discount
        self._lines += lines // self._discount
        if self._full():
            self._spent |= self._seen

    def _keep_code(self, block: Block) -> None:
        for start, end in listings(block) if self._code_bytes < MAX_CODE_BYTES else ():
            self._code_bytes += end - start
            self._kept.add(block.clip(start, end))

    def _sift_block(self, block: Block, glance: Glance | None) -> None:
        data, self._is_all_flood = block.data, False
        if self._in_flood:
            self._sift_flood(block, 0)
        else:
            self._sift_hits(block, glance)
        if seam := block.seam(_SEAM):
            fresh = self._database.ends(seam).keys() - self._seen
            if fresh:
                self._seen |= fresh
                self._keep(block, len(data), len(data), 1, 1)

    def _sift_hits(self, block: Block, glance: Glance | None) -> None:
        data, few, spent = block.data, None, len(self._spent)
        if glance:
            self._passed_over |= glance.literals & self._spent
            if not (live := glance.literals - self._spent):
                return
            few = self._parts.only(self._shortest(live))
        position = 0
        for _ in range(_FLOOD):
            # Passing over one of the few would hide the longer ones that it stands for.
            database = few if few and len(self._spent) == spent else self._database
            hit = self._next_hit(database, data, position)
            if hit is None:
                return
            start = max(position, line_start(data, hit))
            position = line_end(data, hit)
            self._visit(block, start, position)
        self._sift_flood(block, position)

    def _next_hit(self, database: Database, data: bytes, position: int) -> int | None:
        """The position of the last byte of the next literal that is not spent."""
        hit = None

        def stop_if_live(index: int, _start: int, end: int, _flags: int, _context: object) -> bool:
            nonlocal hit
            if index in self._spent:
                self._passed_over.add(index)
                return False
            hit = position + end - 1
            return True

        database.scan(memoryview(data)[position:], stop_if_live)
        return hit

    def _visit(self, block: Block, start: int, end: int) -> None:
        line = block.data[start:end]
        key = hash(shape_of(line))
        shape = self._shapes.get(key)
        # In a line of a known shape, only a literal with digits can be new.
        held = (self._database.with_digits if shape else self._database).ends(line).keys()
        is_fresh = not held <= self._seen
        self._seen.update(held)
        if shape is None:
            live = held - self._spent
            if not live:
                return
            if is_progress(line):
                self._spend(live, self._progress_with, PROGRESS_LINES_PER_LITERAL)
                self._keep(block, start, end, 1, 1)
                return
            self._spend(live, self._shapes_with, SHAPES_PER_LITERAL)
            longest = max(held, key=lambda index: len(self._literals[index]))
            is_notice = longest in self._foldable
            shape = self._shapes[key] = _Shape(is_notice, COPIES_OF_NOTICE if is_notice else COPIES)
        self._in_source[key] = shape
        shape.count += 1
        if shape.copies_left > 0 or is_fresh:
            shape.copies_left -= 1
            context = 3 if self._full() else NEIGHBOURS
            self._keep(block, start, end, context, context)
        else:
            shape.last = block.clip(start, end)

    def _spend(self, literals: set[int], tally: Counter[int], budget: int) -> None:
        tally.update(literals)
        self._spent.update(index for index in literals if tally[index] >= budget)

    def _sift_flood(self, block: Block, position: int) -> None:
        """Handles each shape of line once, however often it occurs."""
        data = block.data
        zeroed = shape_of(data)
        counts = count_lines(zeroed[position:])
        known = [text for text in counts if hash(text) in self._shapes]
        self._in_flood = sum(counts[text] for text in known) >= _FLOOD
        others = b"".join(text for text in counts if hash(text) not in self._shapes)
        self._is_all_flood = not position and not others
        numbered = self._numbered(memoryview(data)[position:], counts, has_new_shape=bool(others))
        held = self._database.ends(others).keys() | numbered.keys()
        self._passed_over |= held & self._spent
        live = [self._literals[index] for index in held - self._spent]
        repeated = known + holding(live, others, 2 * SHAPES_PER_LITERAL)
        visits = {
            line_start(data, position + end - 1): line_end(data, position + end - 1)
            for index, end in numbered.items()
            if index not in self._seen
        }
        for text in repeated:
            shape = self._shapes.get(hash(text))
            wanted = shape.copies_left if shape else COPIES
            visits.update(occurrences(text, zeroed, position, min(wanted, counts[text])))
        for start in sorted(visits):
            counts[zeroed[start : visits[start]]] -= 1
            self._visit(block, start, visits[start])
        for text in repeated:
            shape = self._shapes.get(hash(text))
            if shape and counts[text] > 0:
                self._in_source[hash(text)] = shape
                shape.count += counts[text]
                start = zeroed.rfind(text)
                shape.last = block.clip(start, start + len(text))

    def _numbered(
        self, data: memoryview, shapes: Iterable[bytes], *, has_new_shape: bool
    ) -> dict[int, int]:
        """Where literals with digits end. Shapes have lost those, so they only tell which may."""
        possible = frozenset(self._database.shapes_with_digits.ends(b"".join(shapes)))
        wanted = possible if has_new_shape else possible - self._seen
        return (self._parts.only(wanted) or self._database.with_digits).ends(data) if wanted else {}

    def _assemble(self, name: str | None) -> list[Line]:
        """The kept lines. The first of each shape stands for those that were left out."""
        for shape in self._in_source.values():
            if shape.last:
                self._kept.add(shape.last)
        rows = [(number, row, hash(shape_of(row))) for number, row in self._kept.rows()]
        kept = Counter(key for _, _, key in rows)
        # Past a record's prefix, so that a new timestamp alone is no loss worth a warning.
        wordings = Counter(
            key for key, _ in {(key, row.split(b"] ", 1)[-1]) for _, row, key in rows}
        )
        lines = []
        for number, row, key in rows:
            left_out = 0
            if counted := self._in_source.pop(key, None):
                left_out = max(0, counted.count - kept[key])
                self._folded += 0 if counted.is_notice or wordings[key] == 1 else left_out
                counted.count, counted.last = 0, None
            text = row.rstrip(b"\r\n").decode(errors="replace")
            lines.append(Line(name, number, text, 1 + left_out))
        return lines
