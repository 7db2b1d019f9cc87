"""Turn a fix's `edit` into a diff of the user's own code. No file is ever changed."""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from tfdiag._advise import moves
from tfdiag._advise.diffs import Change, advanced, breaks_syntax, diff_rows
from tfdiag._kb.format.schema import Edit
from tfdiag._kb.language.expressions import evaluate, holds
from tfdiag._kb.language.templates import fill_code
from tfdiag._kb.scope import Scope
from tfdiag._observe.program.listings import Listing, Span, statement_around
from tfdiag._observe.program.things import Thing, made

_LIBRARY_NAME = re.compile(r"""(?<![\w.'"])(?:keras|np|tf)(?:\.\w+)+""")
_MODULES = {"keras": "keras", "np": "numpy", "tf": "tensorflow"}
_IMPORTS = {"keras": "import keras", "np": "import numpy as np", "tf": "import tensorflow as tf"}
_IMPORT = re.compile(r"(?:import|from) \w")
_NEEDS_NO_BRACKETS = (ast.Name, ast.Attribute, ast.Call, ast.Subscript, ast.Tuple, ast.List)

_T = TypeVar("_T")


class _NotMechanical(Exception):
    """The code does not show all that the edit needs."""


@dataclass(frozen=True, slots=True)
class Patch:
    diff: str
    # The first place that it changes, and the lines that it writes.
    place: Span
    code: str | None
    changes: tuple[Change, ...]


def patch_of(edits: Sequence[Edit], scope: Scope) -> Patch | None:
    """None unless every edit that applies can be made."""
    try:
        changes = [c for edit in edits if holds(edit.when, scope) for c in _changes(edit, scope)]
    except _NotMechanical:
        return None
    changes = [change for change in dict.fromkeys(changes) if change.text != change.span.text]
    rows = diff_rows(changes)
    if not rows or breaks_syntax(changes):
        return None
    written = [row[1:].strip() for row in rows if row[:1] == "+" and not row.startswith("+++ ")]
    return Patch(
        "\n".join(rows) + "\n",
        changes[0].place or changes[0].span,
        "\n".join(written) or None,
        tuple(changes),
    )


def target_of(edits: Sequence[Edit], scope: Scope) -> Span | None:
    """Where the change belongs, also when it cannot be written out."""
    found = (evaluate(edit.at, scope) for edit in edits if holds(edit.when, scope))
    things = (
        thing for each in found for thing in (each if isinstance(each, list | tuple) else [each])
    )
    return next((thing.span for thing in things if isinstance(thing, Thing) and thing.span), None)


def _changes(edit: Edit, scope: Scope) -> Iterator[Change]:
    found = evaluate(edit.at, scope)
    for thing in found if isinstance(found, list | tuple) else [found]:
        if not isinstance(thing, Thing) or thing.span is None:
            raise _NotMechanical
        if edit.keyword:
            yield _keyword_changed(_required(fill_code(edit.keyword, scope)), edit, scope)
            continue
        if edit.import_of:
            statement, alias = _required(moves.import_of(edit.import_of, thing.span.listing))
            thing = made(statement, alias=alias)
        if edit.find:
            thing = thing.at(_found(_required(thing.span), _required(fill_code(edit.find, scope))))
        yield from _changes_to(thing, _required(thing.span), edit, scope.with_names({"it": thing}))


def _found(span: Span, text: str) -> Span:
    """As a whole word if it stands so anywhere."""
    word = rf"(?<!\w){re.escape(text)}(?!\w)"
    found = _required(re.search(word, span.text) or re.search(re.escape(text), span.text))
    return Span(span.listing, advanced(span, found.start()), advanced(span, found.end()))


