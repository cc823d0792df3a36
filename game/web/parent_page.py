"""Messages to a page that embeds the game. Nothing is taken from it."""

from pyscript import window

from ..engine.record import Game
from .dom import listen, loader, plain


class ParentPage:
    def __init__(self) -> None:
        self._greeted = False
        self._finished: Game | None = None
        listen(window, "pagehide", lambda _: self.report())

    def ready(self) -> None:
        if not self._greeted:
            self._greeted = True
            _post(type="ready")

    def expect(self, game: Game) -> None:
        """A result is known before it is shown. It is held back so as not to spoil the ending."""
        self._finished = game if game.state.loser else None

    def report(self) -> None:
        game, self._finished = self._finished, None
        if game:
            state, setup = game.state, game.setup
            result = {"loser": state.loser, "level": setup.level, "variant": setup.variant}
            _post(type="game-over", **result, draws=len(state.drawers), seats=setup.seats)


def _post(**message: object) -> None:
    loader.tellParent(plain({"source": "black-peter", **message}))
