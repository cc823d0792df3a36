"""The smaller parts of older storage and backups: settings, decks and puzzle results."""

import re

from ... import json_checks
from ...decks import keeping
from ...decks.keeping import Kept
from ...engine.seats import ORDERS
from ...engine.setup_json import MAX_DECK_NAME, VERSION
from ...games import Listing
from ...json_checks import MalformedError
from ...typed_text import tidy
from .. import chairs, settings
from ..address import Options
from ..chairs import USUAL_CHARACTERS, Chair
from ..settings import Settings
from . import shedding

# The topics of the notes that puzzle results become, by their old keys.
PUZZLE_TOPICS = {"puzzles": "puzzles", "puzzles:friends": "friends"}
PUZZLE_DAY = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2} [01]{1,5}")


def read_settings(data: object) -> Settings:
    """The settings of format 1 or 2. The three names of format 1 become the last table."""
    data = json_checks.check_version(data, 2)
    names = json_checks.field(data, "names", dict)
    named = [
        Chair(True, USUAL_CHARACTERS[seat], json_checks.text(names, seat, chairs.MAX_NAME_POINTS))
        for seat in ORDERS[3]
    ]
    if not named[-1].name:
        named[-1] = named[-1]._replace(person=False)
    last_table = [chairs.to_line(chair) for chair in named] if any(names.values()) else []
    unsaid = {"device": "pass", "switches": [n for n in ("coach", "tap_twice") if data.get(n)]}
    changed = {"version": VERSION, "chairs": data.get("chairs") or last_table}
    return settings.from_json(unsaid | data | changed)


def read_choices(listing: Listing, data: object) -> Options:
    chosen = json_checks.check_version(data, 2)
    return settings.choices_from_json(listing, shedding.choices(listing.name, chosen))


def read_decks(data: object) -> Kept:
    """The kept decks. In their first version, only a deck's title told its name."""
    kept = keeping.from_json(data)
    if json_checks.field(data, "version", int) > 1:
        return kept
    named = {
        title: deck if title == deck.title else deck._replace(name=tidy(title[:MAX_DECK_NAME]))
        for title, deck in kept.decks.items()
    }
    return Kept(named)


def read_puzzles(data: object) -> dict[str, str]:
    json_checks.check_version(data, 1)
    days = json_checks.field(data, "days", dict)
    if not all(PUZZLE_DAY.fullmatch(f"{day} {json_checks.field(days, day, str)}") for day in days):
        raise MalformedError("days must give up to five marks for each date")
    return days
