"""The options in the page's address, read as people type them.

Mail and chat programs may escape an address once more. Only this module undoes that.
"""

import re
import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple
from urllib.parse import unquote, unquote_plus

from ..engine.seats import MOST_SEATS, ORDERS
from ..engine.setup import LEVELS
from ..engine.setup_json import MAX_SEED
from ..games import GAMES, HOME, Listing
from ..typed_text import is_date

Options = Mapping[str, str]

SPEEDS = {"slow": 1.7, "normal": 1.0, "fast": 0.45, "instant": 0.0}  # multiplies every duration
SEATING_OPTIONS = ("players", "seats", "people", "device")
OWN_OPTIONS = sorted({name for listing in GAMES.values() for name in listing.own_options})
SWITCHES = sorted({name for listing in GAMES.values() for name in listing.switches})
# A game remembers these, for the next time that its address does not name them.
REMEMBERED = ("level", "variant", *OWN_OPTIONS, "size", "house")
# The seed comes last: it alone can hold any character, so a save's name is never ambiguous.
# `deck` holds the faces of an own deck, a line each. It travels in the fragment.
GAME_OPTIONS = (
    *("game", "level", "first", "variant", *SEATING_OPTIONS),
    *(*OWN_OPTIONS, "size", "house", "small", "deck", "deal", "seed"),
)
DAY = "day-"  # `day=DATE` is another way to write the seed `day-DATE`
DEAL_OPTIONS = ("seed", "deal")  # they fix the cards, so the next game drops them
SETTING_OPTIONS = ("speed", "lang", "embed", *SWITCHES)  # they hold for every game of a visit
EXTRA_OPTIONS = [name for listing in GAMES.values() for name in listing.extras]
FRAGMENTS = ("deck", *(name for listing in GAMES.values() for name in listing.fragments))
ON_OR_OFF = {
    **dict.fromkeys(("1", "true", "on", "yes"), "1"),
    **dict.fromkeys(("0", "false", "off", "no"), "0"),
}
CHOICES: dict[str, Collection[str]] = {
    "game": GAMES,
    "level": LEVELS,
    "first": ORDERS[MOST_SEATS],
    "players": ("1", "2", "3", "4", "5", "6"),
    "seats": tuple(map(str, ORDERS)),
    "people": {"-".join(("1", *more)) for n in range(6) for more in combinations("23456", n)},
    "speed": SPEEDS,
    **dict.fromkeys(("embed", *SWITCHES), ("0", "1")),
}
CHAT_PUNCTUATION = ".,;:!?)]}>*_~'\"…”»"
NAMES = {*GAME_OPTIONS, *SETTING_OPTIONS, *EXTRA_OPTIONS, "day"} - {"deck"}
# These are compiled only for an address that needs them, so that a plain link starts sooner.
SWALLOWED_OPTION = rf"(?i)&(?=(?:amp;)*(?:{'|'.join(NAMES)})=)"
ESCAPED_HASH = rf"(?i)%(?:25)?23(?=(?:{'|'.join(FRAGMENTS)})(?:=|%3d|%253d)[0-9]+-)"
NUMBERED_AND = r"(?i)&(?:amp;)*(?:#|%23)(?:0*38|x0*26)(?:;|%3b)"
SECOND_QUERY = r"\?(?=\w+=)"


class Address(NamedTuple):
    options: Options
    rejected: Options  # as typed


def read(pairs: Iterable[tuple[str, str]], languages: Collection[str], today: str = "") -> Address:
    """Keep the options that we know, in their plain spelling.

    >>> read([("Level", " HARD "), ("lang", "de-AT"), ("speed", "9"), ("x", "1")], ["de"])
    Address(options={'level': 'hard', 'lang': 'de'}, rejected={'speed': '9'})
    """
    typed = {_plain_name(name): value.strip() for name, value in _unescaped(pairs)}
    typed = only(typed, *NAMES)
    plain = {name: _plain(name, value) for name, value in typed.items()}
    listing = GAMES.get(plain.get("game", ""), HOME)
    options = valid_for(listing, plain, lang=languages)
    if 0 < len(typed.get("seed", "")) <= MAX_SEED:
        options["seed"] = typed["seed"]
    elif is_date(day := today if plain.get("day") == "today" else plain.get("day", "")):
        options["seed"] = DAY + day
        del typed["day"]
    options |= {name: plain[name] for name, ok in listing.extras.items() if ok(plain.get(name, ""))}
    for name in _at_odds(options):
        del options[name]
    # The game of the plain link has one address, so that it has one save.
    return Address(less(options, "game") if listing is HOME else options, less(typed, *options))


def as_linked(options: Options) -> Options:
    """The options that go before the fragment.

    >>> as_linked({"seed": "day-2027-02-14", "deck": "a"})
    {'day': '2027-02-14'}
    """
    day = day_of(options.get("seed", ""))
    return {**less(options, "deck", "seed"), "day": day} if day else less(options, "deck")


def day_of(seed: str) -> str:
    """The date, if this is the seed of a day's deal."""
    day = seed.removeprefix(DAY)
    return day if day != seed and is_date(day) else ""


def is_deal_link(options: Options) -> bool:
    """Whether a link fixes the deal, which then is not counted. A day's deal does count."""
    return "seed" in options and not day_of(options["seed"])


def valid_for(listing: Listing, plain: Options, **more: Collection[str]) -> dict[str, str]:
    """The options that this game knows, with values that it knows."""
    choices = {**CHOICES, "variant": listing.variants, **listing.options, **more}
    options = {name: value for name, value in plain.items() if value in choices.get(name, ())}
    named = set(filter(None, plain.get("house", "").split(",")))
    if "house" in plain and listing.house_rules and named <= set(listing.house_rules):
        options["house"] = ",".join(rule for rule in listing.house_rules if rule in named)
    return options


