"""Recognise one frame of a Python traceback, in each tool's spelling."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

_SPELLINGS = tuple(
    re.compile(pattern.replace("<LINE>", r"(?P<line>\d{1,9})"))
    for pattern in (
        # Python itself
        r'\W{0,3}File "?(?P<path>[^"]{1,400}?)"?, line <LINE>,?(?: in (?P<function>[^\s(]+))?',
        # IPython 8
        r"File (?P<path>\S.{0,400}?):<LINE>(?:, in (?P<function>[^\s(]+)|$)",
        r"(?P<path>(?:Cell|Input) In ?\[\d+\]),(?: line <LINE>)?(?:,? in (?P<function>[^\s(]+))?",
        # IPython 7, pytest and rich
        r"(?P<path>\S[^,;]{0,400}?\.pyc?|<[\w-]+>)(?::<LINE>:?)?"
        r" in (?P<function><[^>]*>|\w+)(?=\(|$)",
        # AutoGraph
        r"(?P<path>\S{1,400}\.py|<[\w-]+>):<LINE> (?P<function>[\w<>]+)(?: \*+)?(?=$| [a-z])",
    )
)
# IPython and rich number the lines around the failing one, and point at it.
_NUMBERED = re.compile(r"(?P<arrow>-*> ?|❱ ?)?(?P<line>\d{1,9})(?: [│ ]*(?P<text>.*)|$)")
FILLER = re.compile(r"[\^~ ]+$|\(?\.\.\.\)?$|\d+ frames$|\[\.\.\. skipping|\[Previous line")
# AutoGraph marks the frames that it converted, and a paste may put the code behind the mark.
_CODE_BEHIND = re.compile(r"(?: \*+)? (?!\*+$)(?P<text>[^(].*)")
_SKIPPED = re.compile(r"\.\.\.<(\d{1,9}) lines>\.\.\.")
_HINTS = ("File ", ".py", "In [", "In[")
_INSTALLED = re.compile(r"(?:site|dist)-?packages/+(\w+)|/_internal/(\w+)/")
# Source trees, frozen programs and shortened paths have no site-packages to go by.
_FRAMEWORK = re.compile(
    r"(?:^|/)(tensorflow(?:_core)?(?=/(?:python|lite|core|_api|__init__))"
    r"|(?:tf_)?keras(?=/(?:src|engine|layers|backend|saving|utils|__init__)))"
)
_STANDARD = re.compile(r"^<frozen |/lib(?:64)?/python[\d.]+/|/Lib/|/lib/(?:importlib|runpy)")

USER = "user"


@dataclass(frozen=True, slots=True)
class Quote:
    """A line of source as a traceback prints it, without its indentation."""

    index: int
    # Its number in its own file or cell.
    line: int | None
    text: str


@dataclass(frozen=True, slots=True)
class Frame:
    index: int
    path: str
    function: str
    # An import name, `USER` for code that is not installed, or None for the standard library.
    package: str | None
    # The number, in `path`, of the line that was running.
    line: int | None = None
    # That line, with the rest of its statement or its neighbours where the traceback has them.
    quotes: tuple[Quote, ...] = ()

    @property
    def code(self) -> Quote | None:
        """The line that was running, if the traceback quotes it."""
        return next((quote for quote in self.quotes if quote.line == self.line), None)


def frame_in(text: str, index: int) -> Frame | None:
    if not (any(map(text[:500].__contains__, _HINTS)) or text.startswith("<")):
        return None
    for spelling in _SPELLINGS:
        if found := spelling.match(text):
            path = re.sub(r"\\+", "/", found["path"])
            module, _, function = (found["function"] or "").rpartition(".")
            # Cython prints the path at build time, and so only the function names the package.
            is_compiled = module and path.endswith((".pyx", ".pxi"))
            package = module.partition(".")[0] if is_compiled else _package(path)
            line = int(found["line"]) if found["line"] else None
            behind = _CODE_BEHIND.match(text, found.end()) if function else None
            quotes = (Quote(index, line, behind["text"]),) if behind else ()
            return Frame(index, path, function, package, line, quotes)
    return None


def with_source(frame: Frame, below: Iterable[tuple[int, str]]) -> Frame:
    """The frame with the source that is printed under it, given as each line's index and text."""
    source = [(index, text) for index, text in below if not FILLER.match(text)]
    if not source:
        return frame
    numbered = [(index, found) for index, text in source if (found := _NUMBERED.match(text))]
    pointed = next((int(found["line"]) for _, found in numbered if found["arrow"]), None)
    if pointed is not None or len(numbered) == len(source):
        quotes = [Quote(n, int(found["line"]), found["text"] or "") for n, found in numbered]
        return replace(frame, line=frame.line or pointed, quotes=tuple(quotes))
    # From 3.13, Python prints the whole statement, and leaves out the middle of a long one.
    quotes, line = [], frame.line
    for index, text in source:
        if skipped := _SKIPPED.fullmatch(text):
            line = line and line + int(skipped[1])
        else:
            quotes.append(Quote(index, line, text))
            line = line and line + 1
    return replace(frame, quotes=tuple(quotes))


def _package(path: str) -> str | None:
    if installed := _INSTALLED.findall(path):
        return "".join(installed[0])
    if framework := _FRAMEWORK.search(path):
        return framework[1]
    return None if _STANDARD.search(path) else USER
