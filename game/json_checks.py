"""Checks for JSON that comes from outside: storage, files and links."""

import json
import re
from collections.abc import Collection
from itertools import accumulate
from typing import Any, TypeVar

T = TypeVar("T")

# No format of ours comes near this, and deep nesting crashes Pyodide: it raises no RecursionError.
MAX_DEPTH = 50
STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
BRACKET = re.compile(r"[][{}]")


class MalformedError(ValueError):
    """The data does not have the shape of its format."""


class NewerVersionError(MalformedError):
    """A later release wrote the data."""


def parse_json(text: str) -> object:
    if text.count("[") + text.count("{") > MAX_DEPTH:
        brackets = BRACKET.findall(STRING.sub("", text))  # one in a player's text is no nesting
        if max(accumulate(1 if one in "[{" else -1 for one in brackets), default=0) > MAX_DEPTH:
            raise MalformedError("nested too deeply")
    try:
        return json.loads(text)
    except ValueError as error:
        raise MalformedError(f"not JSON: {error}") from error


def field(data: object, name: str, kind: type[T]) -> T:
    value = data.get(name) if isinstance(data, dict) else None
    # An exact match, because True is an int.
    if type(value) is not kind or (isinstance(value, str) and value != repaired(value)):
        raise MalformedError(f"{name} must be of type {kind.__name__}")
    return value


def optional(data: object, name: str, kind: type[T]) -> T | None:
    return field(data, name, kind) if isinstance(data, dict) and name in data else None


def choice(data: object, name: str, allowed: Collection[Any], kind: type[T]) -> T:
    value = field(data, name, kind)
    if value not in allowed:
        raise MalformedError(f"{name} has an unknown value")
    return value


def count(data: object, name: str) -> int:
    return choice(data, name, range(10**9), int)


def count_or_zero(data: object, name: str) -> int:
    return count(data, name) if isinstance(data, dict) and name in data else 0


def text(data: object, name: str, longest: int) -> str:
    value = field(data, name, str)
    if not is_text(value, longest):
        raise MalformedError(f"{name} must be text of up to {longest} characters")
    return value


def is_text(value: object, longest: int) -> bool:
    return isinstance(value, str) and len(value) <= longest and value == repaired(value)


def texts(data: object, name: str, most: int) -> tuple[str, ...]:
    values = field(data, name, list)
    if len(values) > most or not all(isinstance(v, str) and v == repaired(v) for v in values):
        raise MalformedError(f"{name} must be a list of up to {most} texts")
    return tuple(values)


def repaired(value: str) -> str:
    """The text without halves of surrogate pairs, which JSON allows and UTF-8 does not."""
    return value.encode(errors="ignore").decode()


def check_version(data: Any, current: int) -> dict[str, Any]:
    """Return the data's fields, unless its version is later than `current`."""
    version = field(data, "version", int)
    if version > current:
        raise NewerVersionError(f"version {version}")
    if version < 1:
        raise MalformedError("version must be at least 1")
    return dict(data)
