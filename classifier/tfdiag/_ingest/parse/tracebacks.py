"""Group lines into tracebacks, whole or with their header, frames or last line missing."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from tfdiag._base.lines import Line
from tfdiag._ingest.parse.frames import FILLER, Frame, frame_in, with_source
from tfdiag._ingest.parse.roles import RECORD, Role, is_human

_ENDINGS = ("Error", "Exception", "StopIteration", "KeyboardInterrupt", "SystemExit")
_CLASS = rf"(?:\w+\.)*_?[A-Z]?\w*(?:{'|'.join(_ENDINGS)})"
_EXCEPTION = re.compile(rf"\W{{0,3}}(?!Error\b)({_CLASS})(?: \(see above for traceback\))?(?::|$)")
_QUOTED_EXCEPTION = re.compile(r"(?<![\w.])((?:\w+\.)*[A-Z]\w+(?:Error|Exception)) ?: ")
# After frames, any class name will do: `queue.Empty`, `BadZipFile: ...`.
_ANY_EXCEPTION = re.compile(r"((?:\w+\.)+\w+|[A-Z][a-z]+[A-Z]\w+)(?::|$)")
_HEADER = re.compile(
    rf"\W{{0,3}}(?:({_CLASS}) ?|Exception Group )?Traceback \(most recent call last\)"
)
_DUMP = re.compile(r"(?:(Current thread)|Thread 0x|Stack ).{0,80}\(most recent call first\)")
_DUMPED = re.compile(
    r"File |Binary file |Garbage-collecting|<(?:no Python frame|truncated)|\.\.\.$"
)
_GROUP = re.compile(r"(?:\w+\.)*(?:Base)?ExceptionGroup(?=: )")
_MEMBER = re.compile(r"\+(?:-\+)?-{4,} (?:\d+|\.\.\.) -{4,}$")
_IGNORED = re.compile(r"Exception ignored (?:in|on|while)\b|Error in atexit")
_LINK = re.compile(r"During handling of the above exception|The above exception was the direct")
_NUMBERED_SOURCE = re.compile(r"(?:-*> ?|❱ ?)?\d+(?: |$)(?!root error|successful op|derived err)")
_MESSAGE_LINES = 14
_NEW_ERROR_GAP = 40


class Traceback(NamedTuple):
    span: range
    frames: tuple[Frame, ...]
    # The class as written, and its line. For an error wrapped in another, the inner one.
    exception: str | None
    exception_index: int | None
    # Python prints errors of finalisers and goes on.
    ignored: bool
    # Part of the same error as the traceback above: raised while handling it, or one of its group.
    linked: bool = False
    # The stack of a thread at a crash, which has no exception. Its frames are outermost first.
    dump: Literal["crashed thread", "other thread"] | None = None

    @property
    def is_group(self) -> bool:
        """Whether it only wraps the tracebacks below it."""
        return (self.exception or "").endswith("ExceptionGroup")


@dataclass(slots=True)
class _Draft:
    start: int
    end: int
    ignored: bool = False
    linked: bool = False
    dump: Literal["crashed thread", "other thread"] | None = None
    frames: list[Frame] = field(default_factory=list)
    exception: str | None = None
    exception_index: int | None = None
    # Lines since the last frame or exception line.
    loose: int = 0

    @property
    def awaits_exception(self) -> bool:
        last_frame = self.frames[-1].index if self.frames else -1
        return self.exception_index is None or last_frame > self.exception_index


def without_gutters(lines: Sequence[Line]) -> Iterator[Line]:
    """Python draws a bar down the left of an exception group, and of each error in it."""
    in_group = False
    for line in lines:
        is_edge = line.text.startswith(("+ Exception Group Traceback", "+-+--", "| ExceptionGroup"))
        in_group = is_edge or (in_group and line.text.startswith(("|", "+--")))
        if not in_group or not line.text.startswith("|"):
            yield line
        elif text := line.text[2:]:
            # The bar has hidden the indentation, which tells source from messages.
            is_outer = _HEADER.match(text) or _LINK.match(text) or _ANY_EXCEPTION.match(text)
            indent = 2 if text.startswith("File ") else 0 if is_outer else 4
            yield line._replace(text=text, indent=indent)


def find_tracebacks(
    lines: Sequence[Line], guessed: Sequence[Role]
) -> tuple[list[Traceback], list[Role]]:
    """The tracebacks, and the roles as corrected by knowing them."""
    reader = _Reader(lines, list(guessed))
    for index in range(len(lines)):
        reader.read(index)
    reader.close()
    return reader.found, reader.roles


@dataclass(slots=True)
class _Reader:
    lines: Sequence[Line]
    roles: list[Role]
    found: list[Traceback] = field(default_factory=list)
    draft: _Draft | None = None
    # The latest line that ties the next traceback to the one before it.
    link: int | None = None

    def read(self, index: int) -> None:
        line = self.lines[index]
        text = line.text[:1000]
        if self.draft and not self._adjoins(line, self.lines[self.draft.end]):
            self.close()
        if self.draft and self.draft.dump and not _DUMPED.match(text):
            self.close()
        if _IGNORED.match(text):
            self.close()
            self._extend(index, "log").ignored = True
        elif _LINK.match(text) or _MEMBER.match(text):
            self.close()
            self.roles[index], self.link = "log", index
        elif dump := _DUMP.match(text):
            self.close()
            self._extend(index, "log").dump = "crashed thread" if dump[1] else "other thread"
        elif "Group" in text and (group := _GROUP.match(text)):
            self._exception(index, group[0])
        elif "Traceback" in text and (header := _HEADER.match(text)):
            if self.draft and self.draft.frames:
                # A pool or a launcher quotes its worker's traceback in its own message.
                if not self.draft.awaits_exception and self.lines[index - 1].text.endswith(":"):
                    self.link = index - 1
                self.close()
            draft = self._extend(index, "log")
            draft.exception = draft.exception or header[1]
        elif frame := frame_in(text, index):
            # A frame run together with its error is the only place that the error is.
            joined = _QUOTED_EXCEPTION.search(text)
            frame = replace(frame, quotes=()) if joined else frame
            self._extend(index, "frame").frames.append(frame)
            if joined:
                self._exception(index, joined[1])
        elif any(map(text.__contains__, _ENDINGS)) and (found := _EXCEPTION.match(text)):
            self._exception(index, found[1])
        elif not (self.draft and self._continue(self.draft, index, text)):
            self.close()
            quoted = self.roles[index] == "prose" and ":" in text and _QUOTED_EXCEPTION.search(text)
            if quoted:
                self._exception(index, quoted[1], "prose")

    @staticmethod
    def _adjoins(line: Line, previous: Line) -> bool:
        return line.source == previous.source and line.place - previous.place < _NEW_ERROR_GAP

    def _extend(self, index: int, role: Role, *, loose: bool = False) -> _Draft:
        draft = self.draft = self.draft or _Draft(index, index, linked=self.link == index - 1)
        draft.end = index
        draft.loose = draft.loose + 1 if loose else 0
        self.roles[index] = role
        return draft

    def _exception(self, index: int, name: str, role: Role = "log") -> None:
        if self.draft and not self.draft.awaits_exception:
            wraps = self.lines[index - 1].text.endswith((":", "...")) or self.lines[index].indent
            if not wraps:
                self.close()
        draft = self._extend(index, role)
        draft.exception, draft.exception_index = name, index

    def _continue(self, draft: _Draft, index: int, text: str) -> bool:
        """Take a line that is neither frame nor exception into the draft, if it belongs there."""
        role = self.roles[index]
        if RECORD.match(text) or text.startswith("```") or role == "command":
            return False
        if draft.frames and draft.awaits_exception:
            if FILLER.match(text) or _NUMBERED_SOURCE.match(text):
                self._extend(index, "code")
                return True
            # Source can look like a class too, as `self.size: int = 3` does, but stands deeper.
            is_nested = 0 < self.lines[draft.frames[-1].index].indent < self.lines[index].indent
            found = None if is_nested else _ANY_EXCEPTION.match(text)
            if found and draft.exception_index is None:
                self._exception(index, found[1])
                return True
            quoted = _QUOTED_EXCEPTION.search(text)
            if quoted and not text.startswith(("raise ", "except ")) and not is_human(text):
                self._exception(index, quoted[1])
                return True
            if self._is_source(draft.frames[-1], index):
                self._extend(index, "code", loose=True)
                return True
        if draft.loose >= _MESSAGE_LINES or is_human(text):
            return False
        if role == "code" and self.lines[index].place > self.lines[draft.end].place + 1:
            return False
        self._extend(index, "log", loose=True)
        return True

    def _is_source(self, frame: Frame, index: int) -> bool:
        line, above = self.lines[index], self.lines[frame.index]
        if above.indent and line.indent:
            return line.indent > above.indent
        return self.roles[index] == "code"

    def close(self) -> None:
        draft, self.draft = self.draft, None
        if draft is None:
            return
        span = range(draft.start, draft.end + 1)
        frames = tuple(with_source(frame, self._code_under(frame, span)) for frame in draft.frames)
        if draft.frames and draft.exception_index is None:
            # With the last line lost, the `raise` of the last frame is all the message there is.
            tail = range(draft.frames[-1].index + 1, span.stop)
            start = next((n for n in tail if "raise " in self.lines[n].text), span.stop)
            self.roles[start : span.stop] = ["log"] * (span.stop - start)
        self.found.append(
            Traceback(
                span,
                frames[::-1] if draft.dump else frames,
                draft.exception,
                draft.exception_index,
                draft.ignored,
                draft.linked,
                draft.dump,
            )
        )

    def _code_under(self, frame: Frame, span: range) -> Iterator[tuple[int, str]]:
        for index in range(frame.index + 1, span.stop):
            if self.roles[index] != "code":
                return
            yield index, self.lines[index].text