def listing_of(options: Options) -> Listing:
    return GAMES[options.get("game", HOME.name)]


def is_same_deck_and_game(one: Options, other: Options) -> bool:
    return only(one, "game", "deck") == only(other, "game", "deck")


def game_option(listing: Listing) -> dict[str, str]:
    return {} if listing is HOME else {"game": listing.name}


def usual_choices(listing: Listing) -> dict[str, str]:
    """The default of each option that this game remembers."""
    own = {name: values[0] for name, values in listing.options.items()}
    usual = only({"level": "normal", "variant": listing.usual_variant, **own}, *REMEMBERED)
    houses = map(listing.house_choice, listing.variants) if listing.house_rules else ()
    return usual | dict.fromkeys(houses, "")


def valid_choices(listing: Listing, stored: Options) -> dict[str, str]:
    """The remembered choices that this game knows, with values that it knows."""
    valid = {}
    for choice, value in only(stored, *usual_choices(listing)).items():
        option = choice.partition(":")[0]
        if known := valid_for(listing, {option: value}):
            valid[choice] = known[option]
    return valid


def parts(query: str, fragment: str) -> tuple[str, str]:
    """The query and the fragment as they were meant.

    Teams escapes the `#`, and a newsletter adds its own options after a second `?`. In a blog's
    source, `&` is `&#038;`, and a browser takes the rest for the fragment.

    >>> parts("?lang=de?utm_source=news%23deck=1-abc", "")
    ('lang=de&utm_source=news', '#deck=1-abc')
    """
    if "#" in fragment or "%" in query:
        query, sign, rest = re.sub(NUMBERED_AND, "&", query + fragment).partition("#")
        fragment = sign + rest
    if not fragment and "%" in query and (hash_sign := re.search(ESCAPED_HASH, query)):
        query, fragment = query[: hash_sign.start()], "#" + query[hash_sign.end() :]
    return re.sub(SECOND_QUERY, "&", query.removeprefix("?")), fragment


def unescaped_fragment(fragment: str) -> str:
    """Remove up to two layers of escaping. Our fragments hold no percent sign of their own."""
    return unquote(unquote(fragment))


def seats_and_people(options: Options) -> tuple[int, tuple[int, ...]]:
    """How many seats there are, and the places of the people among them."""
    numbers = options["people"].split("-") if "people" in options else []
    people = [int(n) - 1 for n in numbers] or range(int(options.get("players", 1)))
    usual = max(listing_of(options).usual_seats, people[-1] + 1)
    return int(options.get("seats", usual)), tuple(people)


def seating_options(listing: Listing, seats: int, people: Sequence[int], device: str) -> Options:
    """The shortest address options that give this table."""
    options = {
        "players": len(people) > 1 and str(len(people)),
        "seats": seats != max(listing.usual_seats, len(people)) and str(seats),
        "people": people[-1] >= len(people) and "-".join(str(place + 1) for place in people),
        "device": device in listing.options.get("device", ())[1:] and device,
    }
    return {name: value for name, value in options.items() if isinstance(value, str)}


def save_name(options: Options) -> str:
    if "deck" in options:
        options = {**options, "deck": f"{zlib.crc32(options['deck'].encode()):08x}"}
    return "&".join(f"{name}={options[name]}" for name in GAME_OPTIONS if name in options)


def from_save_name(name: str) -> Options:
    """The options in a save's name, but for the deck, of which it has only a checksum."""
    before, has_seed, seed = name.partition("seed=")
    pairs = [pair.partition("=")[::2] for pair in before.split("&")]
    return only(read(pairs, ()).options, *GAME_OPTIONS) | ({"seed": seed} if has_seed else {})


def less(options: Options, *names: str) -> dict[str, str]:
    return {name: value for name, value in options.items() if name not in names}


def only(options: Options, *names: str) -> dict[str, str]:
    return {name: value for name, value in options.items() if name in names}


def _unescaped(pairs: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """Yield the options, also those that an escaped `&` or `=` has hidden inside another."""
    for name, value in pairs:
        escaped_whole = "=" in name
        text = name if escaped_whole and not value else f"{name}={value}"
        for part in re.split(SWALLOWED_OPTION, text) if "&" in text else [text]:
            option, _, typed = part.partition("=")
            yield option, unquote_plus(typed) if escaped_whole else typed


def _at_odds(options: Options) -> Iterator[str]:
    """The options that do not fit the table. Each is dropped before the next is looked at."""
    players = str(len(seats_and_people(options)[1]))
    if options.get("players", players) != players:
        yield "people"
    listing = listing_of(options)
    allowed = listing.seats_for(options.get("variant", listing.usual_variant))
    if seats_and_people(options)[1][-1] >= allowed[-1]:
        yield from only(options, "players", "people")
    seats, people = seats_and_people(options)
    if seats <= people[-1] or seats not in allowed:
        yield "seats"
    if options.get("first", "you") not in ORDERS[seats_and_people(options)[0]]:
        yield "first"


def _plain_name(typed: str) -> str:
    return re.sub("^(amp;)+", "", typed.strip().lower())


def _plain(name: str, typed: str) -> str:
    value = typed.lower().rstrip(CHAT_PUNCTUATION)
    if name == "lang":
        return re.split("[^a-z]", value, maxsplit=1)[0]
    if name in ("embed", "small", *SWITCHES):
        return ON_OR_OFF.get(value, value)
    if name == "house":
        return re.sub("[ ,]+", ",", value).replace("_", "-")
    return re.sub("[ _,]+", "-", value).replace("ç", "c")
