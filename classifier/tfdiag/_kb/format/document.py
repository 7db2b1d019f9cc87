"""Check one YAML document against the schema, keeping the line of every problem."""

import difflib
import re
from collections.abc import Iterable
from dataclasses import MISSING, dataclass, field
from functools import lru_cache
from typing import Any

import regex
import yaml

from tfdiag._kb import tables
from tfdiag._kb.format import literals
from tfdiag._kb.format.schema import FORMAT_VERSION
from tfdiag._kb.format.specs import Many, Names, Record, Scalar, Spec, Text, Value, keys_of
from tfdiag._kb.language import expressions, grammar, templates

Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

SHAPES = {
    "id": (r"[a-z0-9]+(?:[-.][a-z0-9]+)*", "lower-case words joined by hyphens"),
    "name": (r"[A-Za-z_][A-Za-z0-9_]*", "a name of letters, digits and underscores"),
    "url": (r"https?://\S+", "an http or https URL"),
}
# Python's `re` has no such group, so no pattern of format 1 holds one.
FRAGMENT = re.compile(r"(?<!\\)\(\?&(\w+)\)")
_FORMATS = [str(number) for number in range(1, FORMAT_VERSION + 1)]
_NULL = "tag:yaml.org,2002:null"
# YAML's aliases let a small file expand without end.
_MAX_VALUES = 100_000
# `regex` unrolls counted repeats when it compiles them.
_MAX_PATTERN = 4000
_MAX_UNROLLED = 20_000


@dataclass(frozen=True, slots=True)
class Problem:
    file: str
    line: int
    field: str
    message: str

    def __str__(self) -> str:
        where = f"{self.field}: " if self.field else ""
        return f"{self.file}:{self.line}: {where}{self.message}"


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    close = difflib.get_close_matches(word, list(choices), n=1)
    return f"; did you mean {close[0]!r}?" if close else ""


@dataclass(slots=True)
class Document:
    """One file's plain data, with what reading it found."""

    file: str
    data: Any = None
    problems: list[Problem] = field(default_factory=list)
    # The line of each field, by its path, such as `fixes[0].summary`.
    lines: dict[str, int] = field(default_factory=dict)
    guards: dict[str, dict[str, literals.Guard]] = field(default_factory=dict)
    words: dict[str, list[str]] = field(default_factory=dict)
    hints: dict[str, list[str]] = field(default_factory=dict)

    def problem(self, path: str, message: str) -> Problem:
        return Problem(self.file, self.lines.get(path, 1), path, message)

    def complain(self, path: str, message: str) -> None:
        self.problems.append(self.problem(path, message))

    def accepts(self, value: Value) -> bool:
        """Check a piece of text, and note what the scan must look for."""
        if complaint := _check_text(value.spec, value.text):
            self.complain(value.path, complaint)
        elif value.spec.syntax == "scanned-pattern":
            self.guards[value.text] = literals.guards(value.text)
            self.words[value.text] = literals.telling_words(value.text)
        elif value.spec.syntax == "pattern":
            self.hints[value.text] = list(literals.required_literals(value.text))
        return not complaint


def yaml_problem(file: str, error: yaml.YAMLError) -> Problem:
    mark = getattr(error, "problem_mark", None)
    reason = getattr(error, "problem", None) or str(error).splitlines()[0]
    return Problem(file, mark.line + 1 if mark else 1, "", f"not valid YAML: {reason}")


def read_document(file: str, content: bytes, cls: type[Any]) -> Document:
    document = Document(file)
    try:
        root = yaml.compose(content, Loader=Loader)
    except yaml.YAMLError as error:
        document.problems.append(yaml_problem(file, error))
        return document
    if not isinstance(root, yaml.MappingNode):
        document.complain("", "expected a mapping of fields")
        return document
    for name, value in root.value:
        if name.value == "format" and value.value not in _FORMATS:
            document.lines["format"] = name.start_mark.line + 1
            document.complain("format", f"this tfdiag reads format {FORMAT_VERSION}; upgrade it")
            return document
    root.value = [pair for pair in root.value if pair[0].value != "format"]
    document.data = _read(document, Record(cls), root, "")
    return document


