"""Mask tokens, keys and passwords. The engine reads a log and its code only after this.

What is masked here is lost to the diagnosis too, so the rules spare TensorFlow's own tokens, keys,
passes and signatures, and leave code parseable.
"""

import re
from collections.abc import Sequence

from tfdiag._base.lines import Line
from tfdiag._base.masking import Rule, before, masked

SECRET = "REDACTED"

_PRIVATE_KEY = (
    r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----"
    r"(?:(?:\s|\\[rn]){1,8}(?:[A-Za-z\d+/=]{16,}|[A-Za-z-]{4,12}: [\w,-]{1,80}))*"
    r"(?:(?:[\sA-Za-z\d+/=]|\\[rn]){0,40}-----END [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----)?"
)
_TOKEN_PREFIXES = (
    *("ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "glpat-", "hf_", "sk-", "sk_live_"),
    *("xoxb-", "xoxp-", "xoxa-", "xoxs-", "xoxe-", "xapp-", "AKIA", "ASIA", "AIza", "ya29.", "eyJ"),
    *("pypi-", "npm_", "dapi", "wandb_v1_", "nvapi-", "KGAT_", "dckr_pat_", "GOCSPX-", "gsk_"),
)
_NAME_HINTS = ("pass", "pwd", "secret", "token", "credential", "sig", "key")
_NAME = (
    r"(?P<name>password|passwd|passphrase|pwd|_pass|secret|token|credentials?|signature|[?&]sig"
    r"|[?&]key|(?:api|access|secret|private|account|license|kaggle|auth|wandb)[_ -]?key"
    r"(?:[_-]?id)?)"
)
_QUOTED = r"[bruf]?(?:\\?\"([^\"]{1,512}?)\\?\"|\\?'([^']{1,512}?)\\?')"
# Tokenizers have tokens too, functions have signatures, and networks and compilers have passes.
_HARMLESS_NAME = (
    r"(?i)(?:(?:oov|mask|pad|unk|[bes]os|cls|sep|start|end|unexpected|input|call|num|max)[_ -]"
    r"|forward|backward|first|second)$"
)
_WEAK_NAMES = ("token", "signature", "credential", "credentials")
_ORDINARY = r"[A-Za-z][a-z_.]{0,30}|\d{1,6}|[<\[($^].*|[a-z_]+:.*"
_FOLDER = r"[/~.]|[A-Za-z]:[\\/]"
# A constant, a placeholder, a shell's variable, a call or a subscript.
_NOT_A_VALUE = (
    r"(?:None|True|False|null|str|bytes|YES|NO)\b|[(\[{<]|\*+(?!\S)|%(?:[sr(]|\w+%)"
    r"|\$(?:[({]|env:|(?:[A-Z\d_]+|[a-z_]+)\b)|[A-Za-z_][\w.]{0,60}[(\[]"
)
_WORD = r"[^\s\"'`=:,;&@()\[\]{}<>]{8,}(?<![.!?])"


def _is_secret_value(found: re.Match[str]) -> bool:
    name, value = found["name"].lower(), found[found.lastindex or 0]
    if re.search(_HARMLESS_NAME, before(found, 11)):
        return False
    if found.lastgroup == "bare" and re.match(_NOT_A_VALUE, value):
        return False
    if name == "pwd":
        return not re.match(_FOLDER, value)
    return not (name in _WEAK_NAMES and re.fullmatch(_ORDINARY, value))


def _is_token(found: re.Match[str]) -> bool:
    """Unlike a name such as hf_hub_download_timeout."""
    return bool(re.search(r"[A-Z]\w{0,8}[A-Z\d]|\d[a-z]{0,8}\d|[a-z]{20}", found[1][3:]))


def _is_random(found: re.Match[str]) -> bool:
    """Unlike a name such as block14_sepconv2_bn, or MobileNetV3Large."""
    digits_apart = len(re.findall(r"\d[A-Za-z]", found[1]))
    return digits_apart >= 3 and bool(re.search(r"[A-Za-z\d]{12}", found[1]))


def _is_key_material(found: re.Match[str]) -> bool:
    """Base64 changes case all the time; a path or a mangled C++ name seldom does."""
    changes = len(re.findall(r"[a-z\d][A-Z]", found[1]))
    return 6 * changes > len(found[1]) and not found[1].startswith("/")


_RULES = (
    Rule(("://",), r"://([^\s/@:]{0,256}:[^\s/]{1,512}|(?!git@)[^\s/@]{1,512})@", SECRET),
    Rule(("hooks",), r"(?:hooks\.slack\.com/\w{1,12}|/api/webhooks)/([\w/-]+)", SECRET),
    Rule(
        ("bearer ", "basic ", "authorization"),
        r"(?i)\bauthorization['\"]?[:=] ?['\"]?(?:[a-z]{3,10} )?([\w.~+/=-]{8,})"
        r"|\b(?:bearer|basic) (?=[\w.~+/-]{0,40}[\d=])([\w.~+/=-]{12,})",
        SECRET,
    ),
    Rule(
        tuple(prefix.lower() for prefix in _TOKEN_PREFIXES),
        # At the start of a word, or after an escaped line break or a colour code.
        rf"(?:(?<![A-Za-z\d])|(?<=\\n|\dm))((?:{'|'.join(map(re.escape, _TOKEN_PREFIXES))})"
        r"[\w-]{14,}(?:\.[\w-]{10,}){0,2})",
        SECRET,
        _is_token,
    ),
    # password=x, "token": "x", password: str = "x". In a URL, & starts the next parameter.
    Rule(
        _NAME_HINTS,
        rf"(?i){_NAME}(?:\\?[\"']\]?)?(?:: ?(?:str|bytes))? {{0,20}}[=:] {{0,20}}(?:{_QUOTED}"
        r"|[\"']?(?P<bare>[^\s\"'&,;)=](?:[^\s\"'&,;)]|&(?![\w.-]{1,40}=)){2,}))",
        SECRET,
        _is_secret_value,
    ),
    # --hf-token x, also as the items of a list.
    Rule(
        ("--",),
        rf"(?i)(?<![\w-])--[\w-]{{0,30}}?{_NAME}(?:\\?[\"'],)? (?:{_QUOTED}"
        r"|(?P<bare>[^\s\"'-][^\s\"']{5,}))",
        SECRET,
        _is_secret_value,
    ),
    # "API key x is invalid". Checkpoints and dicts have keys too, but not ones like these.
    Rule(
        (*_NAME_HINTS, "login"),
        r"(?i)(?:key|token|secret|password|credentials?|login)(?: -{0,2}[a-z]{2,10}){0,3}"
        r"[\s:=,\\\"'`(\[\]]{1,8}([a-z\d][\w+-]{15,}={0,2})(?![\w/-]|\.\w)",
        SECRET,
        _is_random,
    ),
    Rule(
        ("curl ", " login ", "sshpass", "mysql"),
        r"\bcurl .{0,200}?(?<= )(?:-u|--user) [\"']?([^\s:\"']{1,64}:[^\s$\"'][^\s\"']*)"
        r"|\b(?:(?:docker|az) login|sshpass) .{0,200}?(?<= )-p ?[\"']?([^\s$\"'][^\s\"']*)"
        r"|\bmysql .{0,200}?(?<= )-p[\"']?([^\s$\"'][^\s\"']*)",
        SECRET,
    ),
    Rule(("cookie",), r"(?i)\bcookie['\"]?: ['\"]?([\w.-]{1,64}=[^'\"]+)", SECRET),
    Rule(("",), r"(?<![\w+/])([A-Za-z\d+/]{60,}={0,2})", SECRET, _is_key_material),
)


def mask_secrets(text: str) -> str:
    """Lines keep their numbers."""
    if "PRIVATE KEY" in text:
        text = re.sub(_PRIVATE_KEY, lambda key: SECRET + "\n" * key[0].count("\n"), text)
    text, removed = masked(text, _RULES)
    # A secret that is named once is often repeated bare. A plain word or name is not traced.
    if traced := {value for value in removed if re.search(r"\d", value)}:
        text = re.sub(_WORD, lambda word: SECRET if word[0] in traced else word[0], text)
    return text


def mask_lines(lines: Sequence[Line]) -> list[Line]:
    """For repaired lines: in raw ones, wrapping and escapes can hide a secret's shape."""
    whole = "\n".join([line.text for line in lines])
    if (safe := mask_secrets(whole)) == whole:
        return list(lines)
    texts = safe.split("\n")
    return [
        line if text == line.text else line._replace(text=text or SECRET)
        for line, text in zip(lines, texts, strict=True)
    ]
