"""Read a KB's YAML files into a catalog, or say everything that is wrong with them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from tfdiag._base.errors import KbError
from tfdiag._kb.format import shared
from tfdiag._kb.format.catalog import (
    NO_LINE,
    Catalog,
    Data,
    empty_catalog,
    is_table,
    laid_over,
)
from tfdiag._kb.format.document import (
    Document,
    Loader,
    Problem,
    did_you_mean,
    read_document,
    yaml_problem,
)
from tfdiag._kb.format.lookups import update_lookups
from tfdiag._kb.format.schema import Entry, FactFile, FixFile, MessageFile, Signs
from tfdiag._kb.format.specs import Record

Reader = Callable[[Path, Mapping[str, bytes]], dict[str, Document]]

FILE_TYPES = {"fixes": FixFile, "facts": FactFile, "signs": Signs, "messages": MessageFile}


def file_type(name: str, document: Document | None = None) -> type[Any]:
    kind = FILE_TYPES.get(name.partition("/")[0], Entry)
    # In format 1, `messages` could be the name of an area.
    return Entry if kind is MessageFile and document and "id" in document.lines else kind


def read_files(folder: Path, files: Mapping[str, bytes]) -> dict[str, Document]:
    def read(name: str, content: bytes) -> Document:
        document = read_document(str(folder / name), content, file_type(name))
        kind = file_type(name, document)
        return document if kind is file_type(name) else read_document(document.file, content, kind)

    return {name: read(name, content) for name, content in files.items() if not is_table(name)}


def check(
    folder: Path, files: Mapping[str, bytes], base: Catalog | None = None, read: Reader = read_files
) -> tuple[Catalog, dict[str, Document], list[Problem]]:
    """Lay a folder's files over `base`: the result, the files in it, and what is wrong."""
    documents = read(folder, files)
    catalog = laid_over(base) if base else empty_catalog()
    _write_out_names(_sound(documents), catalog)
    # Entries come last, as they need the messages.
    for name, document in _sound(documents).items():
        _add_shared(catalog, document, file_type(name, document))
    _add_entries(catalog, _sound(documents), is_private=base is not None)
    for document in _sound(documents).values():
        catalog["words"].update(document.words)
        catalog["guards"].update(document.guards)
        catalog["hints"].update(document.hints)
    sound = _sound(documents)
    problems = [problem for document in documents.values() for problem in document.problems]
    problems += [*_duplicates(sound), *_incomplete_fixes(sound, catalog)]
    problems += _idle_switches(sound, base or empty_catalog())
    if base is not None:
        refusal = "only the built-in KB has tables"
        problems += [
            Problem(str(folder / name), 1, "", refusal) for name in filter(is_table, files)
        ]
    update_lookups(catalog, base or empty_catalog())
    return catalog, sound, problems


def compile_catalog(
    folder: Path, files: Mapping[str, bytes], base: Catalog | None = None, read: Reader = read_files
) -> Catalog:
    catalog, _, problems = check(folder, files, base, read)
    if problems:
        raise KbError("\n".join(map(str, problems)))
    return catalog


def compile_table(path: Path, content: bytes) -> Any:
    try:
        return yaml.load(content, Loader=Loader)
    except yaml.YAMLError as error:
        raise KbError(str(yaml_problem(str(path), error))) from None


def _sound(documents: Mapping[str, Document]) -> dict[str, Document]:
    return {name: document for name, document in documents.items() if not document.problems}


def _write_out_names(documents: Mapping[str, Document], catalog: Catalog) -> None:
    for document in documents.values():
        shared.define(document, catalog)
        for fact in document.data.get("facts", ()):
            catalog["facts"].setdefault(fact["name"], {})
    for name, document in documents.items():
        shared.write_out(document, Record(file_type(name, document)), catalog)
        for holder in (document.data, *document.data.get("fixes", ())):
            for wording in (*holder.get("fixes", ()), *holder.get("variants", ())):
                if "reproduced" in wording:
                    wording["basis"] = "reproduced"
        for fix in document.data.get("fixes", ()):
            if "use" not in fix:
                fix.setdefault("basis", "reasoned")


def _add_shared(catalog: Catalog, document: Document, kind: type[Any]) -> None:
    data = document.data
    if kind is FixFile:
        for fix in data["fixes"]:
            for name in (fix.get("id", ""), *fix.get("aliases", ())):
                catalog["fixes"][name] = fix
    elif kind is FactFile:
        for fact in data["facts"]:
            catalog["facts"][fact["name"]] = shared.extend(catalog["facts"][fact["name"]], fact)
    elif kind is MessageFile:
        for number, message in enumerate(data.get("messages", ())):
            _check_rules(document, f"messages[{number}].match", message["match"], {})
        if not document.problems:
            catalog["messages"].update({each["id"]: each for each in data.get("messages", ())})
    elif kind is Signs:
        catalog["signs"] = shared.extend(catalog["signs"], data)


