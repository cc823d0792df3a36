"""The settings in force: the stored ones, overruled by the address."""

from typing import Literal, get_args

from ..games import Listing
from .address import (
    SETTING_OPTIONS,
    SPEEDS,
    SWITCHES,
    Options,
    less,
    only,
)
from .profile import Profile
from .settings import Settings

Language = Literal["en", "de", "fr", "nl", "sv"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


class Preferences:
    def __init__(self, profile: Profile, options: Options, browser_language: str) -> None:
        self._profile = profile
        self._browser_language = browser_language
        self.options = only(options, *SETTING_OPTIONS)
        self.has_chosen_sound = False  # on this visit

    def current(self) -> Settings:
        def is_on(name: str) -> bool:
            return self.options[name] == "1" if name in self.options else name in stored.switches

        stored = self._profile.settings()
        return stored._replace(
            speed=self.options.get("speed", stored.speed),
            lang=self.options.get("lang", stored.lang),
            switches=tuple(name for name in SWITCHES if is_on(name)),
        )

    def for_game(self, listing: Listing) -> Settings:
        """The settings, slowed to what a person can follow in this game, unless the link says."""
        settings = self.current()
        speed = max(settings.speed, listing.quickest, key=SPEEDS.__getitem__)
        return settings if "speed" in self.options else settings._replace(speed=speed)

    def language(self) -> Language:
        wishes = (self.current().lang, self._browser_language, "en")
        return next(code for wish in wishes for code in LANGUAGES if code == wish)

    def choose(self, **choices: object) -> None:
        """Store settings, or games' switches by name. The address then has no more say in them."""
        switches = dict.fromkeys(self._profile.settings().switches, True) | choices
        on = tuple(name for name in SWITCHES if switches.get(name))
        fields = {name: value for name, value in choices.items() if name not in SWITCHES}
        self._profile.choose(**{"switches": on, **fields})
        self.options = less(self.options, *choices, *(SWITCHES if "switches" in choices else ()))
        self.has_chosen_sound |= "sound" in choices
