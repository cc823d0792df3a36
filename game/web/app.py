"""Holds the page together: one current mode, and the stage, words and address that it uses."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date

from pyscript import document, window

from ..display import markup
from ..display.catalogue import Text
from ..display.narrator import Narrator
from ..engine.setup import Setup
from ..games import HOME, Listing
from ..player import decks, embedding, links
from ..player.address import GAME_OPTIONS, SPEEDS, Options, day_of, listing_of, only
from ..player.links import LinkError
from ..player.preferences import Language, Preferences
from ..player.profile import KEEPSAKE, Profile
from ..player.store import Store
from . import bundles, dates, dialogs, focus, language, local_storage, navigation
from .dom import IS_FRAMED, find, listen, loader, spawn
from .live_game import LiveGame
from .mode import Mode
from .notices import Notices
from .presses import on_press
from .stage import Stage
from .wake_lock import WakeLock


class App:
    def __init__(self) -> None:
        options, rejected = navigation.read()
        find("html").node.classList.toggle("embedded", options.get("embed") == "1")
        self.language: Language = loader.language  # a new choice waits for its words
        self.narrator = Narrator(language.text_in(self.language), Setup(""))
        self.notices = Notices(lambda: self.text)
        self.profile = Profile(Store(local_storage.of_this_copy(), self.notices.warn))
        self.profile.store.on_write = self._written
        self.preferences = Preferences(self.profile, options, loader.language)
        self.stage = Stage(
            lambda: self.narrator, self._announce_notices, lambda *press: self.mode.press(*press)
        )
        self.wake_lock = WakeLock()
        self.live = LiveGame(self, options)
        self.mode: Mode = self.live
        # A game's own `web` may add to these. An opener says whether the link was for it.
        self.link_openers: list[Callable[[Options, str], bool]] = []
        self.on_dress: list[Callable[[], None]] = []
        self._connected: set[str] = set()  # the games' folders
        self._game = ""  # whose parts of the page are shown
        self._is_reading = False  # the page is scrolled down to the rules
        self.navigation = navigation.Navigation(self._close_top, self.open_link, self._return)
        for name, typed in rejected.items():
            key = "notice.long-seed" if name == "seed" and typed else "notice.option"
            self.notices.warn(key, option=name, value=typed[:40])
        dialogs.watch(self._cover_changed)
        listen(window, "scroll", lambda _: self._scrolled())
        on_press("new-game", lambda _: self._new_game())
        on_press("skip", lambda _: self.mode.redraw())
        on_press("rules", lambda _: self._show_rules())
        on_press("to-table", lambda _: self.show_table())
        on_press("dismiss", lambda _: self._dismiss())

    @property
    def text(self) -> Text:
        return self.narrator.text

    @property
    def pace(self) -> float:
        return SPEEDS[self.preferences.for_game(self.mode.setup.listing).speed]

    @property
    def is_covered(self) -> bool:
        return self._is_reading or dialogs.is_open()

    @property
    def is_for_small_children(self) -> bool:
        return self.mode is self.live and self.live.session.is_for_small_children

    def deal_name(self) -> str:
        """What stands beside the game's title: the day of a day's deal, or the variant."""
        if day := day_of(self.narrator.setup.seed):
            short = dates.short(date.fromisoformat(day), self.language)
            return self.text("daily.name", day=short)
        return self.text.variant_of(self.narrator.setup)

    def text_for(self, setup: Setup) -> Text:
        return language.narrator_in(self.language, setup).text

    def translated(self, narrator: Narrator) -> Narrator:
        """In the page's language. It keeps its own game's words, though that may have left."""
        return narrator._replace(text=self.text_for(narrator.setup))

    def with_games(self, listings: Iterable[Listing], action: Callable[[], None]) -> None:
        """Act once the code of these games has arrived."""
        bundles.then(listings, action, lambda: self.notices.warn("loading.failed"))

    def open_link(self) -> None:
        """Show what the address asks for."""
        options, fragment = navigation.read().options, navigation.fragment()
        self._connect(listing_of(self.live.address()[0]))
        try:
            if any(opener(options, fragment) for opener in self.link_openers):
                return
            if links.is_deck_fragment(fragment):
                self.live.open_deck(links.read_deck_fragment(fragment))
            else:
                self.enter(self.live)
        except LinkError as error:
            self.enter(self.live)
            self.notices.warn(error.cause)

    def enter(self, mode: Mode) -> None:
        """Give the table to a mode, or to the same one for another game."""
        if self.mode is not mode:
            self.mode.leave()
        self.mode = mode
        self._dress()
        mode.begin()
        self._show_address()

    def choose(self, **choices: object) -> None:
        self.preferences.choose(**choices)
        self.refresh()

    def refresh(self) -> None:
        """Apply changed settings. A move plays on, unless the speed is instant or the words new."""
        before = self.narrator
        self._dress()
        if not (self.stage.playing and self.stage.pace and self.narrator == before):
            self.mode.redraw()
        self._show_address()

    def _written(self, key: str) -> None:
        """Once a visit. A frame's storage is never made persistent."""
        if KEEPSAKE.fullmatch(key) and not IS_FRAMED:
            from . import persistence  # only now, so that a game starts sooner

            self.profile.store.on_write = lambda _: None
            spawn(persistence.ask(self))

    def _connect(self, listing: Listing) -> None:
        if listing.folder not in self._connected:
            self._connected.add(listing.folder)
            if listing.has("web"):
                listing.part("web").connect(self)

    def _dress(self) -> None:
        """Set the page up for the mode's game: its words, its pace and its switches."""
        if loader.hasWords(chosen := self.preferences.language()):
            self.language = chosen
        else:
            spawn(self._fetch_words(chosen))
        settings, code, mode = self.preferences.current(), self.language, self.mode
        setup, is_small = mode.setup, self.is_for_small_children
        self._connect(setup.listing)
        narrator = language.narrator_in(code, setup)._replace(spectating=mode.is_foreign)
        self.narrator = narrator.seating(mode.chairs)
        self._name_game()
        self.notices.draw()
        reads_aloud = narrator.reads_aloud and not self.preferences.has_chosen_sound
        self.stage.pace, self.stage.sound.on = self.pace, settings.sound or is_small or reads_aloud
        self.stage.sound.pass_mute_switch(is_small)
        on_cards = setup.deck_languages if self.stage.sound.on else ()
        self.stage.voice.speak_in(code if is_small else None, on_cards)
        self.wake_lock.keep(mode.keeps_awake)
        find("body").set(data_small=is_small)
        find("#screen").set(data_instant=not self.stage.pace, data_mode=mode.name)
        find("#sound").set(aria_checked=str(self.stage.sound.on).lower())
        for listener in self.on_dress:
            listener()
        if (find("html").node.lang, loader.shown) != (code, setup.listing.folder):
            loader.dress(code, setup.listing.folder)

    async def _fetch_words(self, code: Language) -> None:
        if await language.fetch(code):
            self.refresh()
        else:
            self.notices.warn("loading.failed")

    def _name_game(self) -> None:
        setup, text = self.narrator.setup, self.text
        title = setup.title_key
        for selector in ("title", "#heading h1"):
            find(selector).set(data_text=title).say(text(title))
        find("#variant-name").set(data_variant=setup.variant).say(self.deal_name())
        find("#level-name").say(text(f"level.{setup.level}") if setup.has_level else "")
        about = f"{text(title)} – {text(f'game.{setup.game}.note')} {text('footer.privacy')}"
        description = text("description") if setup.listing is HOME else about
        find("meta[name=description]").set(content=description)
        find("#game-rules").draw(markup.rules(self.narrator.rules()))
        if setup.game != self._game:
            self._game = setup.game
            find("#small").set(hidden=not setup.listing.small_decks)
            for node in document.querySelectorAll("#more-games li"):
                node.hidden = node.dataset.name == setup.game

    def _show_address(self) -> None:
        options, fragment = self.mode.address()
        covered = self.is_covered or self.mode is not self.live
        self.navigation.show({**options, **self.preferences.options}, fragment, covered=covered)
        snippet = embedding.snippet(
            self.mode.setup,
            options,
            self.preferences.for_game(self.mode.setup.listing),
            navigation.link,
            self.text(self.mode.setup.title_key),
        )
        find("#snippet").say(snippet)

    def _cover_changed(self) -> None:
        if self.is_covered:
            self.stage.in_sight.clear()
        else:
            self.stage.in_sight.set()
            self.stage.take_focus()
            if not self.stage.playing:
                self._announce_notices()
        self._show_address()

    def _announce_notices(self) -> None:
        if not dialogs.is_open():
            self.notices.announce_news()

    def _close_top(self) -> None:
        if dialogs.is_open():
            dialogs.close()
        elif self._is_reading:
            self.show_table()
        else:
            self.live.come_back()

    def _return(self) -> None:
        """Back or Forward has led to the address of another game."""
        options, fragment = only(navigation.read().options, *GAME_OPTIONS), navigation.fragment()
        if links.is_deck_fragment(fragment) and listing_of(options).takes_own_decks:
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
