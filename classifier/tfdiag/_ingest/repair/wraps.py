"""Rejoins lines that a terminal or a mail program wrapped.

Three kinds of evidence count: a known message that runs across a break, a column that many lines
reach and none passes (a hard wrap), and breaks just before words that would not fit (a word wrap).
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tfdiag._ingest.repair.rows import (
    RECORD,
    Row,
    is_progress,
    joined,
    starts_exception,
    starts_line,
)
from tfdiag._ingest.select import Scanner

MIN_WIDTH = 40
MAX_WIDTH = 320
# PowerShell wraps redirected errors one column short of its window.
_TERMINAL_WIDTHS = (80, 100, 119, 120, 132)
_USUAL_WIDTHS = (60, 64, 70, 72, 76, 78, 79, 80, 100, 120, 132)
# Shorter literals cross line breaks by chance.
_TELLING_LITERAL = 12
# As many as one break in the middle of an error message's sentence, at a usual width, gives.
_SIGNS_OF_WORD_WRAP = 6

# The lines in which tfdiag describes an environment.
_is_observation = re.compile(r"env [a-z]+: ").match
_DRAWINGS = (*"│┃├└┏┡╭╰", "| ", "+-", "|=", "|-", *(mark * 20 for mark in "-=_*#"))


class _Break(NamedTuple):
    """A line break that could be a wrap."""

    row: int
    width: int
    left: str
    right: str

    @property
    def last_word(self) -> str:
        return self.left.rpartition(" ")[2]

    @property
    def next_word(self) -> str:
        return self.right.split(None, 1)[0]

    def is_forced(self, width: int) -> bool:
        """Whether the next word was too long for the line."""
        is_too_long = self.width + 1 + len(self.next_word) > width
        return is_too_long and (self.left.endswith(":") or not starts_exception(self.right))


def unwrap(rows: list[Row], scanner: Scanner, *, with_margins: bool) -> list[Row]:
    """`with_margins` looks for wraps made after the prefixes were added, not before."""
    widths = [_width(row.text) + row.margin * with_margins for row in rows]
    breaks = [
        _Break(index, widths[index], row.text, rows[index + 1].text)
        for index, row in enumerate(rows[:-1])
        if _may_continue(row, rows[index + 1], with_margins)
    ]
    if not breaks:
        return rows
    known = _known_joins(breaks, scanner)
    # A single long word overflows a word wrap's width, as does a line that is already rejoined.
    sized = zip(widths, rows, strict=True)
    longest = max((n for n, row in sized if " " in row.text.strip() and not row.through), default=0)
    glue = _hard_wraps(breaks, widths, known, scanner) or _word_wraps(breaks, longest, known)
    return joined(rows, glue | known)


def _width(text: str) -> int:
    """Some consoles pad each row with spaces. One space may be the text's own."""
    return len(text.rstrip()) if text.endswith("  ") else len(text)


def _may_continue(row: Row, following: Row, with_margins: bool) -> bool:
    if with_margins:
        is_next = not following.margin and following.number - row.number == 1
    else:
        step = following.number - max(row.number, row.through)
        is_next = following.worker == row.worker and (step <= 1 or row.worker is not None)
    left, right = row.text, following.text
    return (
        is_next
        and not right.startswith(("\t", "  "))
        and bool(left.strip() and right.strip())
        and not starts_line(right)
        and not (_is_observation(left) or _is_observation(right))
        and not is_progress(right)
        and not left.startswith(_DRAWINGS)
        and not right.startswith(_DRAWINGS)
        and "```" not in left
        and (left[0] != right[0] or _opening(left) != _opening(right))
    )


def _opening(text: str) -> str:
    """Lines that a loop prints start alike but for their numbers, and are often of one length."""
    return re.sub(r"\d+", "0", text[:30])[:12] if text[0].isalpha() else text[:12]


def _known_joins(breaks: Sequence[_Break], scanner: Scanner) -> dict[int, str]:
    """The breaks that fall inside a known message, and what belongs in their place."""
    found = {}
    for each in breaks:
        if each.left.strip() == "File" and each.right.startswith('"'):
            found[each.row] = " "
        if each.width < 30 or starts_exception(each.right):
            continue
        end, start = " ".join(each.left[-100:].split()), " ".join(each.right[:100].split())
        has_space = each.left[-1].isspace() or each.right[0].isspace()
        spaced = scanner.longest_across(end + " ", start)
        tight = 0 if has_space else scanner.longest_across(end, start)
        if max(spaced, tight) >= _TELLING_LITERAL:
            found[each.row] = " " if spaced > tight and not has_space else ""
    return found


