"""The settings. The level and a game's own options belong to a game, so they deal a new one."""

from ...player import dealing
from ...player.address import OWN_OPTIONS, Options, only
from ...player.preferences import LANGUAGES
from ..app import App
from ..dom import Js, find, listen, loader, make
from . import close, register

OF_THE_GAME = ("level", *OWN_OPTIONS)


class SettingsDialog:
    def __init__(self, app: App) -> None:
        self._app = app
        self._is_arrowing = False
        self._waiting: dict[str, str] = {}  # chosen with the arrows, and not yet dealt
        register("settings", self._fill)
        for moment, handler in {
            "change": self._changed,
            "keydown": self._key_down,
            "pointerdown": self._key_down,
            "close": lambda _: self._deal(),
        }.items():
            listen(find("#settings").node, moment, handler)

    def _fill(self) -> None:
        settings = self._app.preferences.current()
        values = settings._asdict() | dict.fromkeys(settings.switches, True)
        values |= only(self._in_force(), *OF_THE_GAME)
        self._is_arrowing = False
        for field in find("#settings").node.querySelectorAll("input"):
            field.checked = values.get(field.name) in (True, field.value)
        setup = self._app.mode.setup
        find("#print-cards").attributes(hidden=not setup.listing.takes_own_decks)
        find("#level-choice").attributes(hidden=not setup.has_level)
        names = (
            make("option", value=code, lang=code).text(loader.catalogue(code).language)
            for code in LANGUAGES
        )
        find("#language").children(*names).node.value = self._app.preferences.language()

    def _in_force(self) -> Options:
        """Return the player's own choices, which a replay or a puzzle does not follow."""
        app, setup = self._app, self._app.mode.setup
        is_own = app.mode is app.live
        return dealing.choices_in(setup) if is_own else app.profile.choices(setup.listing)

    def _key_down(self, event: Js) -> None:
        key = getattr(event, "key", "")
        self._is_arrowing = key.startswith("Arrow")
        if key == "Enter" and event.target.matches("input"):
            event.preventDefault()
            close()

    def _changed(self, event: Js) -> None:
        field = event.target
        if field.name not in OF_THE_GAME:
            value = field.checked if field.type == "checkbox" else field.value
            self._app.choose(**{field.name: value})
            return
        self._waiting[field.name] = field.value
        if not self._is_arrowing:
            self._deal()

    def _deal(self) -> None:
        while self._waiting:
            name, value = self._waiting.popitem()
            if value != self._in_force()[name]:
                self._app.live.change_setting(name, value)
