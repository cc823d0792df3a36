"""What travels in a link: a deal in its options, and larger data packed into its fragment."""

import base64
import json
import re
import zlib
from collections.abc import Callable
from typing import TypeVar

from .. import decks, json_checks
from ..decks import Deck
from ..engine.setup import Setup
from ..engine.setup_json import write_own_deck
from ..json_checks import MalformedError, NewerVersionError
from .address import (
    Options,
    day_of,
    game_option,
    seating_options,
    unescaped_fragment,
    usual_choices,
)

T = TypeVar("T")

VERSION = 1
MAX_LENGTH = 20_000
MAX_UNPACKED = 100_000
# What mail puts into a long link when it wraps or quotes it.
BREAKS = re.compile("[\\s>+\u00ad\u200b]")


class LinkError(ValueError):
    """A fragment cannot be read. The message is the key of a sentence that says why."""


def setup_options(setup: Setup) -> Options:
    people = [setup.order.index(seat) for seat in setup.people]
    # The seed comes first, where punctuation that a chat app adds cannot become part of it.
    options = {
        "seed": setup.seed,
        **game_option(setup.listing),
        **({"deal": str(setup.deal_number + 1)} if setup.deal_number else {}),
        **(decks.option_of(setup) or {"variant": setup.variant}),
        "level": setup.level,
        "first": setup.first,
        **seating_options(setup.listing, setup.seats, people, setup.device),
        **dict(setup.options),
        **({"size": str(setup.size)} if setup.size else {}),
        **({"house": ",".join(setup.house)} if setup.house else {}),
    }
    if not day_of(setup.seed):
        return options
    # A day's deal has one address, so that a friend's link finds the game that you have begun.
    usual = {**usual_choices(setup.listing), **setup.listing.for_the_day, "first": "you"}
    named = options | {"house": ",".join(setup.house)}
    return {name: value for name, value in named.items() if value != usual.get(name, "")}


def carries(fragment: str, *names: str) -> bool:
    """Whether the fragment has one of these names, such as "deck" in `#deck=…`."""
    return fragment.lower().startswith(tuple(f"#{name}" for name in names))


def deck_fragment(deck: Deck) -> str:
    return write_fragment("deck", write_own_deck(*deck))


def read_deck_fragment(fragment: str) -> Deck:
    return read_fragment("deck", fragment, decks.from_fields)


def write_fragment(name: str, data: object) -> str:
    text = json.dumps(data, separators=(",", ":"), ensure_ascii=False)
    # Base 32 has only letters and digits, which no chat app cuts off or takes for markup.
    packed = base64.b32encode(zlib.compress(text.encode(), 9)).decode()
    return f"#{name}={VERSION}-{packed.rstrip('=').lower()}"


def read_fragment(name: str, fragment: str, parse: Callable[[object], T]) -> T:
    """Parse the fragment's data, or raise LinkError with a key that begins `link.NAME-`."""
    if len(fragment) > MAX_LENGTH:
        raise LinkError(f"link.{name}-too-long")
    plain = BREAKS.sub("", unescaped_fragment(fragment)).lower()
    try:
        if not (match := re.match(f"#{name}=([0-9]{{1,4}})-([a-z2-7]*)", plain)):
            raise MalformedError("no version")
        json_checks.check_version({"version": int(match[1])}, VERSION)
        return parse(json_checks.parse_json(_unpack(match[2])))
    except NewerVersionError as error:
        raise LinkError(f"link.{name}-newer") from error
    except MalformedError as error:
        raise LinkError(f"link.{name}-damaged") from error


def _unpack(packed: str) -> str:
    """The text that was packed. Words may follow the data, so zlib has to find its end."""
    filled = base64.b32decode(packed + "a" * (-len(packed) % 8), casefold=True)
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(filled[: len(packed) * 5 // 8], MAX_UNPACKED).decode()
    except (ValueError, zlib.error) as error:
        raise MalformedError("not packed text") from error
    if not unpacker.eof:  # zlib verifies its checksum only at the end
        raise MalformedError("cut short")
    return text