def _changes_to(thing: Thing, span: Span, edit: Edit, scope: Scope) -> Iterator[Change]:
    imports: list[Change] = []

    def code(template: str) -> str:
        spelled, missing = _spelled(template, _imports(scope))
        imports.extend(filter(None, (_import(span.listing, line) for line in missing)))
        line = span.listing.lines[span.start[0]] + span.text
        prefers_single = "'" in line and '"' not in line
        text = _required(fill_code(spelled, scope))
        return text.replace('"', "'") if prefers_single and "'" not in text else text

    for name, template in edit.set:
        yield _argument_set(thing, name, code(template), scope)
    for name, template in edit.rename:
        yield Change(_keyword(thing, name), code(template))
    for name in edit.drop:
        if name in thing.written:
            yield _argument_dropped(thing, name)
    yield from (_argument_named(thing, name) for name in edit.by_name if name in thing.written)
    if edit.repoint:
        for old, new in _required(moves.repointed(thing, _imports(scope), scope) or None):
            yield Change(old, new if moves.import_at(old) else code(new))
    if edit.suffix:
        yield from _required(moves.with_suffix(thing, edit.suffix, scope) or None)
    if edit.becomes:
        yield Change(span, code(edit.becomes))
    if edit.append:
        gap = "" if edit.append[0] in ".[(" else " "
        whole = _bracketed(span.text)
        # An insertion leaves room for other changes within the span.
        end = Span(span.listing, span.end, span.end)
        at, start = (end, "") if whole == span.text else (span, whole)
        yield Change(at, start + gap + code(edit.append))
    if edit.layer_before:
        yield _layer_inserted(thing, code(edit.layer_before))
    if edit.line_before:
        yield _line_before(span, code(edit.line_before))
    if edit.line_after:
        yield _line_after(span, code(edit.line_after))
    if edit.indent_like:
        yield from _indented(span, evaluate(edit.indent_like, scope))
    if edit.delete:
        yield _deleted(thing, span)
    yield from imports


def _required(value: _T | None) -> _T:
    if value is None:
        raise _NotMechanical
    return value


def _imports(scope: Scope) -> Mapping[str, str]:
    imports = evaluate("program.imports", scope)
    return imports if isinstance(imports, dict) else {}


def _spelled(template: str, imports: Mapping[str, str]) -> tuple[str, set[str]]:
    """Writes `keras.layers.Flatten` as this program's imports allow. Also gives those it lacks."""
    missing = set()

    def respell(found: re.Match[str]) -> str:
        root, _, rest = found[0].partition(".")
        path = f"{_MODULES[root]}.{rest}"
        ways = [
            name + path[len(to) :]
            for name, to in imports.items()
            if f"{path}.".startswith(f"{to}.")
        ]
        if root == "keras":
            ways += [f"{name}.{path}" for name, to in imports.items() if to == "tensorflow"]
        if not ways:
            is_bundled = root == "keras" and any("tensorflow" in name for name in imports)
            missing.add("from tensorflow import keras" if is_bundled else _IMPORTS[root])
        return min(ways, key=len, default=found[0])

    return _LIBRARY_NAME.sub(respell, template), missing


def _import(listing: Listing, statement: str) -> Change | None:
    """A fragment that shows no imports gets none."""
    lines = listing.lines
    rows = [n for n, line in enumerate(lines) if _IMPORT.match(line) and "__future__" not in line]
    # What stands above the first import of Keras may be choosing its backend.
    row = next(iter([n for n in rows if re.search("keras|tensorflow", lines[n])] or rows), None)
    return None if row is None else Change(Span(listing, (row, 0), (row, 0)), statement + "\n")


def _argument_set(call: Thing, name: str, text: str, scope: Scope) -> Change:
    # Such as the activation of a Reshape, which only passes on that of the layer before it.
    call = call.related(f"{name}_from") or call
    if argument := call.written.get(name):
        return Change(_required(_own_constant(argument, scope) or argument.span), text)
    parameters = call.facts.get("parameters")
    if name in call.facts and isinstance(parameters, tuple) and name not in parameters:
        raise _NotMechanical
    span = _required(call.origin)
    inside = span.text.removesuffix(")").rstrip()
    if (
        call.facts.get("is_open")
        or not span.text.endswith(")")
        or "#" in inside.rpartition("\n")[2]
    ):
        raise _NotMechanical
    end = advanced(span, len(inside))
    gap = "" if inside.endswith("(") else " " if inside.endswith(",") else ", "
    return Change(Span(span.listing, end, end), f"{gap}{name}={text}", span)


def _own_constant(argument: Thing, scope: Scope) -> Span | None:
    """Where a setting such as `RATE = 5.0` is defined, if no other call depends on it."""
    if argument.value is None or argument.origin is None or "is_module" in argument.facts:
        return None
    name, lines = str(argument.facts.get("variable") or ""), argument.origin.listing.lines
    # Arithmetic on it, as in `randint(1, COUNT + 1)`, is no call's argument.
    if name and re.search(rf"\b{name} *[-+*/%]|[-+*/%] *{name}\b", "\n".join(lines)):
        return None
    calls = evaluate("program.calls", scope)
    mentions = {
        mention.span
        for call in (calls if isinstance(calls, tuple) else ())
        for given in call.written.values()
        for mention in (given, *(given.items or ()))
        if mention == argument
    }
    return argument.origin if len(mentions) == 1 and argument.facts.get("kind") is None else None


