"""Hands a deck out: as a link, on paper, or by the class link's dialog with its QR code."""

import asyncio
from collections.abc import Callable

from pyodide.ffi import JsException

from ...decks import Deck, class_links
from ...engine.setup import OWN, Setup
from ...games import GAMES, HOME, Listing
from ...player import dealing, embedding, links
from ...player.address import Options, listing_of, only
from .. import language, navigation, qr_code
from ..app import App
from ..dialogs import close, register, sharing
from ..dom import Element, Js, find, listen, make, spawn
from ..presses import on_press
from ..printing import Printer


class DeckSharing:
    def __init__(self, app: App) -> None:
        self._app, self._printer = app, Printer()
        self._deck = Deck(())
        self._coding: asyncio.Task[None] | None = None
        self._show = register("class-link", self._fill)
        listen(find("#class-choices").node, "change", lambda _: self._draw())
        on_press("class-copy", self._copy)
        on_press("class-share", lambda _: self._share("#class-link", self._chosen()))
        on_press("class-print", lambda _: self._print("#class-link", self._chosen()))
        on_press("print", lambda _: self._print_table())

    def open(self, deck: Deck) -> None:
        self._deck = deck
        self._show()

    def share(self, deck: Deck) -> None:
        self._deck = deck
        self._share("#deck", self._usual())

    def print(self, deck: Deck) -> None:
        self._deck = deck
        self._print("#deck", self._usual())

    def _usual(self) -> Options:
        """Return a link's options, for the game on the table if that takes own decks."""
        setup = self._app.mode.setup
        listing = setup.listing if setup.listing.takes_own_decks else HOME
        return class_links.options(listing, self._deck, by_hand=self._pairs_by_hand())

    def _pairs_by_hand(self) -> bool:
        return "manual" in (
            dict(self._app.mode.setup.options).get("pairs"),
            self._app.profile.choices(HOME)["pairs"],
        )

    def _chosen(self) -> Options:
        by_hand, size = (
            find("#class-pairs input").node.checked,
            find("#class-size select").node.value,
        )
        return class_links.options(_picked_game(), self._deck, by_hand=by_hand, size=int(size or 0))

    def _fill(self) -> None:
        usual = listing_of(self._usual())

        def choice(listing: Listing) -> Element:
            radio = make("input").attributes(type="radio", name="class-game", value=listing.name)
            name = make("span").text(self._app.text(f"game.{listing.name}"))
            return make("label").children(radio.attributes(checked=listing is usual), name)

        find("#class-games").children(
            *(choice(one) for one in GAMES.values() if one.takes_own_decks)
        )
        find("#class-pairs input").node.checked = self._pairs_by_hand()
        find("#class-size select").children()
        find("#class-code bdi").text(self._deck.title)
        self._draw()

    def _draw(self) -> None:
        listing, size = _picked_game(), find("#class-size select")
        sizes = listing.sizes_for(OWN, len(self._deck.pairs))
        if size.node.length != len(sizes):
            size.children(*(make("option").text(str(number)) for number in reversed(sizes)))
        find("#class-size").attributes(hidden=not sizes)
        find("#class-pairs").attributes(hidden="pairs" not in listing.options)
        options, settings = self._chosen(), self._app.preferences.for_game(listing)
        link = navigation.link(options)
        find("#class-address").node.value = link
        setup = _setup_at(options)
        find("#class-embed").node.value = embedding.snippet(
            setup, options, settings, navigation.link, self._app.text(setup.title_key)
        )
        find("#class-link output.shared").text("")
        find("#class-code div").html("")
        if self._coding:
            self._coding.cancel()
        self._coding = spawn(self._draw_code(link))

    async def _draw_code(self, link: str) -> None:
        try:
            code, lack = await qr_code.drawing(link), "class.too-long"
        except JsException:
            code, lack = "", "class.no-code"
        find("#class-code div").attributes(hidden=not code).html(code)
        find("#class-code output").text("" if code else self._app.text(lack))

    def _copy(self, button: Js) -> None:
        spawn(sharing.copy(self._app, button.value, "#class-link output.shared"))

    def _share(self, dialog: str, options: Options) -> None:
        sharing.send(self._app, dialog, self._deck.title, navigation.link(options))

    def _print(self, dialog: str, options: Options) -> None:
        def complain(key: str) -> None:
            find(f"{dialog} output.shared").text(self._app.text(key))

        self._app.with_games([listing_of(options)], lambda: self._send(options, complain))

    def _print_table(self) -> None:
        def complain(key: str) -> None:
            close()
            self._app.notices.remark(key)

        setup = self._app.mode.setup
        self._send(only(links.setup_options(setup), "game", "variant", "size", "deck"), complain)

    def _send(self, options: Options, complain: Callable[[str], None]) -> None:
        narrator = language.narrator_in(self._app.language, _setup_at(options))
        self._printer.print(narrator, navigation.link(options), complain)


def _picked_game() -> Listing:
    return GAMES[find("#class-games").node.querySelector(":checked").value]


def _setup_at(options: Options) -> Setup:
    return dealing.setup_for(options, remembered={}, first="you")
