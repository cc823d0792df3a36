"""Waits for a game's code, and says so. Of the games chosen for the table, only the last counts."""

import asyncio
from collections.abc import Callable, Iterable

from ..games import Listing
from . import bundles
from .dom import Job, spawn
from .notices import Notices

UNNOTICED = 0.25  # seconds: a shorter wait is not worth a notice
STALLED = 15.0


class Arrivals:
    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._for_table = Job()

    def then(self, listings: Iterable[Listing], action: Callable[[], object]) -> None:
        """Act once these games are here: at once if they are, so that a press keeps its effect."""
        if needed := bundles.missing(listings):
            spawn(self._wait(needed, action))
        else:
            action()

    def onto_table(self, listings: Iterable[Listing], action: Callable[[], object]) -> None:
        """Like `then`, for an action that takes the table. It replaces any that still waits."""

        self.call_off()
        if needed := bundles.missing(listings):
            self._for_table.start(self._wait(needed, action))
        else:
            action()

    def call_off(self) -> None:
        """Drop the game that is on its way, because the player has gone on with something else."""
        self._for_table.stop()

    async def _wait(self, needed: list[Listing], action: Callable[[], object]) -> None:
        download = asyncio.ensure_future(bundles.fetch(needed))  # it goes on if this is called off
        try:
            for seconds, key in ((UNNOTICED, "loading.game"), (STALLED, "loading.stalled")):
                await asyncio.wait([download], timeout=seconds)
                if not download.done():
                    self._notices.wait(key, title=needed[0].title_key(needed[0].usual_variant))
            has_come = await asyncio.shield(download)
        finally:
            self._notices.wait(None)
        if has_come:
            self._notices.retract("loading.failed")
            action()
        else:
            self._notices.warn("loading.failed")
