"""Tell someone who has met one change of the API how many more their code will meet."""

import shlex
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from tfdiag._advise.location import location_at
from tfdiag._base.evidence import Code
from tfdiag._base.report import Citation, Notice, Report
from tfdiag._diagnose.analysis import Analysis
from tfdiag._diagnose.foresee import Break, foresee
from tfdiag._ingest.code import file_of
from tfdiag._observe.facts import scope_of
from tfdiag._observe.program.listings import Listing
from tfdiag._observe.target import target_in_log

_MAX_LINES = 10_000
_MAX_CITED = 4


def with_foresight(report: Report, analysis: Analysis) -> Report:
    """Adds the places that will fail next, and the one that did if no frame shows it."""
    target = target_in_log(scope_of(analysis.facts, analysis.knowledge), analysis.knowledge)
    leader, breaks = report.diagnoses[0], _breaks(analysis, target)
    # Unless this failure is foreseen too, the release that was assumed is not the one that ran.
    same = [each for each in breaks if each.match.entry.id == leader.id]
    if not same:
        return report
    line = leader.location.line or 0 if leader.location else 0
    met = min(same, key=lambda each: abs(each.use.span.line - line))
    leader = replace(leader, location=leader.location or location_at(met.use.span))
    later = [each for each in breaks if each is not met]
    notices = (_notice(later, analysis, target), *report.notices) if later else report.notices
    return replace(report, diagnoses=(leader, *report.diagnoses[1:]), notices=notices)


def _breaks(analysis: Analysis, target: Mapping[str, object]) -> Sequence[Break]:
    listings = [listing for listing in analysis.program.listings if not listing.is_quote]
    if not 0 < sum(len(listing.lines) for listing in listings) <= _MAX_LINES:
        return ()
    # The blocks of a paste share their names, as the cells of a notebook do.
    files: dict[str, list[Listing]] = defaultdict(list)
    names = {each.name: file_of(each) for each in analysis.code}
    for listing in listings:
        files[names.get(listing.source or "", "")].append(listing)
    return foresee(files, target, analysis.knowledge).breaks


def _notice(breaks: Sequence[Break], analysis: Analysis, target: Mapping[str, object]) -> Notice:
    count = f"{len(breaks)} more place{'s' * (len(breaks) > 1)}"
    command = shlex.join(["tfdiag", "check", *_folders(analysis.code)])
    return Notice(
        id="more-places-will-fail",
        title=f"{count} in this code will fail; `{command}` lists and patches them",
        note=f"That is for TensorFlow {target['tensorflow']}, in the code that tfdiag could see.",
        count=1,
        evidence=tuple(map(_cited, breaks[:_MAX_CITED])),
        important=True,
    )


def _folders(code: Sequence[Code]) -> list[str]:
    """The working folder, which needs no naming, unless the files lie outside it."""
    folders = {PurePosixPath(file_of(each)).parent for each in code}
    outside = {folder for folder in folders if folder.is_absolute() or ".." in folder.parts}
    return sorted(map(str, outside))[:3]


def _cited(each: Break) -> Citation:
    place = location_at(each.use.span)
    return Citation(place.source, place.line, place.text)
