"""Put the program together: which call failed, with which model, loss and data."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from tfdiag._base.live import Live
from tfdiag._ingest.parse import Paste, Traceback
from tfdiag._kb.language import shapes
from tfdiag._observe.program.calls import Calls
from tfdiag._observe.program.library import Library
from tfdiag._observe.program.listings import Listing, Span
from tfdiag._observe.program.live import Overlay
from tfdiag._observe.program.models import named_metric
from tfdiag._observe.program.outputs import blamed_output, pair_with_losses, seen_from
from tfdiag._observe.program.summary import summarised_model
from tfdiag._observe.program.things import Thing, made
from tfdiag._observe.program.walk import Walk

_FED = ("x", "y", "dataset", "val_x", "val_y", "val_dataset")
_STRUCTURE = ("layers", "input", "inputs", "output", "outputs", "head", "trainable_weights")


def read_program(
    listings: Sequence[Listing],
    stack: Sequence[Span],
    paste: Paste,
    traceback: Traceback | None,
    table: Callable[[str], Any],
    live: Live | None = None,
) -> dict[str, object]:
    """`stack` is the user's lines that were running, outermost first."""
    calls = Calls(Library(table))
    overlay = Overlay(calls, listings, live or Live())
    walk = Walk(calls, listings)
    walk.read()
    seen = overlay.runs()
    running = [call for place in stack for call in calls.made if _covers(call.origin, place)]
    calls.note_training_loop()
    runs = [call for call in calls.made if call.role == "run" and call not in seen] + seen
    fits = [run for run in runs if run.facts.get("phase") == "training"]
    # The innermost, since a class of the user's may have a `fit` that calls the model's.
    failed_run = next((call for call in reversed(running) if call.role == "run"), None)
    if not failed_run and (direct := next(filter(_runs_model_on_data, running), None)):
        failed_run = calls.as_run(direct, "training" if calls.is_training(direct) else "prediction")
    if not stack:
        # Only the message was pasted, so the code must show which call it came from.
        failed_run = next(filter(_is_fed_wrongly, runs), None) or _likeliest([] if fits else runs)
    run = failed_run or _likeliest(fits or runs)
    exact = overlay.complete(run)
    innermost = [call for call in running if stack and _covers(call.origin, stack[-1])]
    being_made = next((call for call in innermost if call in calls.models.made), None)
    model = _model(calls, run, paste)
    if being_made and not failed_run and being_made.related("outputs"):
        model = calls.models.describe(being_made)
    fit = run if run and run.facts.get("phase") == "training" else _likeliest(fits)
    loss = _setting("loss", model, calls)
    if model:
        pair_with_losses(model, loss)
    parts = {
        **exact,
        "calls": tuple(calls.made),
        "operations": tuple(calls.operations),
        "running": tuple(innermost),
        "line": made(stack[-1]) if stack else None,
        "functions": tuple(walk.functions),
        "classes": tuple(walk.classes),
        "imports": walk.imports,
        "listings": tuple(listings),
        "all_layers": tuple(calls.models.layers),
        "model": model,
        "run": run,
        "fit": fit,
        "phase": _phase(failed_run, innermost, traceback, calls.library.vocabulary["phases"]),
        **{name: model and model.facts.get(name) for name in (*_STRUCTURE, "compile")},
        "metrics": _metrics(model, calls),
        **{name: run and run.facts.get(name) for name in _FED},
        **{f"test_{name}": _tested_on(name, fit, runs) for name in ("x", "y")},
        "loss": loss,
        "optimizer": _setting("optimizer", model, calls),
    }
    error = "\n".join(paste.lines[n].text for n in traceback.span) if traceback else ""
    blamed = blamed_output(parts, error)
    return seen_from(blamed, parts) if blamed else parts


