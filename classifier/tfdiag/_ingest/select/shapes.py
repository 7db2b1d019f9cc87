"""Lines that differ only in their digits have one shape: the line with each digit made a zero."""

import io
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from tfdiag._ingest.select.blocks import line_end, line_start

_ZEROED = bytes.maketrans(b"123456789", b"000000000")
_SHORTEST_PREFIX = 8
# Hyperscan is quicker with short literals, and this much is telling enough.
_AMPLE_PREFIX = 24
# A pair of bytes is rare if it comes at most once in so many.
_RARE = 2000
# Where this many bytes recur, a loop has probably come round.
_TELLING = 4096


def shape_of(text: bytes) -> bytes:
    return text.translate(_ZEROED)


def count_lines(shapes: bytes) -> Counter[bytes]:
    """A flood is mostly one turn of a loop over and over, and then one turn is counted."""
    turn = shapes.find(shapes[:_TELLING], 1)
    is_whole_lines = turn > 0 and shapes.endswith(b"\n", 0, turn)
    if not is_whole_lines or not shapes.startswith(memoryview(shapes)[turn:]):
        return _count_each(shapes)
    turns, rest = divmod(len(shapes), turn)
    whole = Counter({line: count * turns for line, count in _count_each(shapes[:turn]).items()})
    return whole + _count_each(shapes[:rest])


def _count_each(data: bytes) -> Counter[bytes]:
    """A file finds line feeds several times faster than splitlines(), but no carriage returns."""
    return Counter(data.splitlines(keepends=True) if b"\r" in data else io.BytesIO(data))


def holding(literals: Iterable[bytes], joined: bytes, most: int) -> list[bytes]:
    """The shapes among the `joined` lines that hold a literal, at `most` so many for each."""
    lowered = joined.lower()
    found: dict[int, bytes] = {}
    for literal in map(shape_of, literals):
        end = 0
        for _ in range(most):
            hit = lowered.find(literal, end)
            if hit < 0:
                break
            start, end = line_start(joined, hit), line_end(joined, hit)
            found[start] = joined[start:end]
    return [found[start] for start in sorted(found)]


def occurrences(shape: bytes, shapes: bytes, start: int, count: int) -> Iterator[tuple[int, int]]:
    """Where the first `count` lines of a shape start and end."""
    for _ in range(count):
        start = shapes.find(shape, start)
        yield start, start + len(shape)
        start += len(shape)


def unlike(literals: Mapping[int, bytes], sample: bytes) -> dict[int, bytes]:
    """A prefix of each literal that ends in a pair of bytes that is rare in the sample, if any.

    Hyperscan finds a literal by its end, so such prefixes cut its work on text like the sample.
    """
    text = shape_of(sample).lower()
    counts = Counter(text[at : at + 2] for at in range(len(text)))
    pairs = {pair for pair, count in counts.items() if count > len(text) // _RARE}

    def prefix(literal: bytes) -> bytes:
        shape = shape_of(literal)
        ample = min(len(literal), _AMPLE_PREFIX)
        ends = (*range(ample, _SHORTEST_PREFIX - 1, -1), *range(len(literal), ample, -1))
        return next((literal[:end] for end in ends if shape[end - 2 : end] not in pairs), literal)

    return {index: prefix(literal) for index, literal in literals.items()}


def fewest(literals: Mapping[int, bytes]) -> tuple[dict[int, bytes], dict[int, list[int]]]:
    """Those literals that do not start with another, and all that each of them stands for."""
    kept: dict[int, bytes] = {}
    stand_for: dict[int, list[int]] = {}
    last = -1
    for index in sorted(literals, key=literals.__getitem__):
        if not (kept and literals[index].startswith(kept[last])):
            kept[index], last = literals[index], index
        stand_for.setdefault(last, []).append(index)
    return kept, stand_for
