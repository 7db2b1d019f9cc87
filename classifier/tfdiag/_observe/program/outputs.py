"""A model with several outputs, seen as if it had one: with that one's loss and labels."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tfdiag._observe.program.things import Thing


class _Slot(NamedTuple):
    """Keras finds an output's loss and labels by its name in a dict, or by its place in a list."""

    name: object
    place: int

    def pick(self, given: object) -> Thing | None:
        if not isinstance(given, Thing):
            return None
        if given.role == "dict":
            return given.members.get(str(self.name))
        return next(iter((given.items or [])[self.place :]), None)


def pair_with_losses(model: Thing, only: Thing | None) -> None:
    """Gives each output its loss: the only one, the one at its place, or the one of its name."""
    outputs, losses = model.facts.get("outputs"), model.facts.get("losses")
    compiled = model.related("compile")
    given = compiled.written.get("loss") if compiled else None
    for place, output in enumerate(outputs if isinstance(outputs, tuple) else ()):
        if given and given.role == "dict":
            names = list(given.members)
            place = names.index(output.facts["name"]) if output.facts.get("name") in names else -1
        is_listed = isinstance(losses, tuple) and len(losses) > 1 and 0 <= place < len(losses)
        output.facts["loss"] = losses[place] if is_listed and isinstance(losses, tuple) else only


def several_outputs(parts: Mapping[str, object]) -> Sequence[Thing]:
    outputs = parts.get("outputs")
    return outputs if isinstance(outputs, tuple) and len(outputs) > 1 else ()


def seen_from(output: Thing, parts: Mapping[str, object]) -> dict[str, object]:
    """The program's parts, with those that speak of one output speaking of this one."""
    slot = _Slot(output.facts.get("name"), several_outputs(parts).index(output))
    return {
        **parts,
        "output": output,
        "head": next((step for step in output.history() if step.facts.get("has_weights")), None),
        "loss": output.related("loss"),
        "y": slot.pick(parts.get("y")),
        "val_y": slot.pick(parts.get("val_y")),
    }


def blamed_output(parts: Mapping[str, object], error: str) -> Thing | None:
    """The only one that an error names, or whose loss it names."""

    def is_named(output: Thing) -> bool:
        loss = output.related("loss")
        by_loss = loss and re.search(rf"\b{re.escape(str(loss.facts.get('name')))}\b[/(]", error)
        return bool(by_loss) or f"loss for output '{output.facts.get('name')}'" in error

    named = list(filter(is_named, several_outputs(parts)))
    return named[0] if len(named) == 1 else None
