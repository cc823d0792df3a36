"""Between an evening's games: the picture of each game that may come next, and who picks."""

from collections.abc import Callable

from ..games import GAMES, Listing
from ..player import dealing
from ..player.switcher import Switcher
from .dialogs.covers import box_picture
from .dom import Element, Js, figure, find, make
from .page import Page
from .presses import on_press


def offer(page: Page, switcher: Switcher, pick: Callable[[Listing, str], None]) -> None:
    """Show the pictures. A press on one calls `pick` with its game and variant."""
    setup, score = switcher.session.game.setup, switcher.session.save.score
    assert score
    variants = {
        listing.name: switcher.next_variant(listing, listing.local_variants.get(page.language, ""))
        for listing in dealing.evening_games(setup.seats)
    }

    def picture(listing: Listing) -> Element:
        name = page.text(listing.title_key(variants[listing.name]))
        button = make("button", data_do="next-game", value=listing.name, title=name)
        button.attributes(aria_label=name, data_focus=listing is setup.listing)
        return button.children(box_picture(listing))

    def pressed(button: Js) -> None:
        pick(GAMES[button.value], variants[button.value])

    picker = figure(page.narrator.character(score.picker(setup))).attributes(data_mood="hopeful")
    find("#next-games").children(picker, *(picture(GAMES[name]) for name in variants))
    on_press("next-game", pressed)
