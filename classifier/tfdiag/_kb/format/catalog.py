"""A checked KB as plain data, which is what the wheel ships and the cache keeps."""

import io
import os
import stat
from collections.abc import Iterator, Mapping
from operator import attrgetter
from pathlib import Path
from typing import Any, TypedDict, cast

from tfdiag._base.errors import KbError
from tfdiag._kb.format.overlay import Overlay, changes_in

_MAX_FILE = 8_000_000

# The root pattern of a rule that rests on a curve.
NO_LINE = ""

Data = dict[str, Any]


class Catalog(TypedDict):
    entries: dict[str, Data]
    # Each entry's file: relative for the built-in KB, absolute for one laid over it.
    files: dict[str, str]
    # The top folder of each entry's file.
    areas: dict[str, str]
    # Ids from KBs laid over the built-in one.
    private: list[str]
    fixes: dict[str, Data]
    facts: dict[str, Data]
    signs: Data
    # Already written out wherever they are named, and kept for the KBs laid over this one.
    fragments: dict[str, str]
    conditions: dict[str, str]
    messages: dict[str, Data]
    # For each scanned pattern: see `guards` and `telling_words`.
    guards: dict[str, dict[str, list[list[str]]]]
    words: dict[str, list[str]]
    # For each other pattern, its `required_literals`.
    hints: dict[str, list[str]]
    # The rest follows from the above, by `update_lookups`.
    aliases: dict[str, str]
    # The other ids of each remedy, from every fix that states some.
    fix_aliases: dict[str, list[str]]
    # The entries that have a rule for each root pattern.
    rooted_in: dict[str, list[str]]
    # The patterns that each literal is a sign of, with their guards.
    scanned: dict[str, dict[str, list[list[str]]]]
    # Its keys, which are quicker to read as one list.
    sought: list[str]
    # How many of those, at the start, come from the built-in KB.
    inherited: int
    # Positions in `scanned` of the literals whose lines differ in no number that matters.
    foldable: list[int]
    # For each stem, the positions in `rooted_in` of the patterns whose literals hold it.
    worded: dict[str, list[int]]


def empty_catalog() -> Catalog:
    return Catalog(
        entries={},
        files={},
        areas={},
        private=[],
        fixes={},
        facts={},
        signs={},
        fragments={},
        conditions={},
        messages={},
        guards={},
        words={},
        hints={},
        aliases={},
        fix_aliases={},
        rooted_in={},
        scanned={},
        sought=[],
        inherited=0,
        foldable=[],
        worded={},
    )


def laid_over(base: Catalog, changes: Data | None = None) -> Catalog:
    """A catalog that can be changed while `base` stays as it is."""
    changes = changes or {}
    parts = {
        name: Overlay(part, changes.get(name, {}))
        if isinstance(part, Mapping)
        else changes.get(name, part)
        for name, part in base.items()
    }
    return cast(Catalog, parts)


def changes_of(catalog: Catalog) -> Data:
    """What `laid_over` needs to make this catalog again."""
    return {
        name: changes_in(part) if isinstance(part, Mapping) else part
        for name, part in catalog.items()
    }


def _yaml_paths(folder: str, inside: str, visited: set[str]) -> Iterator[tuple[str, str]]:
    """Each YAML file, after its relative path. A checkout does this on every run, so no pathlib."""
    for entry in sorted(os.scandir(folder), key=attrgetter("name")):
        name = inside + entry.name
        if not _is_folder(entry):
            if is_kb_file(name):
                yield name, entry.path
        # Links may lead in a circle.
        elif _is_visible(entry.name) and (real := os.path.realpath(entry)) not in visited:
            visited.add(real)
            yield from _yaml_paths(entry.path, f"{name}/", visited)


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:
        return False


def _is_visible(name: str) -> bool:
    # Editors, git and CI keep their own files under names that start with a dot.
    return not name.startswith(".")


def is_kb_file(name: str) -> bool:
    is_hidden = name.startswith(".") or "/." in name
    # A team's labelled logs may live beside its entries.
    is_label = name.startswith("corpus/")
    return name.lower().endswith((".yaml", ".yml")) and not is_hidden and not is_label


def yaml_files(folder: Path) -> dict[str, bytes]:
    if not os.path.isdir(folder):  # noqa: PTH112
        raise KbError(f"{folder}: no such KB folder")
    try:
        paths = dict(_yaml_paths(str(folder), "", {os.path.realpath(folder)}))
    except OSError as error:
        raise KbError(f"{error.filename}: {error.strerror}") from None
    return {name: _content(paths[name]) for name in sorted(paths)}


def _content(path: str) -> bytes:
    try:
        status = os.stat(path)  # noqa: PTH116
        if not stat.S_ISREG(status.st_mode) or status.st_size > _MAX_FILE:
            raise KbError(f"{path}: a KB file must be a plain file of at most 8 MB")
        with io.FileIO(path) as file:
            return file.readall()
    except OSError as error:
        raise KbError(f"{path}: {error.strerror}") from None


def is_table(name: str) -> bool:
    return name.startswith("tables/")
