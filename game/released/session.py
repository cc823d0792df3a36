"""`game.session`, made of the three classes that now share its work."""

from functools import cached_property
from typing import Any, NamedTuple

from ..engine.record import Game
from ..player.address import GAME_OPTIONS, TABLE_OPTIONS, Options, less, only
from ..player.preferences import Preferences
from ..player.profile import Profile
from ..player.settings import Settings
from ..player.switcher import Switcher


class Abandoned(NamedTuple):
    options: Options
    game: Game
    settings: Settings


def _of_current_game(name: str) -> Any:
    return property(
        lambda self: getattr(self._switcher.session, name),
        lambda self, value: setattr(self._switcher.session, name, value),
    )


class Session:
    holder = _of_current_game("holder")
    phase = _of_current_game("phase")
    eyes = _of_current_game("eyes")
    save = _of_current_game("save")
    arrangement = _of_current_game("arrangement")

    def __init__(self, profile: Profile, options: Options) -> None:
        self.profile = profile
        self._first_options = options
        self._preferences = Preferences(profile, options)

    @cached_property
    def _switcher(self) -> Switcher:
        return Switcher(self.profile, self._first_options)

    @property
    def _is_open(self) -> bool:
        return "_switcher" in vars(self)

    @property
    def options(self) -> Options:
        if self._is_open:
            return {**self._switcher.options, **self._preferences.options}
        return less(self._first_options, "speed", "lang", "coach") | self._preferences.options

    @options.setter
    def options(self, options: Options) -> None:
        self._first_options, self._preferences = options, Preferences(self.profile, options)
        if self._is_open:
            self.save = self.save._replace(options=only(options, *GAME_OPTIONS))

    @property
    def game(self) -> Game:
        return self._switcher.session.game

    @game.setter
    def game(self, game: Game) -> None:
        self.save = self.save._replace(game=game)

    @property
    def just_dealt(self) -> bool:
        return self._switcher.just_dealt

    @just_dealt.setter
    def just_dealt(self, value: bool) -> None:
        self._switcher.just_dealt = value

    @property
    def abandoned(self) -> list[Abandoned]:
        settings = self.profile.settings()
        return [
            Abandoned(save.options, save.game, settings._replace(level=level, variant=variant))
            for game_id, level, variant, _ in self._switcher.undoable()
            if (save := self.profile.saves.find(game_id))
        ]

    def open(self) -> None:
        _ = self._switcher

    def draw(self, slot: int) -> None:
        self._switcher.session.draw(slot)

    def shuffle(self) -> None:
        self._switcher.session.shuffle()

    def hand_on(self) -> None:
        self._switcher.session.hand_on()

    def take_device(self) -> None:
        self._switcher.session.take_device()

    def new_game(self) -> None:
        self._switcher.new_game()

    def change_game(self, name: str, value: str) -> None:
        if name == "players":
            table = less(only(self.options, *TABLE_OPTIONS), name)
            self._switcher.change_table(table if value == "1" else {**table, name: value})
        else:
            self._switcher.change_setting(name, value)

    def undo(self) -> None:
        self._switcher.undo()

    def catch_up(self) -> bool:
        return self._is_open and self._switcher.catch_up()

    def preferences(self) -> Settings:
        return self._preferences.current()

    def prefer(self, name: str, value: object) -> None:
        self._preferences.choose(**{name: value})