def _hard_wraps(
    breaks: Sequence[_Break], widths: Sequence[int], known: dict[int, str], scanner: Scanner
) -> dict[int, str]:
    counts = Counter(each.width for each in breaks if MIN_WIDTH <= each.width <= MAX_WIDTH)
    commonest = sorted(counts, key=lambda width: (counts[width], width), reverse=True)[:4]
    for width in commonest:
        full = [each for each in breaks if each.width == width]
        nearby = widths[max(0, full[0].row - 2) : full[-1].row + 3]
        if sum(other > width for other in nearby) * 4 >= len(full):
            continue
        # A word wrap leaves lines of every length short of the width.
        ragged = sum(each.width < width - 1 and each.is_forced(width) for each in breaks)
        endings = {
            re.sub(r"\d", "", each.left[-20:]) for each in full if not starts_exception(each.right)
        }
        cuts = sum(known.get(each.row) == "" or _cuts_word(each, scanner) for each in full[:20])
        if cuts:
            is_wrap = ragged <= 2 * len(full)
        elif any(known.get(each.row) == " " for each in full):
            is_wrap = False
        elif len(endings) >= 2:
            is_wrap = ragged * 2 <= len(full) and (len(endings) > 2 or width == max(widths))
        else:
            is_terminal = width in _TERMINAL_WIDTHS and width == max(widths)
            is_wrap = is_terminal and bool(endings) and not ragged and full[0].left[-1] not in ".:"
        if is_wrap:
            return _at_column(breaks, width)
    return {}


def _cuts_word(each: _Break, scanner: Scanner) -> bool:
    """Whether the break falls inside a word, a path or a pair of brackets."""
    left, right = each.left, each.right
    if right[0] in ")]>,.:" and left[-1] not in ",:" and not right.startswith(("..", "./", ">>")):
        return True
    if re.fullmatch(r"\d\.\d", left[-2:] + right[0]):
        return True
    if left.lstrip().startswith('File "') and not re.search(r'", line \d+(?:$|, in .)', left):
        return left.count('"') == 1 and left[-1] != " "
    before = re.search(r"[A-Za-z]*$", left[-30:])
    after = re.match(r"[A-Za-z]*", right)
    if not (before and before[0] and after and after[0]):
        return False
    is_word = scanner.knows_word
    return is_word(before[0] + after[0]) and not (is_word(before[0]) and is_word(after[0]))


def _at_column(breaks: Sequence[_Break], width: int) -> dict[int, str]:
    glue = {}
    # A space in the last column is often trimmed.
    is_trimmed = not any(each.left.endswith(" ") for each in breaks if each.width == width)
    for each in breaks:
        if starts_exception(each.right) and each.left.startswith("    "):
            continue  # a frame's source line that happens to fill the row
        if each.width == width:
            glue[each.row] = ""
        elif each.width == width - 1 and is_trimmed:
            glue[each.row] = " "
    return glue


def _word_wraps(breaks: Sequence[_Break], width: int, known: dict[int, str]) -> dict[int, str]:
    if not MIN_WIDTH <= width <= max(_USUAL_WIDTHS):
        return {}
    forced = [each for each in breaks if each.is_forced(width)]
    mid_sentence = [
        each
        for each in forced
        if each.row in known
        or (re.search(r"[\w,:] ?$", each.left[-2:]) and re.match(r"[a-z]+\b(?![:(=])", each.right))
    ]
    is_message = any(re.search(rf"{RECORD}|Error:", each.left) for each in forced)
    # The longest line always looks full, so a break tells more if a usual width forced it too.
    usual = min(each for each in _USUAL_WIDTHS if each >= width)
    at_usual = sum(each.is_forced(usual) for each in forced)
    # rich and PowerShell leave the space at the end of the line.
    spaced = sum(each.left.endswith(" ") and each.is_forced(usual) for each in forced)
    signs = 2 * (len(mid_sentence) + is_message + spaced) + at_usual + len(forced)
    if signs < _SIGNS_OF_WORD_WRAP:
        return {}
    return {each.row: "" if _splits_word(each, width) else " " for each in forced}


def _splits_word(each: _Break, width: int) -> bool:
    """Word wraps break at hyphens, and some cut a word that is longer than the line."""
    if re.search(r"[A-Za-z]-$", each.left[-2:]):
        return True
    is_long = len(each.last_word) + len(each.next_word) > width
    return each.width == width and is_long and len(each.last_word) > 15 and each.left[-1] != ","
