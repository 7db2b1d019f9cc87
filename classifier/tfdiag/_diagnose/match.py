"""Apply each entry's rules to the log."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, partial

from tfdiag._diagnose.ownership import STACK_NAMES, stack_names
from tfdiag._ingest.parse import Traceback
from tfdiag._kb.compiled.knowledge import Knowledge
from tfdiag._kb.format.schema import Entry, Rule
from tfdiag._kb.language.expressions import holds, surely_holds
from tfdiag._kb.language.templates import fill_prose
from tfdiag._kb.scope import Scope
from tfdiag._observe.curves import Curve
from tfdiag._observe.outcome import Course
from tfdiag._observe.program import Program
from tfdiag._observe.search import Found, Search, Texts, captures_of

LINE_NAMES = STACK_NAMES | {"went_on", "crashed", "cut_off", "program", "curve"}
_NEAR_LINES = 10
_NEAR_IN_TRACEBACK = 300
_DEFAULT_CONFIDENCE = {"failure": 0.9, "notice": 0.9, "family": 0.75, "symptom": 0.55}
_DOUBT = 0.8


@dataclass(frozen=True, slots=True)
class Match:
    """One entry's claim on one line."""

    entry: Entry
    index: int
    scope: Scope
    confidence: float
    # None for a guess of the model.
    rule: Rule | None = None
    span: tuple[int, int] = (0, 0)
    supporting: tuple[int, ...] = ()
    # Conditions that the log could not decide.
    doubts: tuple[str, ...] = ()
    # How much the rule asked of the log, which breaks ties between entries.
    demands: int = 0
    # The paste is an excerpt, which lacks the frame or the other lines that the rule asks for.
    unchecked: bool = False

    @property
    def is_confirmed(self) -> bool:
        """What the user's own code shows beats what the message alone suggests."""
        return bool(self.rule and self.rule.program)


@dataclass(frozen=True, slots=True)
class Rejection:
    """A rule whose root pattern matched, and the part of it that did not."""

    entry: Entry
    index: int
    reason: str


