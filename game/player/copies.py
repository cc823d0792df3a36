"""Keeps copies of the game apart that share an origin, and so its storage.

The first copy to store anything claims the plain keys, and any other has keys of its own. Up to
format 2, all copies shared the plain keys. Where that happened, each copy starts with all of them.
"""

from collections.abc import Iterator, MutableMapping
from contextlib import suppress

from .store import PREFIX

COPIES = PREFIX + "copy:"
FIRST = COPIES + "first"  # its folder. static/start.js reads this too.
SHARED = COPIES + "shared"  # there was data before the claim, which may be any copy's
SHARED_SAVES = ('{"version":1,', '{"version":2,')


class OwnKeys(MutableMapping[str, str]):
    """The storage as the copy in `folder` sees it: as if it had the plain keys to itself."""

    def __init__(self, storage: MutableMapping[str, str], folder: str) -> None:
        self._storage, self._folder = storage, folder
        self._settled = ""

    def __getitem__(self, key: str) -> str:
        return self._storage[self._own(key)]

    def __setitem__(self, key: str, text: str) -> None:
        self._storage[self._own(key, claim=True)] = text

    def __delitem__(self, key: str) -> None:
        del self._storage[self._own(key)]

    def __iter__(self) -> Iterator[str]:
        prefix = self._prefix()
        # The store asks often, and passes over the keys that are not its own.
        return iter(self._storage) if prefix == PREFIX else self._keys_under(prefix)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _own(self, key: str, *, claim: bool = False) -> str:
        return self._prefix(claim=claim) + key.removeprefix(PREFIX)

    def _keys_under(self, prefix: str) -> Iterator[str]:
        keys = (PREFIX + key[len(prefix) :] for key in self._storage if key.startswith(prefix))
        return (key for key in keys if not key.startswith(COPIES))

    def _prefix(self, *, claim: bool = False) -> str:
        if self._settled:
            return self._settled
        if (first := self._storage.get(FIRST)) is None:
            if claim:
                self._claim()
        elif first == self._folder:
            self._settled = PREFIX
            with suppress(OSError):
                self._note_sharing()  # before the migration takes the evidence away
        else:
            self._settled = f"{COPIES}{self._folder}:"
            with suppress(OSError):  # what found no room comes with a later visit
                self._inherit()
        return self._settled or PREFIX

    def _claim(self) -> None:
        if any(self._keys_under(PREFIX)):
            self._storage[SHARED] = ""
        self._storage[FIRST], self._settled = self._folder, PREFIX

    def _note_sharing(self) -> None:
        """Note that a copy which still shares the plain keys has stored a game there."""
        saves = (self._storage[key] for key in self._storage if key.startswith(f"{PREFIX}game:"))
        if any(save.startswith(SHARED_SAVES) for save in saves):
            self._storage[SHARED] = ""

    def _inherit(self) -> None:
        """Take a duplicate of the plain keys, once, if they may be this copy's."""
        storage, done = self._storage, COPIES + self._folder
        if done in storage:
            return
        self._note_sharing()
        if SHARED in storage:
            for key in list(self._keys_under(PREFIX)):
                if key not in self:
                    self[key] = storage[key]
        storage[done] = ""
