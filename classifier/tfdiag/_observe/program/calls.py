"""Carry out a call into a library: note it, and do to models and data what it would."""

from collections.abc import Callable

from tfdiag._observe.program import datasets
from tfdiag._observe.program.arrays import stacked
from tfdiag._observe.program.library import Call, Library
from tfdiag._observe.program.listings import Span
from tfdiag._observe.program.models import Models
from tfdiag._observe.program.things import Thing, made, whole_number

_NETWORKS = ("layer", "model", "input")


class Calls:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.models = Models(library)
        self.made: list[Thing] = []
        # The results of operators, such as `x / 255`.
        self.operations: list[Thing] = []
        # A training loop's calls of a model.
        self._forward: list[Thing] = []
        # Hears of each name that is assigned, and may know more of its value than the source shows.
        self.on_assign: Callable[[Span, Thing], None] = lambda target, thing: None

    def make(self, call: Call, within: tuple[str, ...], is_doubtful: bool) -> Thing:
        """`is_doubtful` is for a call under an `if` that may or may not hold."""
        result = self.library.result(call)
        result.facts.update(within=list(within))
        self.made.append(result)
        receiver, written = call.receiver, result.written
        action = self.library.spec(call.path, receiver).get("does")
        may_be_model = receiver is not None and receiver.role in (None, "layer", "model")
        if action == "stack":
            self.models.adopt(result)
            listed = written.get("layers")
            for layer in listed.items or [made(listed.span)] if listed else ():
                self.models.add(result, layer, "list", layer.span)
        elif action == "connect":
            self.models.adopt(result)
        elif action == "apply" and "inputs" in written:
            return self.models.apply(result, written["inputs"], call.span)
        elif action == "split":
            return datasets.split(result)
        elif action == "load":
            return datasets.training_and_test(result)
        elif action == "sample":
            return datasets.features_and_labels(result)
        elif result.role == "dataset" and result.facts.get("subset") == "both":
            return datasets.both_subsets(result)
        elif action == "map" and "x" in written:
            datasets.mapped(result)
        elif action == "declare" and receiver and "default" in written:
            # A run seldom shows its command line, so an option is taken to be at its default.
            name = str(result.facts.get("flag")).lstrip("-").replace("-", "_")
            receiver.members[name] = written["default"]
        elif action == "parse" and receiver:
            result.members.update(receiver.members)
        elif action == "append" and receiver and "item" in written:
            _append(receiver, written["item"], is_repeated=is_doubtful or "for" in within)
            if _stays_the_same(written["item"], within.count("for")):
                receiver.facts["ordered"] = True
        elif receiver and may_be_model:
            self._on_model(action, receiver, result, is_doubtful)
        return result

    def note_operation(self, result: Thing) -> Thing:
        self.operations.append(result)
        return result

    def _on_model(self, action: object, model: Thing, call: Thing, is_doubtful: bool) -> None:
        layer = call.written.get("layer")
        if action == "add" and layer and (model.role == "model" or layer.role in _NETWORKS):
            self.models.add(model, made(layer.span) if is_doubtful else layer, "add", call.span)
        elif action == "compile":
            self.models.compile(model, call)
            if is_doubtful:
                model.facts.update(loss=None, losses=None, optimizer=None)
        elif action == "run":
            self.models.adopt(model)
            call.facts.update(datasets.fed(call), role="run")
            described = self.models.describe(model, call.related("x"))
            call.facts["model"] = described
            if call.facts["kind"] == "predict" and (output := described.related("output")):
                call.facts.update(
                    {n: output.facts.get(n) for n in ("shape", "units", "activation")}
                )

    def note_training_loop(self) -> None:
        """A loop that trains one model, or one chain of them, is described as a `fit` would be."""
        chain = self._chain()
        models = [call.related("callee") for call in chain]
        if not chain or any(call.related("callee") not in models for call in self._forward):
            return
        taped = [call for call in self.made if "GradientTape" in str(call.facts.get("within"))]
        scored = next((c for c in taped if (c.related("callee") or c).role == "loss"), None)
        labels = scored and (scored.written.get("y_true") or scored.related("parent"))
        if len(chain) > 1:
            whole = made(None)
            for model in filter(None, models):
                self.models.add(whole, model, "call", None)
            chain[-1].facts.update(callee=whole, parent=chain[0].related("parent"))
        self.as_run(chain[-1], "training", labels)

    def _chain(self) -> list[Thing]:
        """The last forward call, after those that feed it directly, as in `decoder(encoder(x))`."""
        chain = self._forward[-1:]
        while chain and (given := chain[0].related("parent")):
            feeder = given.related("called_with")
            if feeder is None or feeder not in self._forward or feeder in chain:
                break
            chain.insert(0, feeder)
        return chain

    def is_training(self, call: Thing) -> bool:
        return call in self._forward

    def as_run(self, call: Thing, phase: str, y: Thing | None = None) -> Thing:
        """Describes a direct call of a model, as in `model(x)`."""
        model, x = call.related("callee"), call.related("parent")
        call.facts.update(role="run", phase=phase, x=x, y=y, dataset=x and x.related("dataset"))
        call.facts.update(self=model, model=model and self.models.describe(model, x))
        return call

    def apply(self, callee: Thing, call: Call, within: tuple[str, ...]) -> Thing:
        """A call of something that an earlier call made: a layer, a model or a loss."""
        noted = self.library.result(call)
        noted.facts.update(callee=callee, within=list(within))
        self.made.append(noted)
        source = next(iter(call.arguments), None) or call.keywords.get("inputs")
        if source is None or not (callee.role in ("layer", "model") or source.role in _NETWORKS):
            return noted
        if prepared := self.models.prepared(callee, source, call.span):
            return prepared
        output = self.models.apply(callee, source, call.span)
        output.facts["called_with"], noted.facts["output"] = noted, output.at(call.span)
        if callee.role == "model" and "GradientTape" in within:
            self._forward.append(noted)
        return output.at(call.span)


def _append(collection: Thing, item: Thing, *, is_repeated: bool) -> None:
    if collection.items is not None and len(collection.items) < 200:
        collection.items.append(item)
        count = None if is_repeated else len(collection.items)
        collection.facts.update(stacked(collection.items, count))
        if is_repeated:
            # It no longer has a known length, or known items at known places.
            collection.facts["role"] = "growing"


def _stays_the_same(item: Thing, depth: int) -> bool:
    """Whether an outer loop decides it, as it does the label when each class is read in turn."""
    loops = (
        whole_number(each, "loop") for each in (item, *item.written.values(), *(item.items or ()))
    )
    return any(loop is not None and loop < depth for loop in loops)
