"""What a call into Keras, NumPy or the like gives, by the tables `kb/tables/calls-*.yaml`."""

import ast
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from tfdiag._kb.language.expressions import evaluate
from tfdiag._kb.scope import Scope
from tfdiag._observe.program.arrays import CARRIED, like, sequence
from tfdiag._observe.program.listings import Span
from tfdiag._observe.program.things import NONE, Thing, constant

_TABLES = ("calls-layers", "calls-training", "calls-data")
_DATASET = ("role", "features", "labels", "batches", "endless", "shuffled")
_PARAMETER = re.compile(r"(?=[*\w])(\*?)(\w*)(?:=(\([^)]*\)|[^,]+))?")
_WORD_START = re.compile(r"(?<=.)(?=[A-Z][a-z])|(?<=[a-z])(?=[A-Z])")

Spec = Mapping[str, Any]


class Call(NamedTuple):
    """A call as it is written. `path` has imports resolved: `keras.layers.Dense`."""

    path: str
    span: Span | None
    receiver: Thing | None = None
    arguments: Sequence[Thing] = ()
    keywords: Mapping[str, Thing] = {}
    # Whether it may have more arguments than these, so that no default can be assumed.
    is_open: bool = False


class _Signature(NamedTuple):
    positional: tuple[str, ...]
    rest: str | None
    defaults: Mapping[str, object]


@lru_cache(maxsize=512)
def _signature(takes: str) -> _Signature:
    """As in a `def`, but any parameter may lack a default, which leaves it unknown."""
    positional: list[str] = []
    rest, defaults, is_keyword_only = None, {}, False
    for star, name, default in _PARAMETER.findall(takes):
        if star:
            rest, is_keyword_only = name or None, True
        elif not is_keyword_only:
            positional.append(name)
        if default:
            value = ast.literal_eval(default)
            defaults[name] = NONE if value is None else value
    return _Signature(tuple(positional), rest, defaults)


@lru_cache(maxsize=512)
def snake_case(name: str) -> str:
    """As Keras names a layer after its class."""
    return _WORD_START.sub("_", name).lower()


@lru_cache(maxsize=4)
def _specs_by_name(table: Callable[[str], Any]) -> Mapping[str, Spec]:
    return {name: spec for file in _TABLES for spec in table(file) for name in spec["names"]}


@lru_cache(maxsize=4096)
def _spec(table: Callable[[str], Any], path: str, role: str) -> Spec:
    specs = _specs_by_name(table)
    return next((specs[name] for name in _names(path, role) if name in specs), {})


class Library:
    def __init__(self, table: Callable[[str], Any]) -> None:
        self._table = table
        self.vocabulary: Spec = table("calls")
        self._made: Counter[str] = Counter()

    def spec(self, path: str, receiver: Thing | None = None) -> Spec:
        return _spec(self._table, path, str(receiver.role or "") if receiver else "")

    def compute(self, formulas: Spec, names: Mapping[str, object]) -> dict[str, object]:
        """Evaluates a table's formulas in order; each can use those before it."""
        found: dict[str, object] = {}
        if not formulas:
            return found
        known = dict(names)
        scope = Scope(self._table, {}, known)
        for name, formula in formulas.items():
            value = evaluate(formula, scope) if isinstance(formula, str) else formula
            found[name] = known[name] = value
        return found

    def result(self, call: Call) -> Thing:
        spec = self.spec(call.path, call.receiver)
        signature = _signature(spec.get("takes", ""))
        written = _bound(call, signature)
        things = self.vocabulary["things"]
        given = {name: arg if name in things else arg.value for name, arg in written.items()}
        settings = given if call.is_open else {**signature.defaults, **given}
        name = call.path.rpartition(".")[2]
        name = self.vocabulary["aliases"].get(name, name)

        data = (
            written.get("x") if spec.get("does") != "run" and "x" in signature.positional else None
        )
        parent = data or call.receiver or (None if spec else next(iter(call.arguments), None))
        facts = {key: value for key, value in settings.items() if key not in (*CARRIED, "value")}
        facts |= {"parent": parent, "kind": name, "path": call.path, "is_open": call.is_open}
        facts["parameters"] = (*signature.positional, *signature.defaults)
        if data and "role" not in spec:
            facts |= like(data, None).facts
        if data and "dataset" in (data.role, spec.get("role")):
            facts |= {key: data.facts[key] for key in _DATASET if key in data.facts}
        if "role" in spec:
            facts["role"] = spec["role"]
        result = Thing(call.span, facts, call.span, written)
        names = {**settings, "kind": name, "written": result.part("written")}
        facts |= self.compute(spec.get("gives", {}), names)
        for part in ("features", "labels"):
            if part in spec:
                described = {"kind": name, **self.compute(spec[part], names)}
                source = described.pop("like", None)
                base = like(source, None).facts if isinstance(source, Thing) else {}
                facts[part] = Thing(call.span, {**base, **described}, call.span, written)
        if data and "changes" in spec:
            data.facts.update(self.compute(spec["changes"], names), changed_by=result)
        if result.role == "layer":
            facts["name"] = settings.get("name") or self.next_name(name)
        if (value := facts.get("value")) is not None:
            facts |= constant(None, value).facts
        return result

    def next_name(self, kind: str) -> str:
        """`dense`, `dense_1`, ..., as Keras names layers in the order of their making."""
        name = snake_case(kind)
        count = self._made[name]
        self._made[name] += 1
        return f"{name}_{count}" if count else name

    def named(self, thing: Thing) -> Thing:
        """A loss or an optimizer, whether it is given as an object, a function or a string."""
        name = thing.facts.get("path") or thing.value
        if thing.role or not isinstance(name, str) or not self.spec(name).get("role"):
            return thing.at(thing.origin or thing.span)
        result = self.result(Call(name, thing.origin or thing.span))
        result.facts["by_name"] = True
        return result


def _names(path: str, role: str) -> Iterator[str]:
    """What a table may call it, the most exact first. `role` is its receiver's."""
    if role:
        yield f"{role}.{path}"
    parts = path.split(".")
    yield from (".".join(parts[start:]) for start in range(len(parts)))
    if parts[-1][:1].isupper():
        yield from (f"{module}.*" for module in parts[:-1])


def _bound(call: Call, signature: _Signature) -> dict[str, Thing]:
    arguments = list(call.arguments)
    names = signature.positional
    if call.receiver and names[:1] in (("x",), ("self",)):
        arguments.insert(0, call.receiver)
    elif names[:1] == ("self",):
        names = names[1:]
    bound = dict(zip(names, arguments, strict=False))
    rest = arguments[len(names) :]
    if signature.rest and len(rest) == 1 and rest[0].shape != ():
        bound[signature.rest] = rest[0]
    elif signature.rest and rest:
        first, last = rest[0].span, rest[-1].span
        span = Span(first.listing, first.start, last.end) if first and last else None
        bound[signature.rest] = sequence(span, "tuple", rest)
    elif rest:
        bound |= {f"argument{n}": thing for n, thing in enumerate(rest, len(names) + 1)}
    return bound | dict(call.keywords)
