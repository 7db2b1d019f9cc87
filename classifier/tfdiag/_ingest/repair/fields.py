"""What the fields of a log record mean, whichever service named them."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache

Fields = dict[str, object]

# Docker, Cloud Logging, CloudWatch, Azure, Loki, Splunk, journald, Elastic, Jupyter, Kaggle, and
# logging libraries.
TEXT_KEYS = (
    "log", "message", "msg", "textpayload", "logentry", "logmessage", "_raw", "text", "data",
    "event", "line", "body", "error", "exception", "exc_info", "stack_trace", "stacktrace", "stack",
    "traceback",
)  # fmt: skip
_NESTED_KEYS = ("jsonpayload", "record", "_source", "fields")
_TIME_KEYS = (
    "timestamp", "time", "ts", "tsns", "date", "datetime", "asctime", "_time", "timegenerated",
    "__realtime_timestamp",
)  # fmt: skip
_WRITER_KEYS = ("pod_name", "pod", "task_name", "logstreamname", "logstream", "container_name",
    "rank", "worker", "_pid")  # fmt: skip
# CloudWatch's `@log` is the name of the log.
_DECORATION = re.compile(r"^(?:jsonpayload\.|resource\.labels\.|@(?!log$))| \[utc\]$")
_METRIC = re.compile(r"^(?:epoch|step)$|loss$|acc(?:uracy)?$")


@lru_cache(maxsize=1024)
def key_of(name: str) -> str:
    """`@message`, `MESSAGE` and `jsonPayload.message` are one key."""
    return _DECORATION.sub("", name.lower())


def json_fields(text: str) -> Fields | None:
    """None unless the text is a JSON object, and that holds a log's text."""
    if not (text.startswith("{") and text.endswith("}")):
        return None
    try:
        fields = _keyed(json.loads(text, strict=False))
    except (ValueError, RecursionError):
        return None
    return fields if has_text(fields) else None


def _keyed(value: object) -> Fields:
    return {key_of(key): item for key, item in value.items()} if isinstance(value, dict) else {}


def has_text(fields: Fields) -> bool:
    return next(texts_of(fields), None) is not None


def texts_of(fields: Fields, depth: int = 3) -> Iterator[str]:
    for key in (*TEXT_KEYS, *_NESTED_KEYS):
        if key not in fields:
            continue
        value = fields[key]
        if isinstance(value, str):
            # A collector wraps the record of the one before it.
            inner = json_fields(value.rstrip()) if depth else None
            yield from texts_of(inner, depth - 1) if inner else [value]
        elif isinstance(value, dict) and depth:
            yield from texts_of(_keyed(value), depth - 1)
        elif isinstance(value, list) and value:
            if all(isinstance(item, str) for item in value):
                yield from value
            elif key == "message" and all(isinstance(n, int) and 0 <= n < 256 for n in value):
                # journald writes a message with colour codes as an array of bytes.
                yield bytes(value).decode(errors="replace")


def metrics_of(fields: Fields) -> str:
    """A structured logger keeps the loss beside the message, not in it."""
    return "".join(
        f" {key}={value}"
        for key, value in fields.items()
        if _METRIC.search(key) and isinstance(value, str | int | float)
    )


def time_of(fields: Fields) -> str | None:
    """As text, since only the order of two times matters."""
    return next((str(fields[key]) for key in _TIME_KEYS if key in fields), None)


def may_name_time(text: str) -> bool:
    """False if no key of a time stands in it."""
    return any(map(text.lower().__contains__, _TIME_KEYS))


def writer_of(fields: Fields) -> str | None:
    labels = _keyed(_keyed(fields.get("resource")).get("labels"))
    found = (each[key] for key in _WRITER_KEYS for each in (fields, labels) if key in each)
    return next(map(str, found), None)
