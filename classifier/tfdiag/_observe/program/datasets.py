"""Datasets, splits, and what `fit`, `evaluate` and `predict` are fed."""

import math

from tfdiag._observe.program.arrays import element, like, sequence
from tfdiag._observe.program.things import Shape, Thing, made, number, whole_number


def split(call: Thing) -> Thing:
    """`train_test_split`: a training part and a test part of each array, in turn."""
    given = call.written.get("arrays")
    arrays = (given.items if given.role == "tuple" else [given]) if given else None
    parts = []
    for position, array in enumerate(arrays or ()):
        rows, *rest = array.shape or (None,)
        held_out = _held_out(rows, call)
        sizes = {"train": rows and held_out and rows - held_out, "test": held_out}
        ordered = array.facts.get("ordered") if call.facts.get("shuffle") is False else False
        for name, size in sizes.items():
            shape = (size, *rest) if array.shape else None
            facts = {"shape": shape, "part": name, "position": position, "ordered": ordered}
            parts.append(like(array, call.span, kind=call.facts["kind"], split=call, **facts))
    call.facts["parts"] = tuple(parts)
    return sequence(call.span, "tuple", parts) if parts else call


def _held_out(rows: int | None, call: Thing) -> int | None:
    size = number(call, "test_size")
    if size is None or rows is None or "train_size" in call.written:
        return None
    return size if isinstance(size, int) else math.ceil(rows * size)


def training_and_test(call: Thing) -> Thing:
    """A `load_data`, whose table gives the shapes of one sample."""
    pairs = []
    for name in ("train", "test"):
        halves = filter(None, (call.related("features"), call.related("labels")))
        pair = [like(half, call.span, kind=call.facts["kind"], part=name) for half in halves]
        pairs.append(sequence(call.span, "tuple", pair))
    return sequence(call.span, "tuple", pairs)


def both_subsets(call: Thing) -> Thing:
    """A loader with `subset="both"`. It shuffles the training dataset alone."""
    held_out = Thing(call.span, {**call.facts, "shuffled": False}, call.origin, call.written)
    return sequence(call.span, "tuple", [call, held_out])


def features_and_labels(call: Thing) -> Thing:
    """One of scikit-learn's data sets, which is unpacked or read as `data` and `target`."""
    halves = filter(None, (call.related("features"), call.related("labels")))
    pair = sequence(call.span, "tuple", list(halves))
    pair.members.update(zip(("data", "target"), pair.items or (), strict=False))
    return pair


def elements_of(dataset: Thing) -> list[Thing]:
    """What one turn of a loop over it gets: the features, then any labels."""
    halves = [dataset.related("features") or made(None), dataset.related("labels")]
    return [_as_yielded(half, dataset) for half in halves if half]


def _as_yielded(half: Thing, dataset: Thing) -> Thing:
    batches = whole_number(dataset, "batches")
    shape: Shape | None = None
    if half.shape and batches is not None:
        shape = (*[None] * batches, *half.shape[1:])
    return Thing(
        half.span,
        {**half.facts, "shape": shape, "dataset": dataset},
        half.origin,
        half.written,
        items=half.items,
    )


def mapped(call: Thing) -> None:
    """Follows the function that `Dataset.map` applies, and notes what comes out."""
    dataset, function = call.written["x"], call.related("map_func")
    given = elements_of(dataset)
    if function and function.run:
        wanted = function.facts.get("parameters")
        given += [made(None)] * (len(wanted) - len(given) if isinstance(wanted, tuple) else 0)
        result = function.run(given, {})
    else:
        result = made(None)
    returned = result.items if result.role == "tuple" and result.items else [result]
    batches = whole_number(dataset, "batches")
    call.facts.update(features=None, labels=None)
    for name, half in zip(("features", "labels"), returned, strict=False):
        shape = None if half.shape is None or batches is None else (None, *half.shape[batches:])
        call.facts[name] = Thing(
            half.span, {**half.facts, "shape": shape}, half.origin, half.written
        )


def turn_of(iterable: Thing) -> Thing:
    """One item of something whose items are not listed."""
    if each := iterable.related("each"):
        return each
    if iterable.role == "dataset":
        halves = elements_of(iterable)
        return sequence(None, "tuple", halves) if len(halves) > 1 else halves[0]
    kind, parts = iterable.facts.get("kind"), iterable.related("arrays")
    if kind in ("zip", "enumerate") and parts:
        turns = [turn_of(part) for part in (parts.role == "tuple" and parts.items) or [parts]]
        counter = [made(None, shape=())] if kind == "enumerate" else []
        return sequence(None, "tuple", counter + turns)
    return element(iterable, None)


def fed(call: Thing) -> dict[str, object]:
    """The inputs and labels of a call, whether they come as arrays or in a dataset."""
    facts = _feed(call.written.get("x"), call.written.get("y"))
    held_out = call.written.get("validation_data")
    if held_out and held_out.items and len(held_out.items) > 1:
        facts |= {f"val_{name}": thing for name, thing in _feed(*held_out.items[:2]).items()}
    elif held_out:
        facts |= {f"val_{name}": thing for name, thing in _feed(held_out, None).items()}
    return facts


def _feed(x: Thing | None, y: Thing | None) -> dict[str, object]:
    if x and x.role == "dataset":
        features, *labels = elements_of(x)
        return {"dataset": x, "x": features, "y": labels[0] if labels else None}
    batch = _batch_of(x) if x and not y else None
    if batch and batch.role == "tuple" and batch.items and len(batch.items) > 1:
        return {"x": batch.items[0], "y": batch.items[1]}
    return {"x": x, "y": y}


def _batch_of(source: Thing) -> Thing | None:
    """What a generator of the user's yields, or their `Sequence` gives for an index."""
    getter, between_epochs = map(source.members.get, ("__getitem__", "on_epoch_end"))
    if not getter or not getter.run:
        return source.related("each")
    if between_epochs and between_epochs.run:
        between_epochs.run([], {})
    return getter.run([made(None, shape=())], {})
