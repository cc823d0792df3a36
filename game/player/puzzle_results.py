"""How each day's puzzles went, at the first try."""

import re
from collections.abc import Mapping

from .. import json_checks
from ..json_checks import MalformedError

VERSION = 1
A_DAY = 5
# For each day such as "2026-12-24", a mark for each answer so far: "1" solved, "0" missed.
Results = Mapping[str, str]
ROW = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2} [01]{1,5}")


def squares(marks: str) -> str:
    """They say which puzzles were solved, and nothing of the answers.

    >>> squares("110")
    '🟩🟩⬛'
    """
    return marks.replace("1", "🟩").replace("0", "⬛")


def merged(own: Results, more: Results) -> Results:
    """A first try that was made here stays as it was."""
    days = sorted({*own, *more})
    return {day: own.get(day, "") + more.get(day, "")[len(own.get(day, "")) :] for day in days}


def to_json(results: Results) -> dict[str, object]:
    return {"version": VERSION, "days": dict(results)}


def from_json(data: object) -> Results:
    json_checks.check_version(data, VERSION)
    days = json_checks.field(data, "days", dict)
    if not all(ROW.fullmatch(f"{day} {json_checks.field(days, day, str)}") for day in days):
        raise MalformedError("days must give up to five marks for each date")
    return days
