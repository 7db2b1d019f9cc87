"""Put each use that a release cannot serve as the error that it would raise there."""

import ast
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from tfdiag._kb.tables.presence import Release
from tfdiag._observe.uses.values import Use


def errors_of(uses: Iterable[Use], release: Release) -> Iterator[tuple[str, Use]]:
    """An error's second line, if it has one, is the code that a traceback would quote."""
    # A project makes the same few uses over and over.
    known: dict[object, list[str]] = {}
    for how, group in groupby(uses, attrgetter("how")):
        if how == "import":
            for _, names in groupby(group, attrgetter("node")):
                yield from _of_import(list(names), release)
            continue
        for use in group:
            key = how, use.path, use.subject.imported, *use.keywords
            if key not in known:
                known[key] = list(_of_use(use, release))
            for error in known[key]:
                yield error, use


def _of_import(names: Sequence[Use], release: Release) -> Iterator[tuple[str, Use]]:
    """One error for all the names that have only moved, and one for each that is gone."""
    has_moved = False
    for use in names:
        path = release.spelled(use.path)
        missing = release.first_missing(path)
        if not missing:
            continue
        parent, _, name = path.rpartition(".")
        is_name = isinstance(use.node, ast.ImportFrom) and use.node.names[0].name != "*"
        code = f"from {parent} import {name}" if is_name else f"import {path}"
        home = release.home(path, is_module=not is_name)
        if home and has_moved:
            continue
        has_moved |= bool(home)
        if not home and not use.subject.is_used:
            yield f"code unused import: {path}", use
        elif is_name and (missing == path or (not home and release.home(parent, is_module=True))):
            yield f"ImportError: cannot import name '{name}' from '{parent}'\n{code}", use
        else:
            yield f"ModuleNotFoundError: No module named '{missing}'\n{code}", use


def _of_use(use: Use, release: Release) -> Iterator[str]:
    if use.how == "name":
        path = release.spelled(use.path)
        missing = release.first_missing(path)
        # What its import has already failed on is that statement's error.
        added = use.path.count(".") + 1 - (use.subject.imported or 0)
        if missing and path.count(".") - missing.count(".") < added:
            parent, _, name = missing.rpartition(".")
            yield f"AttributeError: module '{parent}' has no attribute '{name}'\n{path}"
    elif use.how == "member" and release.lacks_member(use.path):
        *_, owner, name = use.path.split(".")
        yield f"AttributeError: '{owner}' object has no attribute '{name}'"
    elif use.how == "call" and use.keywords:
        path = release.home(use.path) or release.spelled(use.path)
        if use.subject.imported is None:
            # A method is held against what it will be once it is renamed.
            owner, _, name = re.sub(r"^keras", "tensorflow.keras", use.path).rpartition(".")
            renamed = release.context.table("replacements")["renamed"]["members"]
            name = renamed.get(name, name) if release.lacks_member(use.path) else name
            path = f"{owner}.{name}"
        for keyword in use.keywords:
            if release.lacks_keyword(path, keyword):
                yield _refusal(path, keyword, release)


def _refusal(path: str, keyword: str, release: Release) -> str:
    *_, owner, name = path.split(".")
    forms = release.context.table("objects")["refusals"] if release.has_keras_3 else {}
    form = next((text for pattern, text in forms.items() if re.search(pattern, path)), None)
    code = f"{name}({keyword}=x)"
    if form:
        return str(form).replace("NAME", name).replace("KEYWORD", keyword) + f"\n{code}"
    function = f"{name}.__init__" if name[0].isupper() else name
    function = f"{owner}.{function}" if owner[0].isupper() else function
    return f"TypeError: {function}() got an unexpected keyword argument '{keyword}'\n{code}"
