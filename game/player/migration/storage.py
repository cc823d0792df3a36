"""Moves the keys of older releases to today's. Each is deleted only once its copy is stored."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from ... import json_checks
from ...decks import keeping
from ...engine.seats import ORDERS
from ...games import GAMES, HOME, Listing
from ...json_checks import MalformedError
from .. import notes, people, settings
from ..profile import Profile
from ..save_format import Entry
from . import parts, saves, shedding, sums
from .sums import Sums

T = TypeVar("T")

GAME_KEY = re.compile("(?:play:([^:]*):)?(.*)", re.DOTALL)


def migrate(profile: Profile, keys: list[str]) -> None:
    names: dict[str, list[str]] = {}
    for key in keys:
        game, name = GAME_KEY.findall(key)[0]
        names.setdefault(game or HOME.name, []).append(name)
    for game in GAMES.keys() & names.keys():
        _OldKeys(profile, GAMES[game], names[game]).migrate()


class _OldKeys:
    """The keys of one game. Those of the first game include the device's."""

    def __init__(self, profile: Profile, listing: Listing, names: list[str]) -> None:
        self._profile, self._listing, self._names = profile, listing, names
        self._prefix = "" if listing is HOME else f"play:{listing.name}:"
        self._copied: list[str] = []

    def migrate(self) -> None:
        self._migrate_sums(self._migrate_saves())
        self._migrate_rotations()
        self._migrate_settings()
        if self._listing is HOME:
            self._migrate_device()
        for key in self._copied:
            self._profile.store.delete_after_writes(key)

    def _take(self, name: str, parse: Callable[[object], T], subject: str) -> T | None:
        """Read an old key, and note it for deletion. One that is damaged or newer gives None."""
        if name not in self._names:
            return None
        if (value := self._profile.store.read(self._prefix + name, parse, subject)) is not None:
            self._copied.append(self._prefix + name)
        return value

    def _named(self, *starts: str) -> list[str]:
        return [name for name in self._names if name.startswith(starts)]

    def _migrate_saves(self) -> dict[str, Entry]:
        """Migrate the saves, and return them by their old ids."""

        def read(address: str | None, data: object) -> tuple[str, list[Entry]]:
            json_checks.check_version(data, 3)
            return json_checks.text(data, "id", 40), saves.upgraded(data, address)

        by_old_id, entries, at_addresses = {}, [], []
        for name in self._named("game:", "kept:"):
            address = name.removeprefix("game:") if name.startswith("game:") else None
            if found := self._take(name, partial(read, address), "game"):
                old_id, (entry, *more) = found
                by_old_id[old_id] = entry
                entries += [entry, *more]
                at_addresses += [entry.game_id] if address is not None else []
        entries = saves.one_for_each_evening(entries)
        # An address points at the first save that names it.
        entries.sort(key=lambda entry: entry.is_called_off or entry.game_id not in at_addresses)
        for entry in entries:
            self._profile.saves.add(entry)
        return by_old_id

    def _migrate_sums(self, by_old_id: dict[str, Entry]) -> None:
        game, profile = self._listing.name, self._profile
        own, more, earlier = (
            self._take(name, sums.read, "stats") or Sums()
            for name in ("stats", "stats:more", "stats:earlier")
        )
        tallies, lines = sums.opening(game, sums.added(own, more), by_old_id)
        profile.journal.merge(lines, {game: tallies})
        profile.erased.merge([], {game: earlier.tallies})
        # Format 3 set a game's sums aside once they had over 2,000 rows, though they were sound.
        for key in profile.store.keys("damaged:"):
            if key.split(":", 2)[-1] == f"{self._prefix}stats":
                with suppress(MalformedError):
                    rescued = sums.read(json_checks.parse_json(profile.store.text(key) or ""))
                    profile.journal.merge([], {game: rescued.tallies})

    def _migrate_rotations(self) -> None:
        def read(seats: int, data: object) -> str:
            json_checks.check_version(data, 1)
            return json_checks.choice(data, "next", ORDERS[seats], str)

        for seats in self._listing.seats:
            name = "rotation" if seats == self._listing.usual_seats else f"rotation:{seats}"
            if seat := self._take(name, partial(read, seats), "note"):
                if self._listing.name in shedding.GAMES:
                    seat = shedding.mirrored(seat, seats)
                self._profile.set_next_first(self._listing, seats, seat)

    def _migrate_settings(self) -> None:
        read = partial(parts.read_choices, self._listing)
        if choices := self._take("settings", read, "settings"):
            self._profile.choose_for(self._listing, choices)

    def _migrate_device(self) -> None:
        profile, store = self._profile, self._profile.store
        if kept := self._take("decks", parts.read_decks, "decks"):
            profile.keep_decks(keeping.merged(kept, profile.kept_decks()))
        for name, topic in parts.PUZZLE_TOPICS.items():
            if days := self._take(name, parts.read_puzzles, "stats"):
                profile.keep_notes(notes.merged(profile.notes(), {topic: days}))
        if device := self._take("settings", parts.read_settings, "settings"):
            profile.keep_people(people.merged(profile.people(), people.of_chairs(device.chairs)))
            store.write("settings", settings.to_json(device))
        self._copied = [key for key in self._copied if key != "settings"]  # it keeps its key
