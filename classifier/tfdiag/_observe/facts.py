"""Facts about the user's setup, each with the line that it came from."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from tfdiag._base.lines import Line
from tfdiag._base.versions import Version
from tfdiag._ingest.parse import Paste, is_human
from tfdiag._ingest.parse.roles import roles_of
from tfdiag._kb.compiled.knowledge import Knowledge
from tfdiag._kb.format.schema import FactSource, FactSpec
from tfdiag._kb.language.expressions import evaluate
from tfdiag._kb.language.templates import fill_exact
from tfdiag._kb.language.values import as_number
from tfdiag._kb.scope import Scope
from tfdiag._observe.outcome import Course
from tfdiag._observe.search import Search, captures_of

_TRUST = ("printed", "stated", "fingerprint")
_UNFINISHED_WARNING = re.compile(r"(?:^WARNING|Warning):(?:$|.*(?::| (?:in|of|to|for|from|with))$)")


@dataclass(frozen=True, slots=True)
class Finding:
    value: object
    # None for a fact that the caller gave or that follows from others.
    index: int | None = None


_ABSENT = Finding(False)


def find_facts(
    search: Search, knowledge: Knowledge, course: Course, given: Mapping[str, object]
) -> dict[str, Finding]:
    facts = {name: Finding(value) for name, value in given.items()}
    no_facts = scope_of({}, knowledge)
    for name, sources in knowledge.fact_sources_among(search.candidates).items():
        spec = knowledge.facts[name]
        if name not in facts and (finding := _best(spec, sources, search, no_facts, course)):
            facts[name] = finding
    derived = {}
    for name, spec in knowledge.facts.items():
        if spec.default:
            derived[name] = spec.default
        elif spec.type == "flag":
            facts.setdefault(name, _ABSENT)
    for name, default in derived.items():
        if name not in facts:
            value = _typed(knowledge.facts[name], evaluate(default, scope_of(facts, knowledge)))
            if value is not None:
                facts[name] = Finding(value)
    seen = scope_of({name: f for name, f in facts.items() if f.index is not None}, knowledge)
    for name, default in derived.items():
        if name in seen.facts:
            value = _within(facts[name].value, evaluate(default, seen))
            facts[name] = Finding(value, facts[name].index)
    return facts


def _within(value: object, implied: object) -> object:
    """A range of versions, cut down to what the other versions imply."""
    if not isinstance(value, Version) or not isinstance(implied, Version):
        return value
    if value.prefix(2) or len(implied.low or ()) < 2:
        return value
    # The tables end at today's newest release, and a later one is still possible.
    is_open = value.high is None and implied.prefix(2) is None
    return value.intersect(Version(implied.low, None) if is_open else implied) or value


def scope_of(facts: Mapping[str, Finding], knowledge: Knowledge) -> Scope:
    return Scope(knowledge.table, {name: fact.value for name, fact in facts.items()}, {})


def _best(
    spec: FactSpec, sources: list[FactSource], search: Search, scope: Scope, course: Course
) -> Finding | None:
    """The most trusted finding, the earliest among equals, narrowed by those that agree."""
    found = [(s, each) for s in sources for each in _findings(spec, s, search, scope, course)]
    if len(found) < 2:
        return found[0][1] if found else None
    lead_up = course.lead_up()

    def standing(pair: tuple[FactSource, Finding]) -> tuple[bool, bool, int, int]:
        # One file may hold several runs, and what the failing one says of itself comes first.
        trust, index = pair[0].trust, pair[1].index or 0
        is_own = index in lead_up and trust != "fingerprint"
        return course.run_of(index) is not None, not is_own, _TRUST.index(trust), index

    best, *others = (finding for _, finding in sorted(found, key=standing))
    for other in others:
        if course.run_of(other.index or 0) != course.run_of(best.index or 0):
            continue
        if isinstance(best.value, Version) and isinstance(other.value, Version):
            narrowed = best.value.intersect(other.value)
            if narrowed and narrowed != best.value and _narrows(best.value, other.value):
                best = Finding(narrowed, other.index)
    return best


def _narrows(version: Version, other: Version) -> bool:
    """A range takes any hint; one release, such as 2.10, takes only a longer number."""
    return version.prefix(2) is None or other.low == other.high


def _findings(
    spec: FactSpec, source: FactSource, search: Search, scope: Scope, course: Course
) -> Iterator[Finding]:
    paste = search.paste
    seen = set()
    # The last run first, so that an earlier one's line does not stand in for it.
    for index in course.last_run_first(search.candidates[source.pattern]):
        if paste.in_answer[index] or (source.roles and paste.roles[index] not in source.roles):
            continue
        found = search.in_text(source.pattern, paste.lines[index].text)
        if not found or found[0] in seen:
            continue
        if _is_disabled_code(paste, index) or (source.trust == "stated" and _goes_on(paste, index)):
            continue
        seen.add(found[0])
        value = _value(spec, source, scope.with_captures(captures_of(found)))
        if value is not None:
            yield Finding(value, index)
            if spec.type != "version":
                return


def _is_disabled_code(paste: Paste, index: int) -> bool:
    line = paste.lines[index]
    if not line.text.startswith("#"):
        return False
    return roles_of([Line(None, line.number, line.text.lstrip("# "))])[0] in ("code", "command")


def _goes_on(paste: Paste, index: int) -> bool:
    """Whether the line is the rest of a library's warning, which looks like a person's prose."""
    if index == 0 or paste.roles[index] != "prose":
        return False
    above, line = paste.lines[index - 1], paste.lines[index]
    is_next = above.source == line.source and line.number - above.number <= 2
    is_open = _UNFINISHED_WARNING.search(above.text[:500]) is not None
    return is_next and is_open and not is_human(line.text)


def _value(spec: FactSpec, source: FactSource, scope: Scope) -> object:
    if spec.type == "flag":
        return True
    if source.min or source.max:
        low, high = (bound and fill_exact(bound, scope) for bound in (source.min, source.max))
        return Version.between(low, high) if low or high else None
    template = source.value or "{value}"
    if spec.type == "version" and template.startswith("{") and template.count("{") == 1:
        # A table function may give a range, which would not survive being made text.
        whole = evaluate(template[1:-1], scope) if template.endswith("}") else None
        if isinstance(whole, Version):
            return whole
    return _typed(spec, fill_exact(template, scope))


def _typed(spec: FactSpec, value: object) -> object:
    if spec.type == "flag":
        return bool(value)
    if spec.type == "version":
        return Version.parse(value)
    return as_number(value) if spec.type == "number" else value
