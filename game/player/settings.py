"""What the player chose: for the device, and for each game."""

from typing import NamedTuple

from .. import json_checks
from ..engine.seats import MOST_SEATS
from ..engine.setup_json import VERSION
from ..games import GAMES, Listing
from ..json_checks import MalformedError
from ..typed_text import tidy
from .address import SPEEDS, Options, usual_choices, valid_choices
from .chairs import Chair, from_line, to_line

MAX_NAME = 20  # code points

DEVICES = {way for listing in GAMES.values() for way in listing.options.get("device", ())}


class Settings(NamedTuple):
    speed: str = "normal"
    lang: str = ""  # empty follows the browser
    sound: bool = False
    switches: tuple[str, ...] = ()  # those of the games that are on
    chairs: tuple[Chair, ...] = ()  # the last table
    device: str = "pass"


def clean_name(typed: str) -> str:
    return tidy(typed)[:MAX_NAME].rstrip()


def to_json(settings: Settings) -> dict[str, object]:
    chairs = [to_line(chair) for chair in settings.chairs]
    lists = {"switches": list(settings.switches), "chairs": chairs}
    return {"version": VERSION, **settings._asdict(), **lists}


def from_json(data: object) -> Settings:
    json_checks.check_version(data, VERSION)
    chairs = tuple(map(from_line, json_checks.field(data, "chairs", list)))
    if chairs and not (2 <= len(chairs) <= MOST_SEATS and any(chair.person for chair in chairs)):
        raise MalformedError("chairs must be two to six, with a person among them")
    return Settings(
        speed=json_checks.choice(data, "speed", SPEEDS, str),
        lang=json_checks.text(data, "lang", 8),
        sound=json_checks.field(data, "sound", bool),
        switches=json_checks.texts(data, "switches", 100),
        chairs=chairs,
        device=json_checks.choice(data, "device", DEVICES, str),
    )


def choices_to_json(choices: Options) -> dict[str, object]:
    return {"version": VERSION, **choices}


def choices_from_json(listing: Listing, data: object) -> Options:
    """A game's choices. A value that this release does not know gives way to the usual one."""
    json_checks.check_version(data, VERSION)
    stored = {name: json_checks.optional(data, name, str) for name in usual_choices(listing)}
    named = {name: value for name, value in stored.items() if value is not None}
    return usual_choices(listing) | valid_choices(listing, named)
