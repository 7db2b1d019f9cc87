"""Values of the expression language. None is the unknown value throughout."""

import math
import re
from collections.abc import Mapping

_INTEGER = re.compile(r"-?(?:0|[1-9]\d{0,29})", re.ASCII)
_DECIMAL = re.compile(r"[-+]?\d{1,30}(?:\.\d*)?(?:[eE][-+]?\d{1,3})?", re.ASCII)

Number = int | float


class Record:
    """A value with named parts, such as a layer of the user's model: `layer.units`."""

    __slots__ = ()

    def part(self, name: str) -> object:
        raise NotImplementedError


class Parts(Record):
    __slots__ = ("_parts",)

    def __init__(self, parts: Mapping[str, object]) -> None:
        self._parts = parts

    def part(self, name: str) -> object:
        return self._parts.get(name)


def from_capture(text: str) -> int | str:
    """Only whole numbers convert here: `2.10` may be a version, and must not become 2.1."""
    return int(text) if _INTEGER.fullmatch(text) else text


def as_number(value: object) -> Number | None:
    if isinstance(value, (int, float)):
        return value
    if not isinstance(value, str):
        return None
    text = value.replace(",", "").strip()
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if _DECIMAL.fullmatch(text) and math.isfinite(float(text)) else None


def as_text(value: object) -> str:
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else f"{value:.4g}"
    if isinstance(value, list):
        return ", ".join(map(as_text, value))
    return str(value)


def truth(value: object) -> bool | None:
    return None if value is None else bool(value)
