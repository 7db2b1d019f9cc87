"""What a line is, judged by its looks alone."""

import re
from collections.abc import Sequence
from typing import Literal

from tfdiag._base.lines import Line

Role = Literal["log", "frame", "code", "command", "prose"]

# A line's kind shows at its start, and looking no further keeps huge lines cheap.
_HEAD = 400

RECORD = re.compile(
    r"\[?\d{2,4}[-/]\d\d[-/]\d{2,4}[ T]\d\d:\d\d|[IWEF]\d{4} \d\d:|[IWEF] [\w/.]+\.(?:cc|h):\d"
    r"|\[?(?:INFO|WARNING|WARN|ERROR|CRITICAL|FATAL|DEBUG)\b[:\] ]|\S+:\d+: \w*Warning: "
    r"|Epoch \d|\d+/(?:\d+|Unknown) [\[━─=-]|env [a-z]+: "
)
_PROMPT = re.compile(
    r"(?:\([\w./-]+\) ?)?(?:\[?[\w.-]+@[\w.-]+[: ][^$#%]{0,200}[$#%] |\$>? |% [a-z]"
    r"|(?:PS )?[A-Z]:\\[^>:]{0,200}> ?\S)|[!%](?:pip|conda|python|apt|nvidia|env)"
)
# A background job prints behind the waiting prompt, and no command's name ends in a colon.
_OUTPUT_AT_PROMPT = re.compile(r"[^$#]{0,200}[$#] \S+: ")
_BARE_COMMAND = re.compile(
    r"(?:sudo |export \w+=|set \w+=|\$env:|(?:pip3?|conda|mamba|uv|apt(?:-get)?) (?:install|list"
    r"|show|freeze|create|activate|uninstall)\b(?!.*\b(?:fails?|failed|gives|says|error)\b)"
    r"|docker run |(?:[A-Z_]+=\S* )*python[\d.]* (?:-[mcu] |\S+\.py\b(?!:)))"
)
_CODE = re.compile(
    r">>> |In \[\d+\]: |import [\w.]+(?:$|,| as )|from [\w.]+ import |def \w+\(|class \w+[(:]"
    r"|except\b[\w., ()]*:|raise [\w.]+(?:\(|$)|assert [\w(]|@[\w.]+(?:\(|$)|#!|try:$"
    r"|(?:if|elif|for|while|with) .*:$|return [\w.]+(?:[(\[,]|$)"
    r"|[a-z_][\w.]*(?:\[[^\]]*\])?(?:, ?[a-z_]\w*)* ?[-+*/]?= ?[^= ]|[a-z_][\w.]*\(.*[),]$"
)
# Code, then the error that it gave, on one line: a comment or lines run together.
_QUOTED_ERROR = re.compile(r"(?<![\"'])\b(?:[A-Z]\w*(?:Error|Exception)|ERROR|Error|error): \S")
# Messages such as "indices[0] = 6 is not in [0, 5)" start like code, and go on as a sentence.
_STRING_OR_COMMENT = re.compile(r"\"[^\"]*\"|'[^']*'|#.*")
_SENTENCE = re.compile(
    r"[\d\])] is (?:not in|out of) | (?:does|must|should|cannot|failed|was|but|the|has|are) "
    r"|^\w+=-?[\d.]+(?:e[-+]?\d+)? \w+="
)
_GUARD = re.compile(r"except\b|(?:if|elif|assert) |print\(|[\w.]+ ?= ?[rfb]?[\"']")
_HUMAN = re.compile(
    r"\bI(?:'m|'ve|'d| am| [a-z]{2,}\b(?![/_.]))|\b(?:[Mm]y|me|[Hh]i|[Hh]ello|[Tt]hanks?|anyone)\b"
    r"(?![-_/\\'\"])|\bi (?:am|have|get|got|tried|use)\b|\b[Hh]ere is\b"
)
_ANSWER = re.compile(r"(?:#+ )?(?:\d+ Answers?|Answer(?: #?\d+)?|Accepted answer):?", re.IGNORECASE)


def is_human(text: str) -> bool:
    """Whether a person is plainly speaking."""
    return _HUMAN.search(text, 0, _HEAD) is not None and not RECORD.match(text)


def _role(text: str, fenced: bool) -> Role:
    head = text[:_HEAD]
    if RECORD.match(head):
        return "log"
    has_prompt = _PROMPT.match(head)
    if has_prompt and _OUTPUT_AT_PROMPT.match(head):
        return "log"
    is_command = has_prompt or _BARE_COMMAND.match(head)
    if is_command or _CODE.match(head):
        quotes_error = (": " in text and _QUOTED_ERROR.search(text)) or ".cc:" in head
        if quotes_error and not _GUARD.match(head):
            return "log"
        if is_command:
            return "command"
        return "log" if _SENTENCE.search(_STRING_OR_COMMENT.sub("", head)) else "code"
    return "log" if fenced and not is_human(head) else "prose"


def roles_of(lines: Sequence[Line]) -> list[Role]:
    roles: list[Role] = []
    fenced = False
    for line in lines:
        if line.text.startswith("```") and line.text.count("```") == 1:
            fenced = not fenced
        is_cell_source = (line.source or "").endswith(" code")
        roles.append("code" if is_cell_source else _role(line.text, fenced))
    return roles


def answer_flags(lines: Sequence[Line]) -> list[bool]:
    flags = []
    answering = False
    for index, line in enumerate(lines):
        if index and line.source != lines[index - 1].source:
            answering = False
        elif index and _ANSWER.fullmatch(line.text):
            answering = True
        flags.append(answering)
    return flags
