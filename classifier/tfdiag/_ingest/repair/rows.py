"""A line under repair, and the landmarks by which the steps recognise a log's own lines."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

_MAX_JOINED = 64 * 1024


@dataclass(slots=True)
class Row:
    """Mutable, unlike a Line: a paste passes through many steps, and most change nothing."""

    number: int
    text: str
    repeats: int = 1
    # Who wrote it, when a prefix said so.
    worker: str | None = None
    # Columns that prefixes took up. A terminal wraps them along with the text.
    margin: int = 0
    # The number of the last input line that went into it, where that is a later one.
    through: int = 0

    def split_into(self, texts: Iterable[str]) -> list["Row"]:
        """Rows in its place. Only the first stands for its repeats."""
        return [
            Row(self.number, text, 1 if position else self.repeats, self.worker)
            for position, text in enumerate(texts)
        ]


# TensorFlow's two record prefixes, and the glog one that absl's Python side shares.
RECORD = (
    r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d+: [IWEF] "
    r"|[IWEF]\d{4} \d\d:\d\d:\d+\.\d+ +\d+ \S+:\d+\]"
)
TRACEBACK = r"Traceback \(most recent call last\)"
EXCEPTION = r"(?:[A-Za-z_]\w{0,60}\.){0,8}(?:_?[A-Z]\w{0,60})?(?:Error|Exception)"

starts_exception = re.compile(rf"{EXCEPTION}(?::|$)").match
_PROGRESS = re.compile(r" *(?:\d+/(?:\d+|Unknown) +(?:\[[=>.]|[━─]|- \d|\d+m?s )|[^|]{0,60}\d%\|)")
starts_line = re.compile(
    rf"\s*(?:{RECORD}|{TRACEBACK}|File \"|```|>>> |\$ |-+> ?\d|Epoch \d+/|During handling of"
    r"|The above exception|(?:WARNING|INFO|ERROR):|\d{4}-\d\d-\d\d[ T]\d\d:)"
    r"|Epoch \d+ - |[-=_]{20}|(?:import|from|def|class) [\w.]+(?: import |\(|$| as )"
).match


def is_progress(text: str) -> bool:
    may_be = "%|" in text or text.lstrip()[:1].isdigit()
    return may_be and _PROGRESS.match(text) is not None


def joined(rows: list[Row], glue: dict[int, str]) -> list[Row]:
    """`glue` gives, by its index, what joins a row to the next."""
    if not glue:
        return rows
    result: list[Row] = []
    for index, row in enumerate(rows):
        if index - 1 in glue and len(result[-1].text) < _MAX_JOINED:
            result[-1].text += glue[index - 1] + row.text
            result[-1].through = max(row.number, row.through)
        else:
            result.append(row)
    return result
