"""Fetches a game's code, words, styles and markup when it is first needed."""

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from pyodide.ffi import JsException

from .. import games
from ..games import Listing
from .dom import loader

_missing = set(games.FOLDERS)


async def fetch(listings: Iterable[Listing]) -> bool:
    """Make these games ready to import. Return False if one could not be had."""
    for folder in {listing.folder for listing in listings} & _missing:
        try:
            code = await loader.fetchGame(folder)
        except JsException:
            return False
        if folder in _missing:  # unless a second request was quicker
            _missing.remove(folder)
            Path(f"{folder}.zip").write_bytes(code.to_bytes())
            package = import_module(f".{folder}", games.__name__)
            package.__path__.append(f"{folder}.zip/game/games/{folder}")
    return True


def missing(listings: Iterable[Listing]) -> list[Listing]:
    return [listing for listing in listings if listing.folder in _missing]
