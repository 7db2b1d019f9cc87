"""Drops progress bars that Keras drew over, which are nearly all of a long training log.

Keras ends each bar with backspaces and a carriage return, and the next is nearly always as long.
Whatever else is printed among them makes one longer, and so is kept.
"""

from collections.abc import Iterator

# A shorter stretch is scanned faster than it is cut.
_WORTH_CUTTING = 2048


def without_redraws(chunk: bytes) -> bytes:
    """Of a run of bars of one length the first stays, and so does every line's number."""
    if b"\b" not in chunk:
        return chunk
    kept, done, end = [], 0, 0
    for _ in range(len(chunk) // _WORTH_CUTTING):
        start, end = end, chunk.find(b"\n", end) + 1 or len(chunk)
        for first, last in _runs(chunk, start, end):
            kept.append(chunk[done:first])
            done = last
        if end == len(chunk):
            break
    return b"".join((*kept, chunk[done:]))


def _runs(chunk: bytes, start: int, end: int) -> Iterator[tuple[int, int]]:
    """The bars that are as long as the middle one, but for their first; then so on either side."""
    if end - start < _WORTH_CUTTING:
        return
    middle = (start + end) // 2
    left, right = chunk.rfind(b"\r", start, middle), chunk.find(b"\r", middle, end)
    if left < 0 or right < 0 or not chunk.endswith(b"\b", left, right):
        return
    width = right - left
    # The bytes at which bars of this width would start.
    before, after = chunk[start + (left - start) % width : left : width], chunk[right:end:width]
    first = left - width * (len(before) - len(before.rstrip(b"\r")))
    last = left + width * (len(after) - len(after.lstrip(b"\r")))
    yield from _runs(chunk, start, first)
    yield first + width, last
    yield from _runs(chunk, last, end)
