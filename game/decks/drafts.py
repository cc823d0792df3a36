"""All that stands in the deck editor, as a value and as it is stored."""

from collections.abc import Mapping
from typing import NamedTuple

from .. import json_checks
from ..engine import setup_json
from ..json_checks import MalformedError
from . import Pair

VERSION = 1
MAX_TEXT = 50_000


class Format(NamedTuple):
    """How to read a list. A field that is None is guessed."""

    separator: str | None = None
    has_heading: bool | None = None
    columns: tuple[int, int] | None = None


class Draft(NamedTuple):
    text: str = ""
    format: Format = Format()
    name: str = ""
    languages: tuple[str, str] | None = None  # None takes them from the heading
    ticks: Mapping[Pair, bool] = {}  # any other pair is dealt while there is room
    opened: str = ""  # the title of the kept deck or list that it was opened from


def to_json(draft: Draft) -> dict[str, object]:
    separator, has_heading, columns = draft.format
    fields = {
        "version": VERSION,
        "text": json_checks.repaired(draft.text[: MAX_TEXT + 1]),
        "separator": separator,
        "has_heading": has_heading,
        "columns": columns,
        "name": json_checks.repaired(draft.name),
        "deck_languages": draft.languages and " ".join(draft.languages),
        "ticks": {"\n".join(pair): tick for pair, tick in draft.ticks.items()},
        "opened": draft.opened,
    }
    return {name: value for name, value in fields.items() if value is not None}


def from_json(data: object) -> Draft:
    json_checks.check_version(data, VERSION)
    columns = json_checks.optional(data, "columns", list)
    ticks = json_checks.field(data, "ticks", dict)
    if columns and not ([*map(type, columns)] == [int, int] and min(columns) >= 0):
        raise MalformedError("columns must be two places")
    return Draft(
        json_checks.field(data, "text", str),
        Format(
            json_checks.optional(data, "separator", str),
            json_checks.optional(data, "has_heading", bool),
            (columns[0], columns[1]) if columns else None,
        ),
        json_checks.field(data, "name", str),
        setup_json.read_languages(data),
        {pair.partition("\n")[::2]: bool(tick) for pair, tick in ticks.items()},
        json_checks.field(data, "opened", str),
    )
