"""What happened in the run, by the KB's signs: what it outlived, what ended it, if it finished."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from tfdiag._base.lines import ENVIRONMENT
from tfdiag._base.report import Ended
from tfdiag._ingest.parse import Paste, is_human
from tfdiag._ingest.parse.roles import RECORD
from tfdiag._kb.compiled.knowledge import Knowledge
from tfdiag._observe.search import Search, captures_of
from tfdiag._observe.timeline import Events, Timeline, spoken_lines, timeline

# The numbers on each line that shows progress.
_Marks = Mapping[int, Mapping[str, str]]

# Progress this near the end of a log is where the log stops.
_LAST_LINES = 3
_QUOTATION = re.compile(r"""[`"]|: \S| '\w""")
# A library's record, the rest of its message, or a reader's question.
_NOT_A_LAST_WORD = re.compile(r"\.(?:cc|h):\d|\[\[|\]\]|errors ignored|^[^\w]*$|\?$")


class Course(NamedTuple):
    """What happened in the last run. No other stage judges that by the order of lines."""

    # These three leave out whatever the job moved on from.
    failed: frozenset[int]
    suspect: frozenset[int]
    # Exceptions and failed lines, but for those that look like a known notice.
    crashes: Sequence[int]
    # Errors that were logged as they were raised, and that the program outlived.
    caught: frozenset[int]
    # Crashes that the job outlived, or that ended an earlier run.
    old_crashes: Sequence[int]
    # The lines of the crashes that are failures in themselves, unlike an exit status or Ctrl-C.
    fatal: frozenset[int]
    # Whether there is a crash, and the log does not stop in the middle of its traceback.
    has_settled_crash: bool
    timeline: Timeline
    progress: Sequence[int]
    # Suspect lines that neither progress nor a normal end followed.
    unanswered: Sequence[int]
    finished: bool
    # The last progress line, if the log stops in the middle of an epoch.
    cut_off_at: int | None

    def went_on(self, index: int) -> bool:
        """Whether the run advanced after this line, before anything ended it."""
        step = bisect_right(self.progress, index)
        crash = bisect_right(self.crashes, index)
        if step == len(self.progress) or self.ended_a_run(index):
            return False
        return crash == len(self.crashes) or self.progress[step] < self.crashes[crash]

    def is_past(self, index: int) -> bool:
        """Whether the job moved on from this line, to more training or to another run."""
        return index in self.timeline.past

    def is_progress(self, index: int) -> bool:
        return bisect_right(self.progress, index) > bisect_left(self.progress, index)

    def is_fatal(self, index: int) -> bool:
        return index in self.fatal

    def ended_a_run(self, index: int) -> bool:
        """Whether the line is among the last of an earlier run."""
        return index in self.timeline.endings

    def run_of(self, index: int) -> int | None:
        """A number that the lines of one earlier run share. None in the last run."""
        return self.timeline.run_end.get(index)

    def last_run_first(self, indices: list[int]) -> list[int]:
        earlier = self.timeline.run_end
        return sorted(indices, key=earlier.__contains__) if earlier else indices

    def lead_up(self) -> range:
        """The lines between the last progress and the first crash; none unless there are both."""
        step = bisect_right(self.progress, self.crashes[0]) if self.crashes else 0
        return range(self.progress[step - 1], self.crashes[0]) if step else range(0)

    def ended(self, *, has_error: bool, has_fatal_cause: bool) -> Ended:
        """Given what the KB adds: an error that no notice excuses, and a cause that stops runs."""
        if has_error or (has_fatal_cause and not self.finished):
            return "failed"
        if self.finished:
            return "finished"
        return "unknown" if self.cut_off_at is None else "cut-off"


def follow(search: Search, knowledge: Knowledge) -> Course:
    paste, signs = search.paste, knowledge.signs
    notices = (entry for entry in search.entries if entry.kind == "notice")
    noise = search.any_of(rule.line for entry in notices for rule in entry.match)
    marks = {n: captures_of(found) for n, found in search.any_of(signs.progress).items()}

    def counts(index: int) -> bool:
        # People call harmless lines errors too, so their word stands only in place of a log.
        return _is_output(paste, index) or (not noise and not marks and _quotes(paste, index))

    failed = frozenset(n for n in search.any_of(signs.failed) if _is_output(paste, n))
    doubtful = search.any_of((*signs.suspect, *signs.failed))
    suspect = frozenset(n for n in doubtful if counts(n) and not is_warning(search, knowledge, n))
    crashes = {n for n in failed if n not in noise and paste.traceback_at[n] is None}
    crashes.update(
        traceback.span.start
        for traceback in paste.tracebacks
        if not traceback.ignored and (traceback.frames or traceback.exception_index not in noise)
    )
    raised = frozenset(search.any_of(signs.raised))
    outlived = raised and crashes <= raised and _has_last_word(paste, max(raised), doubtful, noise)
    caught = raised if outlived else frozenset()
    events = _events(search, knowledge, sorted(crashes - caught), marks)
    history = timeline(paste, events)
    gone = caught | history.past
    current = sorted(crashes - gone)
    errors = set(current) - events.stopped
    last = _last_position(
        {n: numbers for n, numbers in marks.items() if n not in history.run_end},
        [n for n in search.any_of((*signs.finished, *signs.exited)) if n not in history.run_end],
    )
    # A description of the environment may follow the log, and is no part of it.
    logged = sum(line.source != ENVIRONMENT for line in paste.lines)
    is_cut = last.mid_epoch and last.line >= logged - _LAST_LINES and not current
    course = Course(
        failed=failed - gone,
        suspect=suspect - gone,
        crashes=current,
        caught=caught,
        old_crashes=[n for n in events.crashes if n in history.past],
        fatal=frozenset(n for n in range(len(paste.lines)) if paste.start_of(n) in errors),
        has_settled_crash=bool(current) and _is_written_out(paste, current[-1], logged),
        timeline=history,
        progress=events.progress,
        unanswered=(),
        finished=last.finished,
        cut_off_at=last.line if is_cut else None,
    )
    open_ended = [n for n in sorted(course.suspect) if not course.went_on(n)]
    unanswered = _after_the_end(paste, open_ended, last.line) if last.finished else open_ended
    return course._replace(unanswered=unanswered)


def _events(search: Search, knowledge: Knowledge, crashes: list[int], marks: _Marks) -> Events:
    paste, signs = search.paste, knowledge.signs

    def lines(patterns: Sequence[str]) -> list[int]:
        return [n for n in search.any_of(patterns) if paste.roles[n] not in ("code", "frame")]

    # "Epoch 1/10" is printed before any work is done.
    epochs = {n for n, numbers in marks.items() if numbers.keys() == {"epoch", "epochs"}}
    failures = set(crashes)
    stops = set(lines(signs.stopped))
    starts = lines(signs.started)
    anew = {n for before, n in pairwise(sorted({*crashes, *marks, *starts})) if before in failures}
    positions = _positions(marks, lines(signs.finished), anew.intersection(starts))
    commands = [n for n in starts if paste.roles[n] == "command"]
    return Events(
        crashes=crashes,
        relayed=frozenset(map(paste.start_of, lines(signs.relayed))),
        stopped=frozenset(n for n in crashes if _only_stops(paste, n, stops)),
        handled=frozenset(lines(signs.handled)),
        epochs=sorted(epochs),
        progress=[n for n in marks if n not in epochs],
        starts=starts,
        retries=sorted({*lines(signs.retried), *commands}),
        exits=lines(signs.exited),
        finishes=[at.line for at in positions if at.finished],
    )


def _only_stops(paste: Paste, crash: int, stops: Container[int | None]) -> bool:
    traceback = paste.traceback_at[crash]
    return (traceback.exception_index if traceback else crash) in stops


def _is_written_out(paste: Paste, crash: int, line_count: int) -> bool:
    traceback = paste.traceback_at[crash]
    if traceback is None or traceback.dump or traceback.span.stop < line_count:
        return True
    message, frames = traceback.exception_index, traceback.frames
    has_message = message is not None and not (frames and frames[-1].index > message)
    return has_message and not paste.lines[traceback.span[-1]].text.endswith(":")


def _after_the_end(paste: Paste, suspects: list[int], end: int) -> list[int]:
    """Those that follow the end in the same file. Around a paste, prose is the person's own."""
    later = [n for n in suspects if n > end and paste.lines[n].source == paste.lines[end].source]
    if later and next(spoken_lines(paste), None) is not None:
        return [n for n in later if paste.roles[n] == "log"]
    return later


def is_warning(search: Search, knowledge: Knowledge, index: int) -> bool:
    lowered = search.paste.lines[index].text.lower()
    likely = (each for each in knowledge.signs.warning if knowledge.may_match(each, lowered))
    return any(search.on_line(pattern, index) for pattern in likely)


def _has_last_word(
    paste: Paste, after: int, doubtful: Container[int], noise: Container[int]
) -> bool:
    """Whether a whole log, not an excerpt in someone's words, ends in the program's own output."""
    logged = [n for n, line in enumerate(paste.lines) if line.source != ENVIRONMENT and line.text]
    later = [n for n in logged if n > after and n not in noise]
    if not later:
        return False
    last = paste.lines[later[-1]].text
    starts_up = any(n in noise and RECORD.match(paste.lines[n].text) for n in logged if n < after)
    is_whole = starts_up and not any(is_human(paste.lines[n].text) for n in logged)
    is_own = _is_output(paste, later[-1]) and not _NOT_A_LAST_WORD.search(last)
    return bool(is_whole and is_own and not any(n in doubtful for n in later))


def _is_output(paste: Paste, index: int) -> bool:
    if paste.roles[index] == "prose":
        return not paste.in_answer[index] and not is_human(paste.lines[index].text)
    return paste.roles[index] == "log"


def _quotes(paste: Paste, index: int) -> bool:
    is_own_prose = paste.roles[index] == "prose" and not paste.in_answer[index]
    return is_own_prose and _QUOTATION.search(paste.lines[index].text) is not None


class _Position(NamedTuple):
    line: int = -1
    finished: bool = False
    mid_epoch: bool = False


def _positions(
    marks: _Marks, ends: Sequence[int], restarts: Collection[int] = ()
) -> Iterator[_Position]:
    """How far training has come at each sign of progress or of an end."""
    epoch_is_last, step_is_last = True, None
    for index in sorted({*marks, *ends, *restarts}):
        numbers = marks.get(index)
        if numbers is None:
            yield _Position(index, finished=index not in restarts)
            epoch_is_last, step_is_last = True, None
            continue
        if "epochs" in numbers:
            epoch_is_last, step_is_last = numbers.get("epoch") == numbers["epochs"], False
        if "steps" in numbers or "whole_epoch" in numbers:
            step_is_last = numbers.get("step") == numbers.get("steps")
        yield _Position(index, bool(epoch_is_last and step_is_last), step_is_last is False)


def _last_position(marks: _Marks, ends: Sequence[int]) -> _Position:
    return [_Position(), *_positions(marks, ends)][-1]
