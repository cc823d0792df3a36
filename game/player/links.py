"""What travels in a link: a deal to play, a finished game to watch, or an own deck."""

import base64
import json
import re
import zlib
from collections.abc import Callable
from typing import TypeVar

from .. import decks, json_checks
from ..decks import Deck
from ..engine import record, setup_json
from ..engine.record import Game
from ..engine.setup import Setup
from ..games import HOME, Listing
from ..json_checks import MalformedError, NewerVersionError
from .address import Options, day_of, game_option, seating_options, unescaped_fragment, usual_choices

T = TypeVar("T")

VERSION = 1
WATCH, DECK = "#watch=", "#deck="
MAX_LENGTH = 20_000
MAX_UNPACKED = 100_000
# What mail puts into a long link when it wraps or quotes it.
BREAKS = re.compile("[\\s>+\u00ad\u200b]")


class LinkError(ValueError):
    """`cause` is the key of a sentence."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = f"link.{cause}"


def setup_options(setup: Setup) -> Options:
    people = [setup.order.index(seat) for seat in setup.people]
    # The seed comes first, where punctuation that a chat app adds cannot become part of it.
    options = {
        "seed": setup.seed,
        **game_option(setup.listing),
        **({"deal": str(setup.deal_number + 1)} if setup.deal_number else {}),
        **(
            {"deck": decks.as_option(decks.of(setup))}
            if setup.own_deck
            else {"variant": setup.variant}
        ),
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


def watch_fragment(game: Game) -> str:
    return WATCH + _pack(record.to_json(game._replace(id="")))


def is_watch_fragment(fragment: str) -> bool:
    return fragment.lower().startswith(WATCH.rstrip("="))


def read_watch_fragment(fragment: str, listing: Listing = HOME) -> Game:
    from .migration import records  # only now, so that a game starts sooner

    def finished(data: object) -> Game:
        data = records.upgraded(data)
        if setup_json.read(data).listing is listing and (game := record.from_json(data)).result:
            return game
        raise MalformedError("no finished game of this kind")

    return _read(fragment, WATCH, finished, "")


def can_be_watched(game: Game) -> bool:
    fits = len(game.actions) <= game.setup.listing.most_actions
    return fits and len(watch_fragment(game)) <= MAX_LENGTH


def deck_fragment(deck: Deck) -> str:
    return DECK + _pack(decks.to_fields(deck))


def is_deck_fragment(fragment: str) -> bool:
    return fragment.lower().startswith(DECK.rstrip("="))


def read_deck_fragment(fragment: str) -> Deck:
    return _read(fragment, DECK, decks.from_fields, "deck-")


def _pack(data: object) -> str:
    text = json.dumps(data, separators=(",", ":"), ensure_ascii=False)
    # Base 32 has only letters and digits, which no chat app cuts off or takes for markup.
    packed = base64.b32encode(zlib.compress(text.encode(), 9)).decode()
    return f"{VERSION}-{packed.rstrip('=').lower()}"


def _read(fragment: str, start: str, parse: Callable[[object], T], cause_prefix: str) -> T:
    if len(fragment) > MAX_LENGTH:
        raise LinkError(f"{cause_prefix}too-long")
    plain = BREAKS.sub("", unescaped_fragment(fragment)).lower()
    try:
        if not (match := re.match(start + "([0-9]{1,4})-([a-z2-7]*)", plain)):
            raise MalformedError("no version")
        json_checks.check_version({"version": int(match[1])}, VERSION)
        return parse(json_checks.parse_json(_unpack(match[2])))
    except NewerVersionError as error:
        raise LinkError(f"{cause_prefix}newer") from error
    except MalformedError as error:
        raise LinkError(f"{cause_prefix}damaged") from error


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
