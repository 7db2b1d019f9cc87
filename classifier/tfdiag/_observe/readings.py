"""The lines of a log that give a loss or a metric, in Keras's words or in a loop's own."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tfdiag._ingest.parse import Paste

_NUMBER = r"-?(?:\d{1,40}\.?\d{0,30}(?:e[-+]?\d{1,3})?|nan|inf)"
_HEADER = re.compile(r"Epoch (\d{1,9})/(\d{1,9})\b")
_STEP = re.compile(r"(?:^| )(\d{1,12})/(\d{1,12}) (?:[\[━─=-])")
_KERAS_METRIC = re.compile(rf"- ([\w/]{{1,80}}): ({_NUMBER})(?![\w:/])")
_COUNTER = re.compile(
    r"(?i)(?:\b(?:ep(?:och|isode)?|step|it(?:r|er(?:ation)?)?|batch|round|update)\b[ .:=#\[]{0,3}"
    r"|^\[?(?=\d{1,9}(?:/\d{1,9})?[\]:,]? (?:train\w* )?(?:loss|cost)))(\d{1,9})"
)
_SHARES = ("recall", "f1", "iou", "dice", "auc", "r2", "right", "correct", "overall")
_NAMES = ("loss", "cost", "acc", "mae", "mse", "reward", "score", "epoch", "episode", *_SHARES)
_PRINTED_METRIC = re.compile(
    r"(?i)(?<![\w-])(?:([a-z]{1,14})[ _])?(loss|cost|acc(?:uracy)?|mae|r?mse|reward|score)\b"
    r"(?: \(for one batch\) at step \d+"
    r"|(?: score| is| (?:on|in|for|over|after|of) [a-z -]{1,30}?)?'?)"
    rf"[ :=]{{1,4}}(?:tf\.Tensor\(|\[)?({_NUMBER})"
)
_SHARE = re.compile(
    rf"(?i)\b(?:{'|'.join(_SHARES)})\b[a-z ]{{0,30}}[ :=]{{1,4}}(-?\d{{1,3}}\.\d+)(%?)"
)
# What `evaluate` returns, printed as it is.
_SCORES = re.compile(rf"(?:[^\[\d]{{0,60}} )?\[({_NUMBER}), ([01]\.\d{{1,20}})\]")
# `history.history` as pandas prints it: the metrics' names, then a numbered row for each epoch.
_COLUMNS = re.compile(r"(?:[a-z]\w* +)*loss(?: +[a-z]\w*)+|(?:[a-z]\w* +)+loss")
_ROW = re.compile(rf"(?i)\d{{1,9}}(?: +{_NUMBER})+")
_HELD_OUT = ("val", "valid", "validation", "test", "dev", "eval")
_TRAINING = ("train", "training")
_OWN = ("", *_TRAINING, "avg", "average", "mean", "epoch", "batch", "total")
# A score that is printed only to be compared with.
_YARDSTICK = re.compile(
    r"(?i)baseline|chance|majority|random|naive|untrained|initial|guessing|persistence"
)
_ACCURACY = re.compile(r"^(val_)?(?:acc|(?:binary|(?:sparse_)?categorical)_accuracy)$")
_MAX_LINE = 2000
# A loop may print an epoch's number on one line, and its metrics on the next few.
_LINES_OF_AN_EPOCH = 2


class Reading(NamedTuple):
    line: int
    metrics: Mapping[str, float]
    # The index of the "Epoch 3/10" above it, and its number.
    heading: int | None = None
    epoch: int | None = None
    step: int | None = None
    steps: int | None = None
    # A loop may call `fit` for one epoch at a time.
    is_lone_epoch: bool = False
    # A score that the program printed by itself, outside any epoch.
    is_result: bool = False

    @property
    def is_whole(self) -> bool:
        return self.step == self.steps

    @property
    def validates(self) -> bool:
        return any(name.startswith("val_") for name in self.metrics)

    def renamed(self, prefix: re.Pattern[str]) -> "Reading":
        """With the metrics that the pattern matches, each named by the pattern's groups."""
        named = ((prefix.fullmatch(name), value) for name, value in self.metrics.items())
        pairs = [("".join(found.groups("")), value) for found, value in named if found]
        return self._replace(metrics=_named(pairs))

    def restarts(self, previous: "Reading") -> bool:
        if self.epoch is None or previous.epoch is None or self.is_lone_epoch:
            return False
        return self.epoch < previous.epoch or (
            self.epoch == previous.epoch and self.heading != previous.heading
        )

    def evaluates(self, previous: "Reading") -> bool:
        if self.steps is None or self.heading != previous.heading or not previous.is_whole:
            return False
        return not self.validates and (previous.validates or self.steps != previous.steps)

    def redraws(self, previous: "Reading") -> bool:
        is_same_epoch = self.heading is not None or not previous.is_whole
        return self.steps is not None and self.heading == previous.heading and is_same_epoch

    def completes(self, previous: "Reading") -> bool:
        """Whether it gives other metrics of the same epoch."""
        return self.epoch == previous.epoch and not self.metrics.keys() & previous.metrics.keys()


