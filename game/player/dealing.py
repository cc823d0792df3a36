"""Makes a setup of an address and of what the player chose before."""

import os
import zlib

from .. import decks
from ..engine.seats import ORDERS, Seat
from ..engine.setup import OWN, Setup
from ..games import GAMES, Listing
from .address import (
    SEATING_OPTIONS,
    Options,
    day_of,
    less,
    listing_of,
    only,
    save_name,
    seating_options,
    seats_and_people,
    usual_choices,
)


class NoRoomError(ValueError):
    """A variant has too few seats. Its `cousin`, if there is one, has enough."""

    def __init__(self, listing: Listing, variant: str, cousin: str) -> None:
        super().__init__(variant)
        self.listing, self.variant, self.cousin = listing, variant, cousin


def check_room(listing: Listing, variant: str, seats: int, on_table: str = "") -> None:
    """Raise NoRoomError unless the variant has this many seats. `on_table` is no news to offer."""
    if seats > listing.seats_for(variant)[-1]:
        cousins = [name for name in listing.variants if seats in listing.seats_for(name)]
        raise NoRoomError(listing, variant, min(cousins, key=on_table.__eq__, default=""))


def evening_games(seats: int) -> list[Listing]:
    """The games that an evening with this many seats can go on with."""
    return [one for one in GAMES.values() if one.has_evenings and seats in one.seats]


def for_evening(setup: Setup) -> Setup:
    """The setup with the house rules that its game has in an evening."""
    wanted, rules = setup.listing.evening_house, setup.listing.house_rules
    return setup._replace(house=tuple(r for r in rules if wanted.get(r, r in setup.house)))


def device_for(listing: Listing, wish: str) -> str:
    """How people share the device in this game, who would like to share it that way.

    Those with open hands want no curtain, so they lay it flat where hands must stay hidden.
    """
    ways = listing.options.get("device", ())
    return wish if wish in ways else "flat" if wish == "open" and "flat" in ways else "pass"


def wished_device(setup: Setup, remembered: str) -> str:
    """How these people like to share the device: as remembered, unless this game says otherwise."""
    return remembered if device_for(setup.listing, remembered) == setup.device else setup.device


def setup_for(options: Options, remembered: Options, first: Seat) -> Setup:
    """The setup for an address. A seed overrules the remembered choices that change a deal."""
    listing = listing_of(options)
    chosen = {
        **usual_choices(listing),
        **(only(remembered, *listing.habits) if "seed" in options else remembered),
        **(listing.for_the_day if day_of(options.get("seed", "")) else {}),
        **(listing.for_small_children if options.get("small") == "1" else {}),
        **options,
    }
    variant = OWN if "deck" in options else chosen["variant"]
    seats, people = seats_and_people(options)
    room = listing.seats_for(variant)
    seats = min(max(seats, room[0]), room[-1])  # computers fill up, and a small deck seats fewer
    if people[-1] >= seats:
        people = tuple(range(min(len(people), seats)))
    deck = decks.from_option(options["deck"]) if "deck" in options else decks.Deck(())
    sizes = listing.sizes_for(variant, len(deck.pairs))
    house = options.get("house", chosen.get(listing.house_choice(variant), ""))
    return Setup(
        game=listing.name,
        seed=options.get("seed") or random_name(),
        variant=variant,
        level=chosen["level"],
        first=first if first in ORDERS[seats] else "you",
        players=len(people),
        seats=seats,
        sitting=people if people[-1] >= len(people) else (),
        device=chosen.get("device", "pass"),
        own_deck=deck.pairs,
        deck_name=deck.name,
        deck_languages=deck.languages,
        house=tuple(filter(None, house.split(","))),
        size=min(int(chosen["size"]), sizes[-1]) if sizes else 0,
        deal_number=int(options.get("deal", 1)) - 1,
    ).with_options(**chosen)


def address_of(setup: Setup, options: Options) -> Options:
    """The options, changed where a reload would refuse their table and so miss the game."""
    listing = setup.listing
    if seats_and_people(options)[0] != setup.seats:
        people = [setup.order.index(seat) for seat in setup.people]
        table = seating_options(listing, setup.seats, people, setup.device)
        return {**less(options, *SEATING_OPTIONS), **table}
    needs_variant = setup.seats not in listing.seats_for(listing.usual_variant)
    return {**options, "variant": setup.variant} if needs_variant else options


def choices_in(setup: Setup) -> Options:
    """The options of this setup that its game remembers."""
    values = {
        "level": setup.level,
        "variant": setup.variant,
        **{name: setup.option(name) for name in setup.listing.own_options},
        "size": str(setup.size),
        setup.listing.house_choice(setup.variant): ",".join(setup.house),
    }
    return only(values, *usual_choices(setup.listing))


def id_for(options: Options) -> str:
    """The id of a new game. A day's deal has the same one everywhere, so it counts only once."""
    if day := day_of(options.get("seed", "")):
        return f"{day}-{zlib.crc32(save_name(options).encode()):08x}"
    return random_name()


def random_name() -> str:
    return os.urandom(8).hex()


def short_name() -> str:
    """A random name that has to differ only from a few others."""
    return random_name()[:8]
