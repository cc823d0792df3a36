"""Saved games, each under its id. An address only points at the game that was last played there.

Two tabs or two devices can leave several states of one game. A state that leads to another is
hidden. If neither leads to the other, both stay, as branches.
"""

import time
from collections.abc import Collection, Iterable

from ..engine.record import MAX_ID
from ..games import Listing
from ..json_checks import MalformedError, text
from . import save_format
from .address import Options, day_of, save_name
from .save_format import Entry, Save
from .store import Store

SAVE, ADDRESS = "save:", "address:"
# A save's key names its kind, so that a start reads only the few saves that it needs.
GAME, EVENING, DAY, SPARE = "game", "evening", "day", "spare"
MOST_KEPT = {DAY: 60, SPARE: 20}  # of the saves that are over or untouched
TIDY_EVERY = 10
MANY_UNFINISHED = 300  # from here on, the player is asked to delete some


class Saves:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._latest: tuple[str, Save] | None = None  # with its key, to spare a replay
        self._clock = 0

    def branches(self, save_id: str) -> list[Entry]:
        """The states of one save that lead to no other. Play goes on from the first."""
        return _branches(self._states(save_id))

    def entry_at(self, options: Options) -> Entry | None:
        """The save that this address points at, unless it has moved to another address."""
        name = save_name(options)
        return next((one for one in self._pointed_at(name) if save_name(one.options) == name), None)

    def options_named(self, name: str) -> Options | None:
        """The options of the save at this address. The name has only an own deck's checksum."""
        return next((entry.options for entry in self._pointed_at(name)), None)

    def entry_with(self, key: str) -> Entry | None:
        """The branch with this key or, if its save has gone on since, the first branch."""
        branches = self.branches(_id_in(key))
        return next((entry for entry in branches if entry.key == key), next(iter(branches), None))

    def at(self, options: Options) -> Save | None:
        while entry := self.entry_at(options):
            if save := self.load(entry):
                return save
        return None

    def find(self, save_id: str) -> Save | None:
        while branches := self.branches(save_id):
            if save := self.load(branches[0]):
                return save
        return None

    def load(self, entry: Entry) -> Save | None:
        """Replay a save. A damaged one is set aside, which brings back the state before it."""
        if not self._latest or self._latest[0] != entry.key:
            try:
                self._latest = entry.key, save_format.replayed(entry)
            except MalformedError:
                self._store.set_aside(entry.key, "game")
                return None
        return self._latest[1]

    def waiting(self) -> list[Entry]:
        """The unfinished games and evenings, the latest first. Listing them imports no game."""
        return self.entries(GAME, EVENING)

    def last_played(self, listing: Listing | None = None, **named: str) -> Entry | None:
        """The latest save, of all games or of this one, whose address has the `named` options."""
        entries = self.entries(GAME, EVENING, DAY, SPARE)
        wanted = (entry for entry in entries if named.items() <= entry.options.items())
        return next((e for e in wanted if listing in (None, e.setup.listing)), None)

    def entries(self, *kinds: str) -> list[Entry]:
        """The branches of all saves that are of these kinds, the latest first."""
        keys_by_id: dict[str, list[str]] = {}
        for key in self._store.keys(SAVE):
            keys_by_id.setdefault(_id_in(key), []).append(key)
        wanted = (keys for keys in keys_by_id.values() if any(_kind_in(k) in kinds for k in keys))
        found = (entry for keys in wanted for entry in _branches(self._read(keys)))
        entries = [entry for entry in found if _kind_in(entry.key) in kinds]
        return sorted(entries, key=lambda entry: (entry.saved_at, entry.key), reverse=True)

    def put(self, save: Save) -> Save:
        """Store a save in place of the states that lead to it, and return it as stored."""
        if len(save.game.actions) > save.game.setup.listing.most_actions:
            self._store.warn_once("storage.too-long")  # the last save that can be read stays
            return save
        self._clock = max(int(time.time() * 1e3), self._clock + 1, save.saved_at + 1)
        save = save._replace(saved_at=self._clock)
        entry = save_format.read_entry(save_format.to_json(save))
        self._latest = self._publish(entry, replaces=self._keys_up_to(entry)), save
        return save

    def point(self, options: Options, save_id: str) -> None:
        """Make this save the game of this address."""
        name = save_name(options)
        if self._id_at(name) != save_id:
            self._store.write_bookmark(ADDRESS + name, id=save_id)

    def lacks(self, entry: Entry) -> bool:
        """Whether a save from elsewhere holds something that no state here does."""
        return not any(entry.leads_to(state) for state in self._states(entry.id))

    def add(self, entry: Entry) -> None:
        """Take in a save from elsewhere. Earlier states stay until it has passed a replay."""
        if self.lacks(entry):
            self._publish(entry)
            if not self.entry_at(entry.options):
                self.point(entry.options, entry.id)

    def delete(self, entry: Entry) -> None:
        """Delete one branch, with the states that lead to it."""
        for key in self._keys_up_to(entry):
            self._store.delete(key)

    def retire(self, entry: Entry) -> None:
        """Delete a branch, once the game or result that takes its place has been stored."""
        for key in self._keys_up_to(entry):
            self._store.delete_after_writes(key)

    def tidy(self, needed: Collection[str]) -> None:
        """Delete old saves that are over or untouched, but for the ids that are `needed`."""
        kinds = [_kind_in(key) for key in self._store.keys(SAVE)]
        if kinds.count(GAME) + kinds.count(EVENING) >= MANY_UNFINISHED:
            self._store.warn_once("storage.many-games")
        for kind, most in MOST_KEPT.items():
            if kinds.count(kind) >= most + TIDY_EVERY:
                for entry in self.entries(kind)[most:]:
                    if entry.id not in needed and entry.id != self._id_at(""):
                        self.delete(entry)
                self._drop_dead_pointers()

    def _drop_dead_pointers(self) -> None:
        ids = set(map(_id_in, self._store.keys(SAVE)))
        for key in self._store.keys(ADDRESS):
            if self._id_at(key.removeprefix(ADDRESS)) not in {None, *ids}:
                self._store.delete(key)

    def _pointed_at(self, name: str) -> list[Entry]:
        save_id = self._id_at(name)
        return [] if save_id is None else self.branches(save_id)[:1]

    def _id_at(self, name: str) -> str | None:
        return self._store.read_bookmark(ADDRESS + name, lambda data: text(data, "id", MAX_ID))

    def _keys_up_to(self, entry: Entry) -> list[str]:
        return [state.key for state in self._states(entry.id) if state.leads_to(entry)]

    def _states(self, save_id: str) -> list[Entry]:
        return self._read(k for k in self._store.keys(f"{SAVE}{save_id}:") if _id_in(k) == save_id)

    def _read(self, keys: Iterable[str]) -> list[Entry]:
        entries = self._store.editions(keys, save_format.read_entry, "game")
        return [entry._replace(key=key) for key, entry in entries.items()]

    def _publish(self, entry: Entry, replaces: Iterable[str] = ()) -> str:
        name = f"{SAVE}{entry.id}:{_kind_of(entry)}"
        return self._store.publish(name, entry.data, replaces, entry)


def _branches(states: list[Entry]) -> list[Entry]:
    branches: list[Entry] = []
    for state in states:
        if not any(state.leads_to(branch) for branch in branches):
            branches = [state, *(branch for branch in branches if not branch.leads_to(state))]
    return sorted(branches, key=lambda entry: (entry.priority, entry.progress), reverse=True)


def _kind_of(entry: Entry) -> str:
    if entry.is_unfinished:
        return EVENING if entry.evening else GAME
    return DAY if entry.trail and day_of(entry.setup.seed) else SPARE


def _id_in(key: str) -> str:
    return key.removeprefix(SAVE).rsplit(":", 2)[0]


def _kind_in(key: str) -> str:
    return key.rsplit(":", 2)[1]
