"""Little ones: the child picks a game and a deck by picture, and a parent sets it up."""

from itertools import starmap

from ... import decks
from ...display.narrator import Narrator
from ...engine.setup import Setup
from ...games import GAMES, HOME, Listing
from ...player import dealing, small_table
from ...player.address import Options, game_option, less, only
from ...player.small_table import SMALL_GAMES
from ..app import App
from ..dom import Element, Js, Value, find, make
from ..presses import on_press
from . import close, register
from .covers import OWN_COVER, cover


class SmallChildrenDialog:
    def __init__(self, app: App) -> None:
        self._app = app
        self._listing = HOME
        self._deck: Options = {}  # its `variant` or its `deck`; neither for the usual one
        self._decks: list[Options] = []  # those on offer
        self._own_deck: Options = {}  # the last that a parent chose, for the child to come back to
        self._pictured: object = None
        register("small-table", self._fill)
        on_press("small-game", self._change_game)
        on_press("small-deck", self._change_deck)
        on_press("small-pick-game", self._pick_game)
        on_press("small-pick-deck", self._pick_deck)
        on_press("small-play", lambda _: self._play())
        app.live.on_rest.append(lambda _: self._offer_games())
        self._offer_games()

    def _offer_games(self) -> None:
        """Show the pictures between games, when a stray finger interrupts nothing."""
        app = self._app
        if not app.mode.is_for_small_children:
            return
        save = app.live.session.save
        pictures, current = find("#small-games"), save.game.setup.listing
        pictures.attributes(data_playing=save.is_unfinished)
        deck = small_table.deck_in(save.game.setup)
        self._own_deck = only(deck, "deck") or self._own_deck

        def game_picture(listing: Listing) -> Element:
            button = self._choice("small-game", listing.name, listing is current, listing, {})
            return button.attributes(aria_label=app.text(f"game.{listing.name}"))

        def deck_picture(number: int, one: Options) -> Element:
            button = self._choice("small-deck", number, one == deck, current, one)
            return button.attributes(aria_label=app.text.variant_of(_setup(current, one)))

        if self._pictured != (current, deck, app.text):
            self._pictured = current, deck, app.text
            pictures.children(*map(game_picture, SMALL_GAMES))
            find("#small-decks").children(*starmap(deck_picture, enumerate(self._childs_decks())))

    def _childs_decks(self) -> list[Options]:
        own = [self._own_deck] if self._own_deck else []
        return [*small_table.decks_of(self._app.live.setup.listing), *own]

    def _change_deck(self, button: Js) -> None:
        save = self._app.live.session.save
        wishes = {**only(save.options, "players"), **self._childs_decks()[int(button.value)]}
        self._open(save.game.setup.listing, {**wishes, **small_table.grown(save)})

    def _change_game(self, button: Js) -> None:
        self._open(GAMES[button.value], less(self._app.live.address()[0], "size"))

    def _fill(self) -> None:
        """Begin with the game and the deck on the table, as far as they suit a small child."""
        last, setup = self._app.profile.saves.last_played(small="1"), self._app.mode.setup
        self._listing = setup.listing if setup.listing.small_decks else HOME
        self._deck = small_table.deck_in(setup) or (small_table.deck_in(last.setup) if last else {})
        find("#small-parent").node.checked = bool(last and last.setup.players > 1)
        self._draw()

    def _draw(self) -> None:
        listing, text, own = self._listing, self._app.text, self._app.profile.decks()
        self._decks = small_table.decks_of(listing)
        self._decks += [{"deck": decks.as_option(deck)} for deck in own.values()]
        self._deck = self._deck if self._deck in self._decks else {}
        names = [*(text(f"variant.{name}") for name in listing.small_decks), *own]

        def game(one: Listing) -> Element:
            name = make("strong").text(text(f"game.{one.name}"))
            return self._choice("small-pick-game", one.name, one is listing, one, {}, name)

        def deck(number: int, one: Options) -> Element:
            name = make("strong").text(names[number])
            return self._choice("small-pick-deck", number, one == self._deck, listing, one, name)

        find("#small-game").children(*map(game, SMALL_GAMES))
        find("#small-deck").children(*starmap(deck, enumerate(self._decks)))

    def _choice(
        self, action: str, value: Value, is_on: bool, game: Listing, deck: Options, *name: Element
    ) -> Element:
        """Return a button that shows some cards of this game's deck."""
        setup = _setup(game, deck)
        cards = cover(game.variants.get(setup.variant, OWN_COVER), Narrator(self._app.text, setup))
        button = make("button", data_do=action, value=value, aria_pressed=is_on)
        return button.children(cards, *name)

    def _pick_game(self, button: Js) -> None:
        self._listing = GAMES[button.value]
        self._redraw("#small-game")

    def _pick_deck(self, button: Js) -> None:
        self._deck = self._decks[int(button.value)]
        self._redraw("#small-deck")

    def _redraw(self, pressed_in: str) -> None:
        self._draw()
        find(pressed_in).query("[aria-pressed=true]").node.focus()

    def _play(self) -> None:
        parent = {"players": "2"} if find("#small-parent").node.checked else {}
        self._open(self._listing, {**self._deck, **parent})
        close()

    def _open(self, listing: Listing, wishes: Options) -> None:
        self._app.live.open(small_table.options(self._app.profile.saves, listing, wishes))


def _setup(listing: Listing, deck: Options) -> Setup:
    return dealing.setup_for({**game_option(listing), **deck, "small": "1"}, {}, "you")
