"""Changes to listings, and the unified diff that shows them."""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from tfdiag._observe.program.listings import Listing, Span, statement_around
from tfdiag._observe.program.statements import is_python

_CONTEXT = 2


@dataclass(frozen=True, slots=True)
class Change:
    span: Span
    text: str
    # Where to point, if not at `span`: an added argument belongs to its whole call.
    place: Span | None = None


def advanced(span: Span, count: int) -> tuple[int, int]:
    rows = span.text[:count].split("\n")
    return span.start[0] + len(rows) - 1, len(rows[-1]) + (span.start[1] if len(rows) == 1 else 0)


def diff_rows(changes: Sequence[Change]) -> list[str]:
    listings = dict.fromkeys(change.span.listing for change in changes)
    return [row for each in listings for row in _diff(each, changes)]


def breaks_syntax(changes: Sequence[Change]) -> bool:
    """Whether a statement that was valid no longer is. Edits meet all kinds of code."""
    by_statement = defaultdict(list)
    for change in changes:
        first, last, _ = statement_around(change.span)
        by_statement[change.span.listing, first, last].append(change)
    for (listing, first, last), own in by_statement.items():
        after, below = _changed(listing, own), len(listing.lines) - last - 1
        is_valid = is_python(after[first : len(after) - below])
        if not is_valid and is_python(listing.lines[first : last + 1]):
            return True
    return False


def _changed(listing: Listing, changes: Iterable[Change]) -> list[str]:
    """Applied last first, so that positions hold. Of two that overlap, the later one stands."""
    lines, limit = list(listing.lines), (len(listing.lines), 0)
    own = [change for change in changes if change.span.listing is listing]
    for _, group in groupby(
        sorted(own, key=lambda c: (c.span.start, c.span.end), reverse=True), lambda c: c.span
    ):
        together = list(group)
        (top, start), (bottom, end) = together[0].span.start, together[0].span.end
        if (bottom, end) <= limit:
            text = (
                "".join(change.text for change in together)
                if (top, start) == (bottom, end)
                else together[0].text
            )
            lines[top : bottom + 1] = (lines[top][:start] + text + lines[bottom][end:]).split("\n")
            limit = top, start
    return lines


def _diff(listing: Listing, changes: Sequence[Change]) -> Iterator[str]:
    before, after = listing.lines, _changed(listing, changes)
    spans = [change.span for change in changes if change.span.listing is listing]
    # Only the stretch around the changes is compared, since a project may have thousands of them.
    top = max(min(span.start[0] for span in spans) - _CONTEXT, 0)
    below = len(before) - 1 - max(span.end[0] for span in spans) - _CONTEXT
    # A file's last line break starts no further line.
    end = -max(below, before[-1] == "" == after[-1]) or None
    name = (listing.source or "code").lstrip("/")
    rows = difflib.unified_diff(
        before[top:end], after[top:end], f"a/{name}", f"b/{name}", n=_CONTEXT, lineterm=""
    )

    def renumbered(number: re.Match[str]) -> str:
        return str(int(number[0]) + top + listing.first - 1)

    for row in rows:
        yield re.sub(r"(?<=[-+])\d+", renumbered, row) if row.startswith("@@") else row
