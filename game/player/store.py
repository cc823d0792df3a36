"""Versioned JSON under this game's own keys. It never destroys what it cannot read.

Tabs share storage without a lock, and a tab that has been asleep still sees it as it was. So what a
player would miss is never overwritten. It is stored as an edition, whose key ends in its checksum.
A writer adds a new edition and deletes those that it has read, which cannot touch what it has not.
"""

import json
import zlib
from collections.abc import Callable, Iterable, MutableMapping
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from ..engine.setup_json import VERSION
from ..json_checks import MalformedError, NewerVersionError, check_version, parse_json, repaired

T = TypeVar("T")

PREFIX = "black-peter:"


class _Pending(NamedTuple):
    """A write that storage has yet to take, with the text that it is meant to replace."""

    replaces: str | None
    text: str


class Store:
    """Reads and writes JSON. While `storage` raises OSError, play goes on in memory."""

    def __init__(self, storage: MutableMapping[str, str], warn: Callable[[str], None]) -> None:
        self._storage = storage
        self._warn = warn
        self._warned: set[str] = set()
        self._writes: dict[str, _Pending] = {}
        self._deletions: set[str] = set()  # they wait for the writes
        self._untouchable: set[str] = set()
        self._editions: dict[str, Any] = {}  # as parsed; an edition never changes
        # What storage held when it last answered.
        self._last_texts: dict[str, str | None] = {}
        self._last_keys: list[str] = []
        self.on_write: Callable[[str], None] = lambda _key: None

    def keys(self, start: str) -> list[str]:
        """The keys that begin with `start`, in order."""
        with suppress(OSError):
            before, self._last_keys = self._last_keys, list(self._storage)
            gone = set(before).difference(self._last_keys) if before != self._last_keys else ()
            for key in gone:
                self._editions.pop(key[len(PREFIX) :], None)
                self._last_texts.pop(key[len(PREFIX) :], None)
        whole = PREFIX + start
        keys = {key[len(PREFIX) :] for key in self._last_keys if key.startswith(whole)}
        keys.update(key for key in self._writes if key.startswith(start))
        return sorted(keys - self._deletions - self._untouchable)

    def text(self, key: str) -> str | None:
        """The key's text. What another tab has written since wins over a write that waits."""
        stored, pending = self._stored(key), self._writes.get(key)
        if pending and pending.replaces == stored:
            return pending.text
        return None if key in self._deletions or key in self._untouchable else stored

    def read(self, key: str, parse: Callable[[object], T], subject: str) -> T | None:
        """The parsed value, if any. `subject` ends the key of the sentence for a damaged one."""
        text = self.text(key)
        if text is None:
            return None
        try:
            return parse(parse_json(text))
        except NewerVersionError:
            self._untouchable.add(key)
            self.warn_once("storage.newer")
        except MalformedError:
            self.set_aside(key, subject)
        return None

    def write(self, key: str, data: object) -> None:
        """Overwrite a setting. Read it first: that is how a newer release's data gets noticed."""
        self._queue(key, _as_text(data))

    def read_bookmark(self, key: str, parse: Callable[[object], T]) -> T | None:
        """The parsed value, if any, of a small entry that says where the player left off."""

        def checked(data: object) -> T:
            check_version(data, VERSION)
            return parse(data)

        return self.read(key, checked, "note")

    def write_bookmark(self, key: str, **fields: object) -> None:
        self.write(key, {"version": VERSION, **fields})

    def editions(
        self, keys: Iterable[str], parse: Callable[[object], T], subject: str
    ) -> dict[str, T]:
        """Those of these editions that can be read, by key. Each is parsed only once."""
        found = {}
        for key in keys:
            if key not in self._editions and (value := self.read(key, parse, subject)) is not None:
                self._editions[key] = value
            if key in self._editions:
                found[key] = self._editions[key]
        return found

    def publish(
        self, name: str, data: object, replaces: Iterable[str] = (), parsed: object = None
    ) -> str:
        """Store a new edition, and return its key. Those that it replaces go once it is stored.

        `parsed` is what reading it would give, where that is at hand.
        """
        text = _as_text(data)
        key = f"{name}:{zlib.crc32(text.encode()):08x}"
        for old in replaces:
            self._forget(old)
        if parsed is not None:
            self._editions[key] = parsed
        self._queue(key, text)
        return key

    def delete(self, key: str) -> None:
        """Delete at once, which may make room for a write that waits."""
        self._forget(key)
        with suppress(OSError):
            self._remove(key)

    def delete_after_writes(self, key: str) -> None:
        """Delete a copy that earlier writes replace, but only when they have all been stored."""
        self._forget(key)
        self.retry()

    def set_aside(self, key: str, subject: str) -> None:
        """Move a damaged text to a key that is never read or deleted, and tell the player."""
        text = self.text(key) or ""
        try:
            self._storage[f"{PREFIX}damaged:{zlib.crc32(repaired(text).encode()):08x}:{key}"] = text
            self.delete(key)
        except OSError:
            self._untouchable.add(key)
            self.warn_once("storage.unavailable")
        self.warn_once(f"storage.damaged.{subject}")

    def retry(self) -> bool:
        """Try the refused writes again, in order, and return whether all is stored."""
        try:
            for key, (replaces, text) in list(self._writes.items()):
                if key not in self._untouchable:
                    if replaces == self._storage.get(PREFIX + key):
                        self._storage[PREFIX + key] = self._last_texts[key] = text
                        self._last_keys.append(PREFIX + key)
                    del self._writes[key]
            for key in list(self._deletions):
                self._remove(key)
        except OSError:
            self.warn_once("storage.unavailable")
        return not self._writes

    def warn_once(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            self._warn(message)

    def _queue(self, key: str, text: str) -> None:
        self._deletions.discard(key)
        self._writes.pop(key, None)  # to the end of the line
        self._writes[key] = _Pending(self._stored(key), text)
        self.retry()
        self.on_write(key)

    def _forget(self, key: str) -> None:
        self._writes.pop(key, None)
        self._editions.pop(key, None)
        self._deletions.add(key)

    def _remove(self, key: str) -> None:
        with suppress(KeyError):
            del self._storage[PREFIX + key]
        self._deletions.discard(key)
        self._last_texts.pop(key, None)

    def _stored(self, key: str) -> str | None:
        with suppress(OSError):
            self._last_texts[key] = self._storage.get(PREFIX + key)
        return self._last_texts.get(key)


def _as_text(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
