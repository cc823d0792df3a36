"""All that is kept about the player. Every access goes to the store, which other tabs share."""

import time
from typing import Any

from .. import json_checks
from ..engine import record
from ..engine.record import Game
from ..engine.seats import SEATS, Seat
from . import settings, stats
from .settings import Settings
from .stats import Stats
from .store import Store

ROTATION_VERSION = 1
MAX_SAVES = 10
SAVE = "game:"


class Profile:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._last_save: tuple[str, str | None] = ("", None)  # its name, and its text back then

    def settings(self) -> Settings:
        return self._store.read("settings", settings.from_json) or Settings()

    def choose(self, **choices: Any) -> None:
        self._store.write("settings", settings.to_json(self.settings()._replace(**choices)))

    def stats(self) -> Stats:
        return self._store.read("stats", stats.from_json) or Stats()

    def count(self, game: Game) -> None:
        before = self.stats()
        if (after := before.with_result(game)) is not before:
            self._store.write("stats", stats.to_json(after))

    def replace_stats(self, new: Stats) -> None:
        # The ids stay, so that a game which was counted here cannot count again.
        self._store.write("stats", stats.to_json(new._replace(counted=self.stats().counted)))

    def next_first(self) -> Seat:
        return self._store.read("rotation", _read_rotation) or SEATS[0]

    def set_next_first(self, seat: Seat) -> None:
        if seat != self.next_first():
            self._store.write("rotation", {"version": ROTATION_VERSION, "next": seat})

    def load(self, name: str) -> Game | None:
        game = self._store.read(SAVE + name, record.from_json)
        self._last_save = name, self._store.text(SAVE + name)
        return game

    def changed_elsewhere(self, name: str) -> bool:
        return self._last_save != (name, self._store.text(SAVE + name))

    def save(self, name: str, game: Game) -> None:
        if self.changed_elsewhere(name):
            self.load(name)  # protects a save that is damaged or from a newer release
        self._store.write(SAVE + name, {**record.to_json(game), "saved_at": int(time.time() * 1e3)})
        self._last_save = name, self._store.text(SAVE + name)

    def drop_old_saves(self) -> None:
        """The game of the plain address always stays, however many links are opened."""
        current = SAVE + self._last_save[0]
        others = self._store.keys(SAVE) - {SAVE, current}
        if len(others) >= MAX_SAVES:
            times = {key: self._store.read(key, _read_saved_at) for key in others}
            oldest_first = sorted((at, key) for key, at in times.items() if at is not None)
            for _, key in oldest_first[: -(MAX_SAVES - (current != SAVE))]:
                self._store.delete(key)


def _read_rotation(data: object) -> Seat:
    json_checks.check_version(data, ROTATION_VERSION)
    return json_checks.choice(data, "next", SEATS, str)


def _read_saved_at(data: object) -> int:
    json_checks.check_version(data, record.VERSION)
    return json_checks.field(data, "saved_at", int)