def _add_entries(catalog: Catalog, documents: Mapping[str, Document], *, is_private: bool) -> None:
    current = _current_ids(catalog)
    for name, document in documents.items():
        if file_type(name, document) is not Entry:
            continue
        _check_rules(document, "match", document.data.get("match", ()), catalog["messages"])
        _check_own_fixes(document)
        if document.problems:
            continue
        data = shared.with_own_fixes(shared.with_messages(document.data, catalog["messages"]))
        _put_entry(catalog, data, current.get(data["id"]) or data["id"])
        if not data.get("disabled"):
            catalog["files"][data["id"]] = document.file if is_private else name
            catalog["areas"][data["id"]] = _area(name, document)
            if is_private:
                catalog["private"] = [*catalog["private"], data["id"]]


def _check_rules(
    document: Document, path: str, rules: Iterable[Data], messages: Collection[str]
) -> None:
    for number, rule in enumerate(rules):
        if sum(bool(rule.get(root)) for root in ("line", "message", "curve")) != 1:
            document.complain(f"{path}[{number}]", "a rule needs one of `line`, `message`, `curve`")
        if "curve" in rule:
            rule["line"] = NO_LINE
        if "fix" in rule and path != "match":
            document.complain(f"{path}[{number}].fix", "only an entry's rule can name a fix")
        for name in rule.get("message", ()):
            if name not in messages:
                complaint = f"no message {name!r} to use here{did_you_mean(name, messages)}"
                document.complain(f"{path}[{number}].message", complaint)


def _check_own_fixes(document: Document) -> None:
    fixes = [shared.name_of(fix) for fix in document.data.get("fixes", ())]
    for number, rule in enumerate(document.data.get("match", ())):
        if "fix" in rule and rule["fix"] not in fixes:
            complaint = f"this entry has no fix {rule['fix']!r}{did_you_mean(rule['fix'], fixes)}"
            document.complain(f"match[{number}].fix", complaint)


def _area(name: str, document: Document) -> str:
    """A file at the top of a private KB counts under that KB's name."""
    return name.partition("/")[0] if "/" in name else Path(document.file).parent.name


def _current_ids(catalog: Catalog) -> dict[str, str]:
    return {**catalog["aliases"], **{name: name for name in catalog["entries"]}}


def _put_entry(catalog: Catalog, data: Data, replaced_id: str) -> None:
    """Add, replace or switch off. A replacement answers to every id of what it replaces."""
    replaced = catalog["entries"].pop(replaced_id, None)
    catalog["files"].pop(replaced_id, None)
    if data.get("disabled"):
        return
    if replaced:
        names = {*data.get("aliases", ()), replaced_id, *replaced.get("aliases", ())}
        data = {**data, "aliases": sorted(names - {data["id"]})}
    catalog["entries"][data["id"]] = data


def _idle_switches(documents: Mapping[str, Document], base: Catalog) -> Iterator[Problem]:
    known = _current_ids(base)
    for document in documents.values():
        data = document.data
        if data.get("disabled") and "match" not in data and data["id"] not in known:
            hint = did_you_mean(data["id"], known)
            yield document.problem("id", f"no entry {data['id']!r} to disable{hint}")


def _duplicates(documents: Mapping[str, Document]) -> Iterator[Problem]:
    owners: dict[tuple[str, str], str] = {}
    for name, document in documents.items():
        for section, path, taken in _names_taken(document.data, file_type(name, document)):
            if owner := owners.get((section, taken)):
                yield document.problem(path, f"{taken!r} is already used by {owner}")
            owners[section, taken] = name


def _names_taken(data: Data, kind: type[Any]) -> Iterator[tuple[str, str, str]]:
    """Each name that a file defines, after its section and its path."""
    if kind is Entry:
        yield "entries", "id", data["id"]
        yield from (("entries", f"aliases[{n}]", a) for n, a in enumerate(data.get("aliases", ())))
        return
    for section in ("fixes", "messages"):
        for number, item in enumerate(data.get(section, ())):
            for taken in (item.get("id", ""), *item.get("aliases", ())):
                yield section, f"{section}[{number}].id", taken
    for section in ("fragments", "conditions"):
        yield from ((section, f"{section}.{name}", name) for name in data.get(section, ()))


def _incomplete_fixes(documents: Mapping[str, Document], catalog: Catalog) -> Iterator[Problem]:
    for name, document in documents.items():
        for number, fix in enumerate(document.data.get("fixes", ())):
            path, used = f"fixes[{number}]", fix.get("use")
            if used is None:
                for missing in (key for key in ("id", "summary") if key not in fix):
                    yield document.problem(path, f"a fix needs `{missing}`")
            elif file_type(name) is FixFile:
                yield document.problem(f"{path}.use", "a shared fix cannot use another")
            elif used not in catalog["fixes"]:
                hint = did_you_mean(used, catalog["fixes"])
                yield document.problem(f"{path}.use", f"no shared fix {used!r}{hint}")