def _keyword(call: Thing, name: str) -> Span:
    value = _required(_required(call.written.get(name)).span)
    row, column = value.start
    found = _required(re.search(rf"\b({re.escape(name)}) *= *$", value.listing.lines[row][:column]))
    return Span(value.listing, (row, found.start(1)), (row, found.end(1)))


def _keyword_changed(name: str, edit: Edit, scope: Scope) -> Change:
    running = evaluate("program.running", scope)
    calls: Sequence[Thing] = running if isinstance(running, tuple) else ()
    call = _required(next((call for call in calls if name in call.written), None))
    if edit.delete:
        return _argument_dropped(call, name)
    new = _required(fill_code(_required(edit.becomes), scope))
    if f"{new}=" in _required(call.origin).text.replace(" ", "").replace(f"_{new}=", ""):
        raise _NotMechanical
    return Change(_keyword(call, name), new)


def _argument_dropped(call: Thing, name: str) -> Change:
    value = _required(call.written[name].span)
    return _removal(Span(value.listing, _keyword(call, name).start, value.end))


def _argument_named(call: Thing, name: str) -> Change:
    value, whole = _required(call.written[name].span), _required(call.origin)
    before = Span(whole.listing, whole.start, value.start).text.rstrip()
    # No argument by position may follow, and a name cannot go inside a value's own brackets.
    is_last = not any(re.fullmatch(r"argument\d+", other) for other in call.written)
    if not is_last or not re.search(r"(?:[,=]|\w\(|=\s*\()$", before):
        raise _NotMechanical
    is_named = before.rstrip("( ").endswith("=")
    return Change(Span(value.listing, value.start, value.start), "" if is_named else f"{name}=")


def _removal(span: Span) -> Change:
    """Removes an item of a list or a call with its comma, and its line if it has one to itself."""
    (top, start), (bottom, end), lines = span.start, span.end, span.listing.lines
    before, after = lines[top][:start], lines[bottom][end:]
    if not before.strip() and after.strip() in ("", ",") and bottom + 1 < len(lines):
        return Change(Span(span.listing, (top, 0), (bottom + 1, 0)), "")
    if after.lstrip().startswith(","):
        end += len(after) - len(after.lstrip(", "))
        start = start if after.strip(", ") else len(before.rstrip())
    else:
        start = len(before.rstrip(", ")) if before.strip() else start
    return Change(Span(span.listing, (top, start), (bottom, end)), "")


def _bracketed(text: str) -> str:
    try:
        node = ast.parse(f"({text}\n)", mode="eval").body
    except (SyntaxError, ValueError, RecursionError):
        raise _NotMechanical from None
    return text if isinstance(node, _NEEDS_NO_BRACKETS) else f"({text})"


def _slot(layer: Thing) -> Span:
    return _required(_required(layer.related("slot")).span)


def _layer_inserted(layer: Thing, new: str) -> Change:
    slot, joined = _slot(layer), layer.facts.get("joined")
    if joined == "call":
        given = _required(_required(layer.related("input")).span)
        return Change(given, f"{new}({given.text})")
    margin = slot.listing.lines[slot.start[0]][: slot.start[1]]
    if joined == "add":
        return _line_before(slot, f"{slot.text.partition('(')[0]}({new})")
    gap = " " if margin.strip() else f"\n{margin}"
    return Change(Span(slot.listing, slot.start, slot.start), f"{new},{gap}")


def _line_before(span: Span, text: str) -> Change:
    row, _, margin = statement_around(span)
    return Change(Span(span.listing, (row, 0), (row, 0)), f"{margin}{text}\n")


def _line_after(span: Span, text: str) -> Change:
    _, row, margin = statement_around(span)
    end = row, len(span.listing.lines[row])
    return Change(Span(span.listing, end, end), f"\n{margin}{text}")


def _indented(span: Span, example: object) -> Iterator[Change]:
    _, _, wanted = statement_around(_required(example.span if isinstance(example, Thing) else None))
    first, last, margin = statement_around(span)
    for row in range(first, last + 1):
        yield Change(Span(span.listing, (row, 0), (row, len(margin))), wanted)


def _deleted(thing: Thing, span: Span) -> Change:
    if "slot" not in thing.facts:
        return _removal(span)
    if thing.facts.get("joined") == "call":
        return Change(_slot(thing), _required(_required(thing.related("input")).span).text)
    return _removal(_slot(thing))
