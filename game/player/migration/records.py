"""The record of a game, as older saves and replay links have it."""

from typing import Any

from ... import json_checks
from ...engine.seats import ORDERS
from ...engine.setup_json import VERSION
from ...games import HOME
from . import shedding

Json = dict[str, Any]

# What each format left unsaid.
BEFORE_3 = {"game": HOME.name, "house": "", "size": 0, "deal_number": 0, "scores": ""}
BEFORE_2 = {"seats": 3, "device": "pass", "pairs": "auto", **BEFORE_3}


def upgraded(data: object) -> Json:
    """A record of any format in today's. Fields that it does not know stay as they are."""
    if (record := json_checks.check_version(data, VERSION))["version"] == VERSION:
        return record
    if record["version"] == 1:
        people = ORDERS[3][: json_checks.count(data, "players")]
        record |= BEFORE_2 | {"people": " ".join(people)}
    elif record["version"] == 2:
        record |= BEFORE_3
    elif record["version"] == 3 and record.get("game") in shedding.GAMES:
        record |= shedding.record_changes(record)
    pairs = record.pop("pairs", "auto")
    return record | {"version": VERSION, "options": {} if pairs == "auto" else {"pairs": pairs}}