def readings_in(paste: Paste) -> Iterator[Reading]:
    heading = epoch = None
    is_lone = False
    # The last line that gave only an epoch's number, and that number.
    announced = -_LINES_OF_AN_EPOCH - 1, 0
    columns: list[str] = []
    for index, line in enumerate(paste.lines):
        text = line.text[:_MAX_LINE]
        if columns and (row := _row(text, columns, index)):
            yield row
            continue
        # Under a fit's own epochs, a table only repeats them.
        columns = _columns(paste, index) if heading is None and "loss" in text else []
        if paste.roles[index] not in ("log", "prose") or paste.in_answer[index]:
            continue
        lowered = text.lower()
        if not text.endswith("]") and not any(map(lowered.__contains__, _NAMES)):
            continue
        if header := _HEADER.match(text):
            heading, epoch, is_lone = index, int(header[1]), header[2] == "1"
        step, counter = _STEP.search(text, 0, 60), _COUNTER.search(text)
        metrics = _named(_KERAS_METRIC.findall(text))
        if "loss" in metrics and (step or not counter):
            done, steps = map(int, step.groups()) if step else (None, None)
            yield Reading(index, metrics, heading, epoch, done, steps, is_lone)
            announced = -_LINES_OF_AN_EPOCH - 1, 0
        elif counter or index - announced[0] <= _LINES_OF_AN_EPOCH:
            number = int(counter[1]) if counter else announced[1]
            if metrics := {**_printed(text), **metrics}:
                yield Reading(index, metrics, epoch=number)
            elif counter:
                announced = index, number
        elif metrics := _results(text):
            yield Reading(index, metrics, is_result=True)


def _columns(paste: Paste, index: int) -> list[str]:
    """Only of a table that starts at the first epoch: the tail of a sound run is flat."""
    head, *below = (line.text[:_MAX_LINE].strip() for line in paste.lines[index : index + 2])
    is_whole = any(row.startswith("0 ") for row in below)
    return head.split() if is_whole and _COLUMNS.fullmatch(head) else []


def _row(text: str, columns: Sequence[str], index: int) -> Reading | None:
    cells = text.split()
    if len(cells) != len(columns) + 1 or not _ROW.fullmatch(text.strip()):
        return None
    return Reading(index, _named(list(zip(columns, cells[1:], strict=True))), epoch=int(cells[0]))


def _named(pairs: Sequence[tuple[str, str | float]]) -> dict[str, float]:
    return {_usual_name(name): float(value) for name, value in pairs}


def _usual_name(name: str) -> str:
    return f"{found[1] or ''}accuracy" if (found := _ACCURACY.match(name)) else name


def _in_own_words(pairs: Sequence[tuple[str, str]]) -> dict[str, float]:
    metrics = _named([(name.lower().replace("cost", "loss"), value) for name, value in pairs])
    # Programs often print percentages.
    return {n: v / 100 if n.endswith("accuracy") and v > 1 else v for n, v in metrics.items()}


def _printed(text: str) -> dict[str, float]:
    """A loop's metrics. A "generator loss" is not the model's, and is left out."""
    return _in_own_words(
        [
            (f"val_{name}" if prefix.lower() in _HELD_OUT else name, value)
            for prefix, name, value in _PRINTED_METRIC.findall(text)
            if prefix.lower() in (*_HELD_OUT, *_OWN)
        ]
    )


def _results(text: str) -> dict[str, float]:
    if scores := _SCORES.fullmatch(text):
        return _in_own_words([("loss", scores[1]), ("accuracy", scores[2])])
    pairs = [
        (found[2], found[3])
        for found in _PRINTED_METRIC.finditer(text)
        if (found[1] or "").lower() not in _TRAINING and not _YARDSTICK.search(found[0])
    ]
    return _in_own_words(pairs) or _other_score(text)


def _other_score(text: str) -> dict[str, float]:
    """Any other score for which 1 is best."""
    found = None if _YARDSTICK.search(text) else _SHARE.search(text)
    return {"share": float(found[1]) / (100 if found[2] else 1)} if found else {}
