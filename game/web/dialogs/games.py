"""The shelf of games, and the links to them below the table."""

from ... import decks
from ...display.catalogue import Text
from ...games import GAMES, Listing
from ...player.address import is_same_deck_and_game
from ...typed_text import isolated
from ..app import App
from ..dom import Element, Js, find, listen, make
from ..presses import on_press
from . import close, register
from .covers import box_picture
from .home import Home


class GamesDialog:
    def __init__(self, app: App) -> None:
        self._app = app
        self._buttons: dict[str, Element] = {}
        self._language = ""  # of the buttons
        self._home = Home(app)
        register("games", self._fill)
        on_press("game", self._take_from_shelf)
        on_press("class-deck", self._back_to_class)
        listen(find("#more-games").node, "click", self._follow_link)

    def _fill(self) -> None:
        listing, text = self._app.mode.setup.listing, self._app.text
        if self._language != text("language"):
            self._language = text("language")
            self._buttons = {
                name: _button(one, self._local_variant(one), text) for name, one in GAMES.items()
            }
            find("#shelf").children(*self._buttons.values())
        for name, button in self._buttons.items():
            is_on_table = self._is_on_table(GAMES[name], self._local_variant(GAMES[name]))
            button.attributes(aria_pressed=is_on_table)
        find("#ways-open").attributes(hidden=len(listing.variants) == 1 and not listing.house_rules)
        find("#ways-open span").text(text("games.ways", game=text(self._app.mode.setup.title_key)))
        self._offer_class_deck()
        self._home.fill()

    def _offer_class_deck(self) -> None:
        """Offer the teacher's deck and game to a pupil who has wandered off."""
        link, here = self._app.live.class_link, self._app.mode.address()[0]
        is_away = bool(link) and not is_same_deck_and_game(link, here)
        name = isolated(decks.from_option(link["deck"]).title) if is_away else ""
        back = self._app.text("class.back", name=name)
        find("#class-deck").attributes(hidden=not is_away).text(back)

    def _back_to_class(self, _: Js) -> None:
        self._app.live.open(self._app.live.class_link)
        close()

    def _follow_link(self, event: Js) -> None:
        """Open a linked game without starting Python again, unless it is meant for a new tab."""
        if event.target.matches("a") and not (event.ctrlKey or event.metaKey or event.shiftKey):
            event.preventDefault()
            self._app.show_table()
            self._open(GAMES[event.target.parentNode.dataset.name])

    def _take_from_shelf(self, button: Js) -> None:
        listing = GAMES[button.value]
        self._open(listing, self._local_variant(listing))

    def _open(self, listing: Listing, variant: str = "") -> None:
        close()
        self._app.arrivals.call_off()
        if not self._is_on_table(listing, variant):
            self._app.live.change_game(listing, variant)

    def _is_on_table(self, listing: Listing, variant: str) -> bool:
        setup = self._app.mode.setup
        return listing is setup.listing and variant in ("", setup.variant)

    def _local_variant(self, listing: Listing) -> str:
        """The variant that people know the game as in the page's language, if there is one."""
        return listing.local_variants.get(self._app.language, "")


def _button(listing: Listing, local: str, text: Text) -> Element:
    room = listing.seats_for(local)
    seats = "–\N{WORD JOINER}".join(map(str, sorted({room[0], room[-1]})))
    facts = text("games.facts", age=listing.youngest, seats=seats, minutes=listing.minutes)
    button = make("button", data_do="game", value=listing.name)
    return button.children(
        box_picture(listing),
        make("strong").text(text(listing.title_key(local or listing.usual_variant))),
        make("small").text(facts),
        make("span", "note").text(text(f"game.{listing.name}.note")),
    )
