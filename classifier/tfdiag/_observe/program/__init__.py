"""The user's program, as far as its source shows it. Source is parsed, and never run."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from tfdiag._base.evidence import Evidence
from tfdiag._ingest.parse import Paste, Traceback
from tfdiag._ingest.parse.frames import USER, Frame
from tfdiag._kb.language.values import Parts, Record
from tfdiag._observe.program.listings import Listing, Span, is_generated, listings_in, place_of

_MAX_FRAMES = 20


class Program(Record):
    """`program` in the KB's conditions. Most logs never ask, so it is read on first use."""

    def __init__(self, evidence: Evidence, paste: Paste, table: Callable[[str], Any]) -> None:
        self._evidence, self._paste, self._table = evidence, paste, table

    @cached_property
    def traceback(self) -> Traceback | None:
        """The last one that shows a frame, which says what the program was doing."""
        paste = self._paste
        own = (t for t in reversed(paste.tracebacks) if not paste.in_answer[t.span.start])
        return next((t for t in own if t.frames and not t.ignored), None)

    @cached_property
    def listings(self) -> list[Listing]:
        return listings_in(self._paste, self._evidence.log.lines, self._evidence.code)

    def stack(self, traceback: Traceback | None) -> list[Span]:
        """The user's lines in a traceback, outermost first."""
        frames = own_frames(traceback)[-_MAX_FRAMES:]
        return [place for frame in frames if (place := place_of(frame, self.listings))]

    @cached_property
    def _parts(self) -> Mapping[str, object]:
        from tfdiag._observe.program.reading import read_program

        stack, live = self.stack(self.traceback), self._evidence.live
        return read_program(self.listings, stack, self._paste, self.traceback, self._table, live)

    def part(self, name: str) -> object:
        # Asked first by the rules that need no symptom, so that a paste is not read for them.
        return self._evidence.live is not None if name == "is_live" else self._parts.get(name)

    def by_output(self) -> dict[str, Record]:
        """If its model has several outputs, the program as each of them sees it, by name."""
        from tfdiag._observe.program.outputs import seen_from, several_outputs

        outputs = several_outputs(self._parts)
        whole = {**self._parts, "is_live": self.part("is_live")}
        return {str(each.facts.get("name")): Parts(seen_from(each, whole)) for each in outputs}


def own_frames(traceback: Traceback | None) -> list[Frame]:
    frames = traceback.frames if traceback else ()
    return [frame for frame in frames if frame.package == USER and not is_generated(frame)]