def _tested_on(name: str, fit: Thing | None, runs: Sequence[Thing]) -> Thing | None:
    """The first inputs or labels of an `evaluate` or `predict` that were made as the fit's were."""
    trained_on = fit.related(name) if fit else None
    later = (run.related(name) for run in runs if run.facts.get("phase") != "training")
    others = [data for data in later if data and trained_on and data != trained_on]
    return next((data for data in others if _start_of(data) == _start_of(trained_on)), None)


def _start_of(data: Thing | None) -> Span | None:
    return list(data.history())[-1].origin if data else None


def _runs_model_on_data(call: Thing) -> bool:
    model, given = call.related("callee"), call.related("parent")
    return bool(model and given and model.role == "model" and given.role not in ("layer", "input"))


def _is_fed_wrongly(run: Thing) -> bool:
    model, x = run.related("model"), run.related("x")
    declared = model.related("input") if model else None
    if not (x and x.shape and declared and declared.shape):
        return False
    # Keras adds or drops a last axis of 1 by itself.
    given, wanted = ([n for n in each[1:] if n != 1] for each in (x.shape, declared.shape))
    return not shapes.fits(tuple(given), tuple(wanted))


def _covers(span: Span | None, place: Span) -> bool:
    if span is None or span.listing is not place.listing:
        return False
    return span.start[0] <= place.start[0] <= span.end[0]


def _likeliest(runs: Sequence[Thing]) -> Thing | None:
    """The last one. scikit-learn has `fit` too, so one on a compiled model goes first."""
    compiled = [run for run in runs if (model := run.related("model")) and model.related("compile")]
    return next(reversed(compiled or runs), None)


def _model(calls: Calls, run: Thing | None, paste: Paste) -> Thing | None:
    """The model that was run. What the code does not tie to it comes from the last one shown."""
    models = calls.models
    loose = [call for call in calls.made if call.role in ("layer", "input")]
    shown = [models.describe(model) for model in models.made]
    ran = run.related("model") if run else None
    if loose and not any("kind" in layer.facts for layer in models.layers):
        # A list of layers whose start or end was cut off.
        stack = made(None)
        for layer in loose:
            models.add(stack, layer, "list", layer.span)
        shown.append(models.describe(stack))
    candidates = [*filter(None, [ran]), *reversed(shown), *filter(None, [summarised_model(paste)])]
    if not candidates:
        return None
    built = next((model for model in candidates if model.facts.get("layers")), candidates[0])
    compiled = next((model for model in candidates if model.related("compile")), built)
    main = ran or built
    # Among several whole models, one that is not tied to the run may be any other.
    may_borrow = sum(bool(model.facts.get("layers")) for model in shown) <= 1 or not ran
    structure = {name: built.facts.get(name) for name in _STRUCTURE} if may_borrow else {}
    settings = {
        n: compiled.facts.get(n) for n in ("compile", "loss", "losses", "optimizer", "metrics")
    }
    return Thing(main.span, {**main.facts, **structure, **settings}, main.origin, main.written)


def _setting(role: str, model: Thing | None, calls: Calls) -> Thing | None:
    """The loss or optimizer given to `compile`, or the only kind that a training loop uses."""
    if model and model.related("compile"):
        return model.related(role)
    found = [call for call in calls.made if call.role == role]
    return found[-1] if len({call.origin for call in found}) == 1 else None


def _metrics(model: Thing | None, calls: Calls) -> object:
    """Those given to `compile`, or those that a training loop makes."""
    if model and model.related("compile"):
        return model.facts.get("metrics")
    return tuple(named_metric(call) for call in calls.made if call.role == "metric")


def _phase(
    run: Thing | None, running: Sequence[Thing], traceback: Traceback | None, signs: dict[str, str]
) -> object:
    frames = [frame.function for frame in traceback.frames] if traceback else []
    shown = next(
        (p for p, sign in signs.items() if any(re.fullmatch(sign, f) for f in frames)), None
    )
    stated = run.facts.get("phase") if run else None
    if stated == "training" and shown == "evaluation":
        return "validation"
    builds = any(call.role in ("layer", "model") or "callee" in call.facts for call in running)
    return stated or shown or ("building" if builds else None)
