"""Where the user's code stands: in the paste, in files beside it, and under frames."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import NamedTuple

from tfdiag._base.evidence import Code
from tfdiag._base.lines import Line
from tfdiag._base.secrets import mask_lines
from tfdiag._ingest.parse import Paste
from tfdiag._ingest.parse.frames import USER, Frame
from tfdiag._ingest.parse.roles import RECORD

Node = ast.expr | ast.stmt | ast.keyword

_PROMPT = re.compile(r"^(?:>>> |\.\.\. |In \[\d*\]: )")
_INLINE_CALL = re.compile(r"(?<![\w`])`([A-Za-z_][^`(]{0,200}\([^`]{0,400}\))`")
_STATEMENT_LINES = 40


@dataclass(frozen=True, slots=True, eq=False)
class Listing:
    """Consecutive lines of code, or of a paste that holds some."""

    source: str | None
    lines: tuple[str, ...]
    # The number of its first line in `source`.
    first: int = 1
    # A traceback quotes a line without its indentation or its surroundings.
    is_quote: bool = False

    def rows(self, start: int = 0, stop: int | None = None) -> Iterator["Span"]:
        """Each line without its indentation."""
        for row, line in enumerate(self.lines[start:stop], start):
            yield Span(self, (row, len(line) - len(line.lstrip())), (row, len(line)))

    def span(
        self, node: ast.expr | ast.stmt | ast.keyword, row: int = 0, indent: int = 0
    ) -> "Span":
        """Of a node in the text that was parsed from this row and column on."""
        line, end = self.lines[row], indent + (node.end_col_offset or 0)
        # Nearly every node lies within one line of plain text.
        if node.end_lineno == 1 and end <= len(line) and line.isascii():
            return Span(self, (row, indent + node.col_offset), (row, end))
        first, last = row + node.lineno - 1, row + (node.end_lineno or 1) - 1
        start = self._column(first, indent if first == row else 0, node.col_offset)
        end = self._column(last, indent if last == row else 0, node.end_col_offset or 0)
        return Span(self, (first, start), (last, end))

    def _column(self, row: int, margin: int, offset: int) -> int:
        line = self.lines[row]
        if not line.isascii():  # The parser counts bytes.
            offset = len(line[margin:].encode(errors="replace")[:offset].decode(errors="ignore"))
        return margin + offset if margin + offset < len(line) else len(line)


class Span(NamedTuple):
    """A stretch of a listing, from one (row, column) to another."""

    listing: Listing
    start: tuple[int, int]
    end: tuple[int, int]

    @property
    def text(self) -> str:
        rows = list(self.listing.lines[self.start[0] : self.end[0] + 1])
        rows[-1] = rows[-1][: self.end[1]]
        rows[0] = rows[0][self.start[1] :]
        return "\n".join(rows)

    @property
    def line(self) -> int:
        return self.listing.first + self.start[0]


def listing_of(code: Code) -> Listing:
    return Listing(
        code.name, tuple(code.text.replace("\r\n", "\n").replace("\r", "\n").split("\n"))
    )


def user_frames(paste: Paste) -> list[Frame]:
    return [
        frame
        for traceback in paste.tracebacks
        for frame in traceback.frames
        if frame.package == USER and not paste.in_answer[frame.index] and not is_generated(frame)
    ]


def is_generated(frame: Frame) -> bool:
    return "__autograph_generated_file" in frame.path


def listings_in(paste: Paste, raw: Sequence[Line], files: Sequence[Code]) -> list[Listing]:
    frames = user_frames(paste)
    whole = list(map(listing_of, files))
    # A pasted piece of a given file adds nothing, and only a diff of the file can be applied.
    given = {squashed(line) for listing in whole for line in listing.lines} | {""}
    blocks = (b for b in _blocks(paste, raw) if not given.issuperset(map(squashed, b.lines)))
    whole += [_named_after_its_file(block, frames) for block in blocks]
    known = {squashed(line) for listing in whole for line in listing.lines}
    quoted = []
    for frame in frames:
        if frame.code and (text := squashed(frame.code.text)) not in known:
            known.add(text)
            quoted.append(_quoted(frame))
    return (
        whole + quoted + [each for each in _inline(paste) if squashed(each.lines[0]) not in known]
    )


def _inline(paste: Paste) -> Iterator[Listing]:
    """Calls that a sentence quotes between backticks."""
    for line, role, in_answer in zip(paste.lines, paste.roles, paste.in_answer, strict=True):
        if role == "prose" and not in_answer and "Warning" not in line.text:
            for code in _INLINE_CALL.findall(line.text):
                yield Listing(line.source, (code,), line.number, is_quote=True)


def place_of(frame: Frame, listings: Sequence[Listing]) -> Span | None:
    """The line that a frame was running. Of several that read the same, the nearest in number."""
    if frame.code is None:
        return None
    wanted = squashed(frame.code.text)
    places = [
        next(listing.rows(row, row + 1))
        for listing in listings
        for row, line in enumerate(listing.lines)
        if squashed(line) == wanted
    ]
    name = PurePosixPath(frame.path).name

    def distance(place: Span) -> tuple[bool, int]:
        return not (place.listing.source or "").endswith(name), abs(place.line - (frame.line or 0))

    return min(places, key=distance, default=None)


def statement_around(span: Span) -> tuple[int, int, str]:
    """The first and last rows of the statement that holds a span, and its indentation."""
    lines = span.listing.lines

    def opened(row: int) -> int:
        return brackets_left_open(lines[row].partition("#")[0])

    first, depth = span.start[0], 0
    for row in range(first - 1, max(first - _STATEMENT_LINES, -1), -1):
        depth += opened(row)
        if depth > 0:
            first, depth = row, 0
    last, depth = first, opened(first)
    while depth > 0 and last + 1 < min(len(lines), first + _STATEMENT_LINES):
        last += 1
        depth += opened(last)
    return first, last, lines[first][: len(lines[first]) - len(lines[first].lstrip())]


def brackets_left_open(code: str) -> int:
    opened = code.count("(") + code.count("[") + code.count("{")
    return opened - code.count(")") - code.count("]") - code.count("}")


def squashed(text: str) -> str:
    return "".join(text.split())


def _quoted(frame: Frame) -> Listing:
    """The quoted lines that follow on from each other, around the one that was running."""
    by_number = {quote.line: quote.text for quote in frame.quotes}
    first = last = frame.line or 1
    while first - 1 in by_number:
        first -= 1
    while last + 1 in by_number:
        last += 1
    numbers = range(first, last + 1) if frame.line else [None]
    return Listing(frame.path, tuple(by_number[n] for n in numbers), first, is_quote=True)


def _named_after_its_file(block: Listing, frames: Sequence[Frame]) -> Listing:
    """A block is a whole file if a frame's line stands in it at the frame's number."""
    for frame in frames:
        row = (frame.line or 0) - 1
        is_there = frame.code and 0 <= row < len(block.lines) and frame.path.endswith(".py")
        if is_there and frame.code and squashed(block.lines[row]) == squashed(frame.code.text):
            return replace(block, source=frame.path, first=1)
    return block


def _blocks(paste: Paste, raw: Sequence[Line]) -> Iterator[Listing]:
    output = {
        index
        for traceback in paste.tracebacks
        for index in range(traceback.span.start, (traceback.exception_index or 0) + 1)
        or traceback.span
    }
    if not any(role == "code" and n not in output for n, role in enumerate(paste.roles)):
        return
    indices = defaultdict(list)
    for index, line in enumerate(paste.lines):
        indices[line.source, line.number].append(index)

    block: list[Line] = []
    has_code = False
    for line in (*raw, Line(None, -1, "```")):
        own = indices.get((line.source, line.number), [])
        text = _as_written(line, [paste.lines[n] for n in own])
        is_other = any(n in output or paste.in_answer[n] for n in own)
        ends = is_other or line.text.lstrip().startswith("```") or RECORD.match(text)
        follows = block and (block[-1].source, block[-1].number + 1) == (line.source, line.number)
        if ends or not follows:
            if has_code:
                texts = tuple(row.text for row in mask_lines(block))
                yield Listing(block[0].source, texts, block[0].number)
            block, has_code = [], False
        if not ends:
            block.append(Line(line.source, line.number, text))
            has_code = has_code or any(paste.roles[n] == "code" for n in own)


def _as_written(line: Line, repaired: Sequence[Line]) -> str:
    """Repair may join lines of code and squeezes their spaces, so it counts only where it cut."""
    text = line.text.rstrip()
    is_changed = repaired and repaired[0].text != text.lstrip()
    if is_changed and not squashed(repaired[0].text).startswith(squashed(text)):
        text = " " * repaired[0].indent + " ".join(piece.text for piece in repaired)
    return _PROMPT.sub("", text.replace("\xa0", " ")).strip("`")
