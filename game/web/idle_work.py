"""What is worked out in small steps while the table waits, so that an ending need not wait."""

import asyncio
from collections.abc import Callable

from ..player import par
from ..player.journal import Journal
from ..player.session import Session
from .dom import Job
from .stage import Stage

PAUSE = 0.05  # seconds


class IdleWork:
    def __init__(
        self, stage: Stage, is_waiting_with: Callable[[Session], bool], redraw: Callable[[], None]
    ) -> None:
        self._stage, self._is_waiting_with, self._redraw = stage, is_waiting_with, redraw
        self._reading, self._par = Job(), Job()

    def read_ahead(self, journal: Journal, game: str) -> None:
        """Read the game's results page by page."""

        async def read() -> None:
            pages = journal.read_ahead(game)
            await asyncio.sleep(PAUSE)
            while self._stage.playing or not next(pages, True):
                await asyncio.sleep(PAUSE)

        self._reading.start(read())

    def work_on_par(self, session: Session) -> None:
        """Work out par move by move, and show it if the deal is over."""

        async def work() -> None:
            known = len(session.save.pars)
            await asyncio.sleep(PAUSE)
            while self._is_waiting_with(session) and session.work_on_par():
                await asyncio.sleep(0)
            is_news = len(session.save.pars) > known and par.points_of(session.game) is not None
            if is_news and self._is_waiting_with(session):
                self._redraw()

        if par.applies(session.game.setup):
            self._par.start(work())
