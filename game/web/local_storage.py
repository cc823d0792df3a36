"""The browser's localStorage as a mapping that raises OSError when it is denied or full."""

import json
from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager

from pyodide.ffi import JsException
from pyscript import window

from ..player.copies import OwnKeys
from .dom import Js, loader


def of_this_copy() -> OwnKeys:
    return OwnKeys(LocalStorage(), loader.folder)


@contextmanager
def _storage() -> Iterator[Js]:
    try:
        yield window.localStorage
    except (JsException, AttributeError) as error:  # some web views have no localStorage at all
        raise OSError(str(error)) from error


class LocalStorage(MutableMapping[str, str]):
    def __getitem__(self, key: str) -> str:
        with _storage() as storage:
            text = storage.getItem(key)
        if not isinstance(text, str):
            raise KeyError(key)
        return text

    def __setitem__(self, key: str, text: str) -> None:
        with _storage() as storage:
            storage.setItem(key, text)

    def __delitem__(self, key: str) -> None:
        with _storage() as storage:
            storage.removeItem(key)

    def __iter__(self) -> Iterator[str]:
        with _storage() as storage:
            # As one text, because each call into the page is slow.
            keys: list[str] = json.loads(window.JSON.stringify(window.Object.keys(storage)))
        return iter(keys)

    def __len__(self) -> int:
        return len(list(iter(self)))
