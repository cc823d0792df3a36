"""Hands a deck out: as a link, on paper, or by the class link's dialog with its QR code."""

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
from ..dom import Element, Job, Js, find, listen, make, spawn
from ..presses import on_press
from ..printing import Printer


class DeckSharing:
    def __init__(self, app: App) -> None:
        self._app, self._printer = app, Printer()
        self._deck = Deck(())
        self._coding = Job()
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
        return class_links.options(listing, self._deck, is_ticked=self._is_teachers_way(listing))

    def _is_teachers_way(self, listing: Listing) -> bool:
        """Whether the game is played here with the options that a teacher can tick for a class."""
        own = {*self._app.mode.setup.options, *self._app.profile.choices(listing).items()}
        return listing.for_a_class.items() <= own

    def _chosen(self) -> Options:
        is_ticked = find("#class-tick input").node.checked
        size = int(find("#class-size select").node.value or 0)
        return class_links.options(_picked_game(), self._deck, is_ticked=is_ticked, size=size)

    def _fill(self) -> None:
        usual = listing_of(self._usual())
        listings = [listing for listing in GAMES.values() if listing.takes_own_decks]

        def choice(listing: Listing) -> Element:
            radio = make("input", type="radio", name="class-game", value=listing.name)
            name = make("span").text(self._app.text(f"game.{listing.name}"))
            return make("label").children(radio.attributes(checked=listing is usual), name)

        find("#class-games").children(*map(choice, listings))
        find("#class-tick input").node.checked = all(map(self._is_teachers_way, listings))
        find("#class-size select").children()
        find("#class-code bdi").text(self._deck.title)
        self._draw()

    def _draw(self) -> None:
        listing, size = _picked_game(), find("#class-size select")
        sizes = listing.sizes_for(OWN, len(self._deck.pairs))
        if size.node.length != len(sizes):
            size.children(*(make("option").text(str(number)) for number in reversed(sizes)))
        find("#class-size").attributes(hidden=not sizes)
        tick = self._app.text(f"game.{listing.name}.class") if listing.for_a_class else ""
        find("#class-tick").attributes(hidden=not tick).query("span").text(tick)
        options, settings = self._chosen(), self._app.preferences.for_game(listing)
        link = navigation.link(options)
        find("#class-address").node.value = link
        setup = _setup_at(options)
        title = self._app.text(setup.title_key)
        code = embedding.snippet(setup, options, settings, navigation.link, title)
        find("#class-embed").node.value = code
        find("#class-link output.shared").text("")
        find("#class-code div").html("")
        self._coding.start(self._draw_code(link))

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

        self._app.arrivals.then([listing_of(options)], lambda: self._send(options, complain))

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
