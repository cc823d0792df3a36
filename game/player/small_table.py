"""The addresses of the table for small children."""

from .. import decks
from ..engine.setup import Setup
from ..games import GAMES, Listing
from .address import Options, game_option, only
from .save_format import Save
from .saves import Saves

SMALL_GAMES = [listing for listing in GAMES.values() if listing.small_decks]


def decks_of(listing: Listing) -> list[Options]:
    """The options for each of the game's decks for small children. The first needs none."""
    return [{}, *({"variant": name} for name in listing.small_decks[1:])]


def deck_in(setup: Setup) -> Options:
    """The options for this game's deck. The usual deck needs none, and a grown-ups' gets none."""
    is_other = setup.variant in setup.listing.small_decks[1:]
    return {"variant": setup.variant} if is_other else decks.option_of(setup)


def grown(last: Save | None) -> Options:
    """A larger size, where a small child's last game went well."""
    result = last and last.options.get("small") == "1" and last.game.result
    return {"size": str(result.next_size)} if result and result.next_size else {}


def options(saves: Saves, listing: Listing, wishes: Options) -> Options:
    """The address with the wished deck, people and size. Without a wish, the last size stays."""
    last = saves.last_played(listing, small="1")
    is_other_deck = wishes.get("variant") in listing.small_decks[1:]
    return {
        **game_option(listing),
        **only(last.options if last else {}, "size"),
        **only(wishes, "players", "deck", *listing.options.keys() & {"size"}),
        **(only(wishes, "variant") if is_other_deck else {}),
        "small": "1",
    }
