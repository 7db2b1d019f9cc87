"""The loss and metrics of a training run, epoch by epoch, and what its owner says of it."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from tfdiag._ingest.parse import Paste, is_human
from tfdiag._kb.language.values import Record
from tfdiag._observe.facts import Finding
from tfdiag._observe.readings import Reading, readings_in

# The latest of what a program printed after training.
_MAX_EVALUATIONS = 20
_MIN_TURNS = 4
_WORDS_OF_A_SENTENCE = 4


@dataclass(frozen=True)
class Series(Record):
    """One metric's values. All parts but `last` and `nan_from` pass over NaN and infinity."""

    name: str
    values: tuple[float, ...]

    @cached_property
    def _parts(self) -> Mapping[str, object]:
        finite = [value for value in self.values if math.isfinite(value)]
        parts: dict[str, object] = {
            "name": self.name,
            "count": len(self.values),
            "nan_from": next((n for n, v in enumerate(self.values, 1) if not math.isfinite(v)), 0),
            "last": self.values[-1] if math.isfinite(self.values[-1]) else None,
            "late": Series(self.name, self.values[len(self.values) // 2 :]),
            "after_first": Series(self.name, self.values[1:]) if self.values[1:] else None,
        }
        if finite:
            low, high, mean = min(finite), max(finite), sum(finite) / len(finite)
            spread = (high - low) / (abs(mean) or 1)
            parts |= {"first": finite[0], "low": low, "high": high, "mean": mean, "spread": spread}
        return parts

    def part(self, name: str) -> object:
        return self._parts.get(name)

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Curve(Record):
    """One `fit`, or one training loop. Any metric's name is a part: `curve.val_loss.last`."""

    points: list[Reading] = field(default_factory=list)
    # What `evaluate`, or the program itself, printed afterwards.
    evaluations: list[Reading] = field(default_factory=list)
    before: "Curve | None" = None
    # Many people describe their curve, and paste little or none of it.
    complaint: Finding | None = None

    @cached_property
    def _parts(self) -> Mapping[str, object]:
        ends = [*self.points[:1], *self.points[-_MAX_EVALUATIONS:]]
        series = {
            name: Series(name, tuple(p.metrics[name] for p in self.points if name in p.metrics))
            for name in {name: None for point in ends for name in point.metrics}
        }
        # Of a model with several outputs, often only one has an accuracy.
        accuracies = [name for name in series if re.fullmatch(r"(?!val_)\w+_accuracy", name)]
        only = accuracies[0] if len(accuracies) == 1 and "top_k" not in accuracies[0] else ""
        return {
            "accuracy": series.get(only),
            "val_accuracy": series.get(f"val_{only}"),
            **series,
            "metrics": list(series.values()),
            "epochs": len(self.points),
            "steps": self.points[-1].steps if self.points else None,
            "before": self.before,
            "evaluation": Curve(self.evaluations[-_MAX_EVALUATIONS:]) if self.evaluations else None,
            "complaint": self.complaint.value if self.complaint else "none",
        }

    def part(self, name: str) -> object:
        return self._parts.get(name)

    @property
    def has_several_losses(self) -> bool:
        return bool(self.points) and any(
            re.fullmatch(r"(?!val_)\w+_loss", name) for name in self.points[-1].metrics
        )

    def of_output(self, output: str) -> "Curve | None":
        """The metrics that Keras prints under an output's name, without that name."""
        prefix = re.compile(rf"(val_)?{re.escape(output)}_(\w+)")

        def own(readings: list[Reading]) -> list[Reading]:
            return [each for reading in readings if (each := reading.renamed(prefix)).metrics]

        points = own(self.points)
        return Curve(points, own(self.evaluations), complaint=self.complaint) if points else None

    def telling_lines(self) -> list[int]:
        """The first epoch that was not a number, or else the last; then what bears it out."""
        broken = [p for p in self.points if not all(map(math.isfinite, p.metrics.values()))]
        ends = [*(broken[:1] or self.points[-1:]), *self.evaluations[-1:], *self.points[:1]]
        said = self.complaint.index if self.complaint else None
        lines = [*(point.line for point in ends), said]
        return [line for line in dict.fromkeys(lines) if line is not None]


def last_curve(paste: Paste, complaint: Finding | None) -> Curve | None:
    """The last one, since one poor trial of a search, or one mended since, is no failure."""
    complaint = complaint or _question_on_code(paste)
    curve = Curve(complaint=complaint)
    previous: Reading | None = None
    for reading in readings_in(paste):
        if reading.is_result:
            curve.evaluations.append(reading)
        elif previous and reading.completes(previous):
            both = {**curve.points[-1].metrics, **reading.metrics}
            curve.points[-1] = curve.points[-1]._replace(metrics=both)
        elif not reading.metrics.keys() & {"loss", "accuracy", "reward"}:
            continue
        elif previous is None or reading.restarts(previous):
            curve = Curve([reading], before=curve if curve.points else None, complaint=complaint)
            previous = reading
        elif reading.evaluates(previous) or (curve.evaluations and reading.redraws(previous)):
            curve.evaluations.extend([reading] if reading.is_whole else [])
        elif reading.redraws(previous):
            curve.points[-1] = previous = reading
        else:
            curve.points.append(reading)
            curve.evaluations.clear()
            previous = reading
    if not curve.points and any(each.metrics.keys() != {"share"} for each in curve.evaluations):
        return Curve(_uncounted(curve.evaluations), complaint=complaint)
    return curve if curve.points or complaint else None


def _question_on_code(paste: Paste) -> Finding | None:
    """Words beside a program that did not crash. They are enough to point out a plain mistake."""
    if paste.tracebacks or "code" not in paste.roles:
        return None
    start = paste.roles.index("code")
    for index, line in enumerate(paste.lines):
        if paste.roles[index] == "prose" and not paste.in_answer[index] and line.text[0] != "#":
            introduces = index < start and line.text.count(" ") >= _WORDS_OF_A_SENTENCE
            if introduces or is_human(line.text) or line.text.endswith("?"):
                return Finding("asked", index)
    return None


def _uncounted(results: list[Reading]) -> list[Reading]:
    """The points of a loop that does not count its turns, or else a silent `fit`'s last scores."""
    losses = [result for result in results if "loss" in result.metrics]
    if len(losses) >= _MIN_TURNS:
        return losses
    scores = {name: value for result in results for name, value in result.metrics.items()}
    return [results[-1]._replace(metrics=scores)]
