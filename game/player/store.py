"""Versioned JSON under this game's own keys. It never destroys what it cannot read."""

import json
import zlib
from collections.abc import Callable, MutableMapping
from contextlib import suppress
from typing import TypeVar

from ..json_checks import MalformedError, NewerVersionError, parse_json, repaired

T = TypeVar("T")

PREFIX = "black-peter:"


class Store:
    """`shelf` raises OSError when storage is denied or full. Play then goes on in memory."""

    def __init__(self, shelf: MutableMapping[str, str], warn: Callable[[str], None]) -> None:
        self._shelf = shelf
        self._warn = warn
        self._warned: set[str] = set()
        # What could not go on the shelf, after what was on the shelf at the time.
        self._memory: dict[str, tuple[str | None, str | None]] = {}
        self._untouchable: set[str] = set()

    def text(self, key: str) -> str | None:
        shelved = self._shelved(key)
        replaced, remembered = self._memory.get(key, (shelved, shelved))
        return remembered if replaced == shelved else shelved  # else another tab has written since

    def read(self, key: str, parse: Callable[[object], T]) -> T | None:
        text = self.text(key)
        if text is None:
            return None
        try:
            return parse(parse_json(text))
        except NewerVersionError:
            self._leave_alone(key)
            self._warn_once("storage.newer")
        except MalformedError:
            self._set_aside(key, text)
            self._warn_once("storage.damaged." + key.partition(":")[0])
        return None

    def write(self, key: str, data: object) -> None:
        """Read the key first: that is how data from a newer release gets noticed."""
        text = json.dumps(data, separators=(",", ":"))
        if key not in self._untouchable:
            try:
                self._shelf[PREFIX + key] = text
                self._memory.pop(key, None)
                return
            except OSError:
                self._warn_once("storage.unavailable")
        self._memory[key] = self._shelved(key), text

    def delete(self, key: str) -> None:
        self._memory.pop(key, None)
        with suppress(OSError):
            self._shelf.pop(PREFIX + key, None)

    def keys(self, start: str) -> set[str]:
        keys = set(self._memory)
        with suppress(OSError):
            keys |= {key.removeprefix(PREFIX) for key in self._shelf if key.startswith(PREFIX)}
        return {key for key in keys - self._untouchable if key.startswith(start)}

    def _shelved(self, key: str) -> str | None:
        try:
            return self._shelf.get(PREFIX + key)
        except OSError:
            return None

    def _set_aside(self, key: str, text: str) -> None:
        checksum = zlib.crc32(repaired(text).encode())
        try:
            self._shelf[f"{PREFIX}damaged:{checksum:08x}:{key}"] = text
            self.delete(key)
        except OSError:
            self._leave_alone(key)
            self._warn_once("storage.unavailable")

    def _leave_alone(self, key: str) -> None:
        self._untouchable.add(key)
        self._memory[key] = self._shelved(key), None

    def _warn_once(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            self._warn(message)
