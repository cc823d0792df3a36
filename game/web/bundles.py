"""Fetches a game's code, words, styles and markup when it is first needed."""

from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path

from pyodide.ffi import JsException

from .. import games
from ..games import Listing
from .dom import loader, spawn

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


def then(listings: Iterable[Listing], action: Callable[[], None], fail: Callable[[], None]) -> None:
    """Act once these games are here: at once if they are, so that a press keeps its effect."""

    async def wait() -> None:
        (action if await fetch(needed) else fail)()

    if needed := [listing for listing in listings if listing.folder in _missing]:
        spawn(wait())
    else:
        action()
