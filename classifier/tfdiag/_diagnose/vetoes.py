"""Checks that hold for every entry, so that none has to repeat them in its rules."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from tfdiag._diagnose.match import Match, Rejection
from tfdiag._ingest.parse import Traceback
from tfdiag._kb.compiled.knowledge import Knowledge
from tfdiag._kb.format.schema import Entry
from tfdiag._kb.language.expressions import holds
from tfdiag._kb.language.templates import fill_title
from tfdiag._kb.scope import Scope
from tfdiag._observe.facts import Finding, scope_of
from tfdiag._observe.search import Search, captures_of

_MODULE = re.compile(r"(?<![\w./\\])(\w+)\.[A-Za-z_]")
_MESSAGE_LINES = 3


def _no_fix(match: Match) -> str | None:
    """What rules out every remedy for a cause rules out the cause."""
    fixes = match.entry.fixes
    may_work = (holds(fix.when, match.scope.with_let(fix.let)) is not False for fix in fixes)
    return "each of its fixes is ruled out" if fixes and not any(may_work) else None


@dataclass
class Vetoes:
    search: Search
    knowledge: Knowledge
    facts: Mapping[str, Finding]
    _frameworks: dict[int, str | None] = field(default_factory=dict)
    _suits: dict[str, bool] = field(default_factory=dict)

    def checked(self, attempt: Match | Rejection) -> Match | Rejection:
        entry = attempt.entry
        if isinstance(attempt, Rejection) or entry.kind == "notice" or entry.private:
            return attempt
        reason = self._other_framework(attempt) or self._other_version(attempt) or _no_fix(attempt)
        return Rejection(entry, attempt.index, reason) if reason else attempt

    def allows(self, match: Match) -> bool:
        return self.checked(match) is match

    def _other_version(self, match: Match) -> str | None:
        title = fill_title(match.entry.title, match.scope)
        for premise in self.knowledge.signs.premises:
            if not self.knowledge.may_match(premise.title, title.lower()):
                continue
            found = self.search.in_text(premise.title, title)
            if found and holds(premise.when, self._seen.with_captures(captures_of(found))) is False:
                return f"the versions seen rule out its title: {premise.when}"
        return None

    @cached_property
    def _seen(self) -> Scope:
        """A version that is only inferred from another is no ground to overrule a message."""
        seen = {name: fact for name, fact in self.facts.items() if fact.index is not None}
        return scope_of(seen, self.knowledge)

    def _other_framework(self, match: Match) -> str | None:
        traceback = self.search.paste.traceback_at[match.index]
        if traceback is None:
            return None
        if traceback.span.start not in self._frameworks:
            self._frameworks[traceback.span.start] = self._framework_of(traceback)
        framework = self._frameworks[traceback.span.start]
        if framework is None or self._suits_others(match.entry):
            return None
        return f"the error is {framework}'s, and this entry is about TensorFlow and Keras"

    def _framework_of(self, traceback: Traceback) -> str | None:
        """Another framework on the stack, in the failing line or in the message, without ours."""
        paste, signs = self.search.paste, self.knowledge.signs
        own, others = dict(signs.own_packages), dict(signs.other_frameworks)
        start = traceback.exception_index or traceback.span.start
        lines = [*range(start, min(start + _MESSAGE_LINES, traceback.span.stop))]
        lines += [frame.code.index for frame in traceback.frames[-1:] if frame.code]
        names = [frame.package for frame in traceback.frames]
        names += [name for n in lines for name in _MODULE.findall(paste.lines[n].text)]
        found = next((others[name] for name in names if name in others), None)
        if found is None or any(name in own for name in names):
            return None
        ours = (source.pattern for source in self.knowledge.facts["tensorflow_seen"].sources)
        names_ours = any(self.search.on_line(pattern, n) for pattern in ours for n in lines)
        return None if names_ours else found

    def _suits_others(self, entry: Entry) -> bool:
        """Whether it is about what all frameworks share, or was written with another in mind."""
        if entry.id not in self._suits:
            signs = self.knowledge.signs
            is_shared = self.knowledge.catalog["files"][entry.id].startswith(signs.shared_folders)
            advice = repr((entry.title, entry.cause, entry.fixes)).lower()
            names = {framework.lower() for _, framework in signs.other_frameworks}
            names |= {package for package, _ in signs.other_frameworks}
            self._suits[entry.id] = is_shared or not names.isdisjoint(re.findall("[a-z]+", advice))
        return self._suits[entry.id]