@dataclass(slots=True)
class Matcher:
    search: Search
    knowledge: Knowledge
    course: Course
    facts: Scope
    _stacks: dict[int | None, Mapping[str, object]] = field(default_factory=dict)
    _frames: dict[int, Texts] = field(default_factory=dict)
    _usable: dict[str, list[int]] = field(default_factory=dict)
    _scopes: dict[int, Scope] = field(default_factory=dict)
    _around: dict[int, Texts] = field(default_factory=dict)

    def attempts(self) -> Iterator[Match | Rejection]:
        roles = self.search.paste.roles
        for entry in self.search.entries:
            for rule in entry.match:
                for index, found in self.search.everywhere(rule.line).items():
                    if roles[index] in ("log", "prose"):
                        yield self.apply(entry, rule, index, found)
                    else:
                        yield Rejection(entry, index, f"the line is {roles[index]}, not output")
        if isinstance(curve := self.facts.fact("curve"), Curve):
            yield from self._on_curve(curve)
            for own, matcher in self._by_output(curve):
                yield from (each for each in matcher._on_curve(own) if isinstance(each, Match))

    def _by_output(self, curve: Curve) -> Iterator[tuple[Curve, "Matcher"]]:
        """Each of several outputs is judged as a model by itself, as one alone may fail."""
        program = self.facts.fact("program")
        if not curve.has_several_losses or not isinstance(program, Program):
            return
        for name, view in program.by_output().items():
            if own := curve.of_output(name):
                facts = self.facts.with_facts({"program": view, "curve": own})
                yield own, Matcher(self.search, self.knowledge, self.course, facts)

    def _on_curve(self, curve: Curve) -> Iterator[Match | Rejection]:
        root, *others = curve.telling_lines()
        scope = self.scope_at(root)
        # Many rules share a symptom, and a sound run, which has none, needs no more reading.
        shows = cache(partial(surely_holds, scope=scope))
        for symptom, entry, rule in self.knowledge.curve_rules:
            if shows(symptom):
                attempt = self.apply(entry, rule, root, None)
                if isinstance(attempt, Match):
                    attempt = replace(attempt, supporting=(*attempt.supporting, *others))
                yield attempt

    def scope_at(self, index: int) -> Scope:
        """The facts, and the names that describe one line's place in the log."""
        if index not in self._scopes:
            names = {
                "went_on": self.course.went_on(index),
                "crashed": bool(self.course.crashes),
                "cut_off": index == self.course.cut_off_at,
                **self._stack(self.search.paste.traceback_at[index]),
            }
            self._scopes[index] = self.facts.with_names(names)
        return self._scopes[index]

    def _stack(self, traceback: Traceback | None) -> Mapping[str, object]:
        start = traceback.span.start if traceback else None
        if start not in self._stacks:
            self._stacks[start] = stack_names(traceback, self.knowledge.signs, self.facts)
        return self._stacks[start]

    def apply(self, entry: Entry, rule: Rule, index: int, found: Found | None) -> Match | Rejection:
        """Check all that a rule asks besides its root pattern. A guess has no `found`."""
        if rule.frame and not self._has_frame(rule.frame, index):
            return Rejection(entry, index, f"no frame matches {rule.frame}")
        for pattern in rule.not_near:
            if self._nearby(pattern, index) is not None:
                return Rejection(entry, index, f"`not_near` found {pattern}")
        for pattern in rule.without:
            if self._nearest(pattern, index) is not None:
                return Rejection(entry, index, f"`without` found {pattern}")

        captures, supporting = dict(rule.set) | (captures_of(found) if found else {}), []
        for key, pattern in _companions(rule):
            other = (self._nearby if key == "near" else self._nearest)(pattern, index)
            if other is not None and (there := self.search.on_line(pattern, other)):
                captures = captures_of(there) | captures
                supporting.append(other)
            elif key != "maybe":
                return Rejection(entry, index, f"`{key}` did not find {pattern}")

        scope = self.scope_at(index).with_captures(captures).with_let(entry.let)
        if rule.program and not surely_holds(rule.program, scope):
            return Rejection(entry, index, f"the program does not show: {rule.program}")
        answers = {when: holds(when, scope) for when in (rule.when, entry.when) if when}
        for condition, answer in answers.items():
            if answer is False:
                return Rejection(entry, index, f"`when` is false: {condition}")
        doubts = tuple(condition for condition, answer in answers.items() if answer is None)
        stated = next(
            value
            for value in (rule.confidence, entry.confidence, _DEFAULT_CONFIDENCE[entry.kind])
            if value is not None
        )
        met = len(rule.near) + len(rule.with_) + bool(rule.frame) + len(answers) - len(doubts)
        confidence = round(stated * (_DOUBT if doubts else 1), 2)
        span = found.span() if found else (0, 0)
        return Match(entry, index, scope, confidence, rule, span, tuple(supporting), doubts, met)

    def _has_frame(self, pattern: str, index: int) -> bool:
        traceback = self.search.paste.traceback_at[index]
        if traceback is None:
            return False
        start = traceback.span.start
        if start not in self._frames:
            places = [f"{frame.path}:{frame.function}" for frame in traceback.frames]
            self._frames[start] = Texts(self.search, dict(enumerate(places)))
        return self._frames[start].first_with(pattern) is not None

    def _nearby(self, pattern: str, index: int) -> int | None:
        if index not in self._around:
            lines = self.search.paste.lines
            around = {n: lines[n].text for n in self._lines_around(index)}
            self._around[index] = Texts(self.search, around)
        return self._around[index].first_with(pattern)

    def _lines_around(self, index: int) -> Iterator[int]:
        """The nearest first."""
        paste = self.search.paste
        root, traceback = paste.lines[index], paste.traceback_at[index]
        start, stop = max(index - _NEAR_LINES, 0), min(index + _NEAR_LINES + 1, len(paste.lines))
        if traceback:
            start = min(start, max(traceback.span.start, index - _NEAR_IN_TRACEBACK))
            stop = max(stop, min(traceback.span.stop, index + _NEAR_IN_TRACEBACK))
        in_answer, run = paste.in_answer[index], self.course.run_of(index)
        for other in sorted(range(start, stop), key=lambda n: (abs(n - index), -n)):
            is_same_voice = paste.in_answer[other] == in_answer
            is_same_run = self.course.run_of(other) == run
            if is_same_voice and is_same_run and paste.lines[other].source == root.source:
                yield other

    def _nearest(self, pattern: str, index: int) -> int | None:
        if pattern not in self._usable:
            in_answer = self.search.paste.in_answer
            self._usable[pattern] = [n for n in self.search.everywhere(pattern) if not in_answer[n]]
        usable = self._usable[pattern]
        at = bisect_left(usable, index)
        run = self.course.run_of(index)
        nearest = (n for n in usable[max(at - 1, 0) : at + 1] if self.course.run_of(n) == run)
        return min(nearest, key=lambda n: abs(n - index), default=None)


def _companions(rule: Rule) -> Iterator[tuple[str, str]]:
    """The patterns of other lines that lend their captures, each after its key."""
    for key, patterns in (("near", rule.near), ("with", rule.with_), ("maybe", rule.maybe)):
        for pattern in patterns:
            yield key, pattern


def cause_of(entry: Entry, scope: Scope) -> str:
    parts = (fill_prose(part.text, scope) for part in entry.cause if holds(part.when, scope))
    return " ".join(filter(None, parts))
