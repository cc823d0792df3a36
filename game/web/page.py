"""What every mode plays on: the stage, the words, the notices and the player's profile."""

from collections.abc import Callable, Iterable

from ..display.catalogue import Text
from ..display.narrator import Narrator
from ..engine.setup import Setup
from ..player import migration, people
from ..player.address import SPEEDS, Options
from ..player.preferences import Language, Preferences
from ..player.store import Store
from . import dialogs, headings, language, local_storage
from .arrivals import Arrivals
from .dom import find, loader, spawn
from .mode import Mode
from .navigation import Navigation
from .notices import Notices
from .stage import Stage
from .wake_lock import WakeLock


class Page:
    """Holds the one current mode, and sets the page up for it. `App` supplies the first mode."""

    mode: Mode
    navigation: Navigation

    def __init__(self, options: Options) -> None:
        self.language: Language = loader.language  # a new choice waits for its words
        self.narrator = Narrator(language.text_in(self.language), Setup(""))
        self.notices = Notices(lambda: self.text)
        self.arrivals = Arrivals(self.notices)
        self.profile = migration.opened(Store(local_storage.of_this_copy(), self.notices.warn))
        self.preferences = Preferences(self.profile, options, loader.language)
        self.stage = Stage(
            lambda: self.narrator, self.announce_notices, lambda *press: self.mode.press(*press)
        )
        self.wake_lock = WakeLock()
        self.on_dress: list[Callable[[], None]] = []  # called before the mode draws
        self.on_shown: list[Callable[[], None]] = []  # called after it has

    @property
    def text(self) -> Text:
        return self.narrator.text

    @property
    def pace(self) -> float:
        return SPEEDS[self.preferences.for_game(self.mode.setup.listing).speed]

    def text_for(self, setup: Setup) -> Text:
        return language.narrator_in(self.language, setup).text

    def translated(self, narrator: Narrator) -> Narrator:
        """Return the narrator in the page's language, even if its game has left the table."""
        return narrator._replace(text=self.text_for(narrator.setup))

    def enter(self, mode: Mode) -> None:
        """Give the table to a mode, or to the same one for another game."""
        self.arrivals.call_off()
        if self.mode is not mode:
            self.mode.leave()
        self.mode = mode
        self._dress()
        mode.begin()
        _call(self.on_shown)

    def choose(self, **choices: object) -> None:
        self.preferences.choose(**choices)
        self.refresh()

    def refresh(self) -> None:
        """Apply changed settings. A move plays on, unless the speed is instant or the words new."""
        before = self.narrator
        self._dress()
        if not (self.stage.playing and self.stage.pace and self.narrator == before):
            self.mode.redraw()
        _call(self.on_shown)

    def announce_notices(self) -> None:
        if not dialogs.is_open():
            self.notices.announce_news()

    def _dress(self) -> None:
        """Set the page up for the mode's game: its words, its pace and its switches."""
        if loader.hasWords(chosen := self.preferences.language()):
            self.language = chosen
        else:
            spawn(self._fetch_words(chosen))
        settings, code, mode = self.preferences.current(), self.language, self.mode
        setup, is_small = mode.setup, mode.is_for_small_children
        narrator = language.narrator_in(code, setup)
        narrator = narrator._replace(spectating=mode.is_foreign, is_for_small_children=is_small)
        narrator, family = narrator.seating(mode.chairs), self.profile.people()
        sitting = () if mode.is_foreign else zip(setup.order, narrator.cast, strict=True)
        helped = tuple(seat for seat, chair in sitting if people.is_helped(family, chair))
        self.narrator = narrator._replace(helped=helped)
        headings.write(self.narrator, code)
        self.notices.draw()
        needs_voice = narrator.reads_aloud or bool(helped)
        reads_aloud = needs_voice and not self.preferences.has_chosen_sound
        self.stage.pace, self.stage.sound.on = self.pace, settings.sound or is_small or reads_aloud
        on_cards = setup.deck_languages if self.stage.sound.on else ()
        self.stage.sound.pass_mute_switch(is_small or any(on_cards))
        speaks = is_small or (helped and self.stage.sound.on)
        self.stage.voice.speak_in(code if speaks else None, on_cards)
        self.wake_lock.keep(mode.keeps_awake)
        find("html").attributes(data_look=setup.game)
        find("body").attributes(data_small=is_small)
        find("#screen").attributes(data_instant=not self.stage.pace, data_mode=mode.name)
        find("#sound").attributes(aria_checked=self.stage.sound.on)
        find("#small").attributes(hidden=not setup.listing.small_decks)
        _call(self.on_dress)
        if (find("html").node.lang, loader.shown) != (code, setup.listing.folder):
            loader.dress(code, setup.listing.folder)

    async def _fetch_words(self, code: Language) -> None:
        if await language.fetch(code):
            self.notices.retract("loading.failed")
            self.refresh()
        else:
            self.notices.warn("loading.failed")


def _call(listeners: Iterable[Callable[[], None]]) -> None:
    for listener in listeners:
        listener()