def _read(document: Document, spec: Spec, node: yaml.Node, path: str) -> Any:
    if len(document.lines) > _MAX_VALUES:
        if not document.problems:
            document.complain(path, f"a file may hold {_MAX_VALUES:,} values at most")
        return None
    document.lines.setdefault(path, node.start_mark.line + 1)
    if isinstance(spec, Many):
        items = node.value if isinstance(node, yaml.SequenceNode) else [node]
        return [_read(document, spec.item, item, f"{path}[{n}]") for n, item in enumerate(items)]
    if isinstance(spec, Record):
        return _read_record(document, spec, node, path)
    if isinstance(spec, Names):
        pairs = _mapping(document, node, path).items()
        return {name: _read(document, spec.value, value, f"{path}.{name}") for name, value in pairs}
    if not isinstance(node, yaml.ScalarNode):
        document.complain(path, "expected text; quote it if it holds ': ' or starts with { or [")
        return None
    if isinstance(spec, Scalar):
        return _read_scalar(document, spec, node.value, path)
    text = "" if node.tag == _NULL else node.value
    # A pattern with fragments is checked once they are written out.
    if not (spec.syntax.endswith("pattern") and FRAGMENT.search(text)):
        document.accepts(Value(path, spec, text))
    return text


def _child(path: str, name: str) -> str:
    return f"{path}.{name}" if path else name


def _mapping(document: Document, node: yaml.Node, path: str) -> dict[str, yaml.Node]:
    if not isinstance(node, yaml.MappingNode):
        document.complain(path, "expected a mapping of fields")
        return {}
    children: dict[str, yaml.Node] = {}
    for key, value in node.value:
        name = key.value if isinstance(key, yaml.ScalarNode) else "?"
        document.lines[_child(path, name)] = key.start_mark.line + 1
        if name in children:
            document.complain(_child(path, name), "this key is given twice")
        children[name] = value
    return children


def _read_record(document: Document, spec: Record, node: yaml.Node, path: str) -> dict[str, Any]:
    known = keys_of(spec.cls)
    if spec.shorthand and isinstance(node, yaml.ScalarNode):
        children: dict[str, yaml.Node] = {spec.shorthand: node}
    else:
        children = _mapping(document, node, path)
    data = {}
    for name, child in children.items():
        if name in known:
            data[name] = _read(document, known[name].metadata["spec"], child, _child(path, name))
        else:
            document.complain(_child(path, name), f"unknown field{did_you_mean(name, known)}")
    for name, item in known.items():
        if data.get("disabled") and name != "id":
            continue
        if item.default is MISSING and data.get(name, []) == []:
            line = document.lines.get(_child(path, name), document.lines[path])
            document.problems.append(Problem(document.file, line, _child(path, name), "required"))
    return data


def _read_scalar(document: Document, spec: Scalar, text: str, path: str) -> object:
    if spec.type == "flag":
        if text.lower() not in ("true", "false"):
            document.complain(path, "expected true or false")
        return text.lower() == "true"
    if not re.fullmatch(r"0?\.\d+|0|1(\.0*)?", text):
        document.complain(path, "expected a number from 0 to 1")
        return None
    return float(text)


def _check_text(spec: Text, text: str) -> str | None:
    if not text.strip():
        return None if spec.nullable else "must not be empty"
    if spec.choices and text not in spec.choices:
        return f"expected one of {', '.join(spec.choices)}{did_you_mean(text, spec.choices)}"
    if spec.syntax in SHAPES:
        shape, description = SHAPES[spec.syntax]
        return None if re.fullmatch(shape, text) else f"expected {description}"
    if spec.syntax.endswith("pattern"):
        return _check_pattern(text, scanned=spec.syntax == "scanned-pattern")
    try:
        if spec.syntax == "expression":
            return _check_functions([text])
        if spec.syntax == "template":
            return _check_functions(templates.expressions_in(text))
    except grammar.LanguageError as error:
        return str(error)
    return None


def _check_functions(sources: list[str]) -> str | None:
    known = expressions.BUILT_IN_FUNCTIONS | tables.FUNCTIONS.keys()
    for source in sources:
        for name in sorted(grammar.functions_in(source) - known):
            return f"unknown function {name!r}{did_you_mean(name, known)}"
    return None


@lru_cache(maxsize=16384)
def _check_pattern(pattern: str, *, scanned: bool) -> str | None:
    if len(pattern) > _MAX_PATTERN:
        return f"a pattern may have {_MAX_PATTERN:,} characters at most"
    try:
        if literals.unrolled_size(literals.syntax_tree(pattern)) > _MAX_UNROLLED:
            return "its counted repeats are too large"
        found = literals.required_literals(pattern)
        regex.compile(pattern)
    except (re.error, regex.error, RecursionError, OverflowError) as error:
        return f"not a valid pattern: {error}"
    if scanned and not found:
        return f"needs {literals.MIN_LENGTH} fixed characters in a row for the scan to look for"
    return None
