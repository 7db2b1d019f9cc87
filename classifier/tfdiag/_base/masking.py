"""Put masks in place of the private parts of a text, by a table of rules.

Every rule's pattern starts at a fixed word or at the start of a run, and looks a bounded way ahead
or consumes what it looked at, so the time is linear in the text. Masking twice changes nothing.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple


class Rule(NamedTuple):
    # Every log passes through the rules, so a pattern is compiled and run only for the lines that
    # hold one of these, in any case.
    hints: tuple[str, ...]
    # The group that matched last is the private part.
    pattern: str
    mask: str
    applies: Callable[[re.Match[str]], bool] = lambda _: True


def masked(text: str, rules: Sequence[Rule]) -> tuple[str, dict[str, str]]:
    """The masked text, and each private value that it held, with its mask."""
    removed: dict[str, str] = {}
    lowered = text.lower()
    lines, lowered_lines = text.split("\n"), lowered.split("\n")
    for rule in rules:
        if not (hints := [hint for hint in rule.hints if hint in lowered]):
            continue
        pattern = re.compile(rule.pattern)
        for n in {n for hint in hints for n, line in enumerate(lowered_lines) if hint in line}:
            if pattern.search(lines[n]):
                lines[n] = "".join(_pieces(lines[n], rule, removed))
    return "\n".join(lines), removed


def _pieces(line: str, rule: Rule, removed: dict[str, str]) -> Iterator[str]:
    position = 0
    for found in re.finditer(rule.pattern, line):
        start, end = found.span(found.lastindex or 0)
        if line[start:end] != rule.mask and rule.applies(found):
            removed[line[start:end]] = rule.mask
            yield line[position:start] + rule.mask
            position = end
    yield line[position:]


def before(found: re.Match[str], length: int) -> str:
    return found.string[max(found.start() - length, 0) : found.start()]
