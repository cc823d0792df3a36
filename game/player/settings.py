"""What the player chose."""

from typing import NamedTuple

from .. import json_checks
from ..engine.seats import SEATS
from ..engine.variants import LEVELS, VARIANTS

VERSION = 1
MAX_NAME = 20
SPEEDS = {"slow": 1.7, "normal": 1.0, "fast": 0.45, "instant": 0.0}  # multiplies every duration


class Settings(NamedTuple):
    level: str = "normal"
    variant: str = "classic"
    speed: str = "normal"
    lang: str = ""  # empty follows the browser
    coach: bool = False
    sound: bool = False
    names: tuple[str, ...] = ("", "", "")  # of the people at a family table, by seat


def clean_name(typed: str) -> str:
    return " ".join(json_checks.repaired(typed).split())[:MAX_NAME]


def to_json(settings: Settings) -> dict[str, object]:
    names = dict(zip(SEATS, settings.names, strict=True))
    return {"version": VERSION, **settings._asdict(), "names": names}


def from_json(data: object) -> Settings:
    json_checks.check_version(data, VERSION)
    names = json_checks.field(data, "names", dict)
    return Settings(
        level=json_checks.choice(data, "level", LEVELS, str),
        variant=json_checks.choice(data, "variant", VARIANTS, str),
        speed=json_checks.choice(data, "speed", SPEEDS, str),
        lang=json_checks.text(data, "lang", 8),
        coach=json_checks.field(data, "coach", bool),
        sound=json_checks.field(data, "sound", bool),
        names=tuple(json_checks.text(names, seat, MAX_NAME) for seat in SEATS),
    )
