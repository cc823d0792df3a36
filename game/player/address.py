"""The options in the page's address, read as people type them."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from ..engine.record import MAX_SEED
from ..engine.seats import SEATS
from ..engine.variants import LEVELS, VARIANTS
from .settings import SPEEDS

Options = Mapping[str, str]

# The seed comes last: it alone can hold any character, so a save's name is never ambiguous.
GAME_OPTIONS = ("level", "first", "variant", "players", "seed")
SWITCH = {
    **dict.fromkeys(("1", "true", "on", "yes"), "1"),
    **dict.fromkeys(("0", "false", "off", "no"), "0"),
}
CHOICES: dict[str, Collection[str]] = {
    "level": LEVELS,
    "first": SEATS,
    "variant": VARIANTS,
    "players": ("1", "2", "3"),
    "speed": SPEEDS,
    "coach": SWITCH,
    "embed": SWITCH,
}
CHAT_PUNCTUATION = ".,;:!?)]}>*_~'\"…”»"


class Address(NamedTuple):
    options: Options
    rejected: Options  # as typed


def read(pairs: Iterable[tuple[str, str]], languages: Collection[str]) -> Address:
    """Keep the options that we know, in their plain spelling.

    >>> read([("Level", " HARD "), ("lang", "de-AT"), ("speed", "9"), ("x", "1")], ["de"])
    Address(options={'level': 'hard', 'lang': 'de'}, rejected={'speed': '9'})
    """
    choices = {**CHOICES, "lang": languages}
    options, rejected = {}, {}
    for name, typed in {name.strip().lower(): value.strip() for name, value in pairs}.items():
        if name == "seed" and 0 < len(typed) <= MAX_SEED:
            options[name] = typed
        elif (value := _plain(name, typed)) in choices.get(name, ()):
            options[name] = value
        elif name in choices or name == "seed":
            rejected[name] = typed
    return Address(options, rejected)


def save_name(options: Options) -> str:
    return "&".join(f"{name}={options[name]}" for name in GAME_OPTIONS if name in options)


def less(options: Options, *names: str) -> Options:
    return {name: value for name, value in options.items() if name not in names}


def _plain(name: str, typed: str) -> str:
    value = typed.lower().rstrip(CHAT_PUNCTUATION)
    if name == "lang":
        return re.split("[^a-z]", value, maxsplit=1)[0]
    if CHOICES.get(name) is SWITCH:
        return SWITCH.get(value, value)
    return re.sub("[ _]", "-", value).replace("ç", "c")
