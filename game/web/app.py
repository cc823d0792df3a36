"""The page with the player's own game on it: follows links and Back, and keeps the address true."""

from collections.abc import Callable
from contextlib import suppress

from pyscript import window

from .. import decks
from ..games import Listing
from ..player import embedding, links
from ..player.address import GAME_OPTIONS, Options, listing_of, only
from ..player.links import LinkError
from . import dialogs, focus, navigation, persistence
from .dom import find, listen
from .live_game import LiveGame
from .page import Page
from .presses import on_press


class App(Page):
    def __init__(self) -> None:
        options, rejected = navigation.read()
        find("html").node.classList.toggle("embedded", options.get("embed") == "1")
        super().__init__(options)
        persistence.ask_when_needed(self)
        self.mode = self.live = LiveGame(self, options)
        # A game's own `web` may add an opener. It returns whether the link was meant for it.
        self.link_openers: list[Callable[[Options, str], bool]] = []
        self._connected: set[str] = set()  # the games' folders
        self._is_reading = False  # the page is scrolled down to the rules
        self.navigation = navigation.Navigation(self._close_top, self.open_link, self._return)
        for name, typed in rejected.items():
            key = "notice.long-seed" if name == "seed" and typed else "notice.option"
            self.notices.warn(key, option=name, value=typed[:40])
        self.on_dress.append(lambda: self._connect(self.mode.setup.listing))
        self.on_dress.append(self._mark_home)
        self.on_shown.append(self._show_address)
        dialogs.watch(self._cover_changed)
        listen(window, "scroll", lambda _: self._scrolled())
        on_press("new-game", lambda _: self._new_game())
        on_press("skip", lambda _: self.mode.redraw())
        if options.get("embed") != "1":  # an embedded game has them in a dialog
            on_press("rules", lambda _: self._show_rules())
        on_press("to-table", lambda _: self.show_table())
        on_press("dismiss", lambda _: self._dismiss())

    @property
    def is_covered(self) -> bool:
        return self._is_reading or dialogs.is_open()

    @property
    def is_at_home(self) -> bool:
        """Whether the family's own things are shown. In an embed or a class they are not."""
        return not (self.preferences.options.get("embed") == "1" or self.live.class_link)

    def open(self, listing: Listing, options: Options) -> None:
        """Show what these options of a game ask for, as a link would."""

        def show() -> None:
            self._connect(listing)
            if not any(opener(options, "") for opener in self.link_openers):
                self.live.open(options)

        self.arrivals.then([listing], show)

    def open_link(self) -> None:
        """Show what the address asks for."""
        options, fragment = navigation.read().options, navigation.fragment()
        self._connect(listing_of(self.live.address()[0]))
        try:
            if any(opener(options, fragment) for opener in self.link_openers):
                return
            if links.carries(fragment, "deck"):
                self.live.open_deck(links.read_deck_fragment(fragment))
            else:
                self.enter(self.live)
        except LinkError as error:
            self.enter(self.live)
            self.notices.warn(str(error))

    def _connect(self, listing: Listing) -> None:
        if listing.folder not in self._connected:
            self._connected.add(listing.folder)
            if listing.has("web"):
                listing.part("web").connect(self)

    def _mark_home(self) -> None:
        find("body").attributes(data_away=not self.is_at_home)

    def _show_address(self) -> None:
        options, fragment = self.mode.address()
        covered = self.is_covered or self.mode is not self.live
        self.navigation.show({**options, **self.preferences.options}, fragment, covered=covered)
        setup = self.mode.setup
        settings, title = self.preferences.for_game(setup.listing), self.text(setup.title_key)
        find("#snippet").text(embedding.snippet(setup, options, settings, navigation.link, title))

    def _cover_changed(self) -> None:
        if self.is_covered:
            self.stage.in_sight.clear()
        else:
            self.stage.in_sight.set()
            self.stage.take_focus()
            if not self.stage.playing:
                self.announce_notices()
        self._show_address()

    def _close_top(self) -> None:
        if dialogs.is_open():
            dialogs.close()
        elif self._is_reading:
            self.show_table()
        else:
            self.live.come_back()

    def _return(self) -> None:
        """Show the game whose address Back or Forward has led to."""
        options, fragment = only(navigation.read().options, *GAME_OPTIONS), navigation.fragment()
        if links.carries(fragment, "deck") and listing_of(options).takes_own_decks:
            with suppress(LinkError):  # it was reported when the link was opened
                options["deck"] = decks.as_option(links.read_deck_fragment(fragment))
        self.show_table()
        dialogs.close()
        self.live.return_to(options)

    def _new_game(self) -> None:
        self.mode.new_game()
        dialogs.close()

    def _dismiss(self) -> None:
        self.notices.dismiss()
        self.live.forget_undo()
        self.stage.take_focus()

    def _scrolled(self) -> None:
        if (is_reading := bool(window.scrollY > window.innerHeight / 2)) != self._is_reading:
            self._is_reading = is_reading
            self._cover_changed()

    def _show_rules(self) -> None:
        find("#about").node.scrollIntoView()
        self._scrolled()
        dialogs.close()
        focus.move_to(find("#rules").node)

    def show_table(self) -> None:
        window.scrollTo(0, 0)
        self._scrolled()
