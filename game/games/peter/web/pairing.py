"""Help for somebody who does not find a pair: two cards stir, and then a finger points."""

import asyncio

from ....display.scene import Scene
from ....engine.rules import Lay
from ....web.app import App
from ....web.dom import Job

STIR_AFTER, POINT_AFTER = 5, 4  # idle seconds, and then as many more


class PairingHelp:
    def __init__(self, app: App) -> None:
        self._app, self._stage, self._live = app, app.stage, app.live
        self._help = Job()
        self._pointed_in: object = None  # the position in which the finger was last needed
        app.live.on_rest.append(self._wait)

    def _wait(self, scene: Scene) -> None:
        self._help.stop()
        if scene.phase == "pairing":
            self._help.start(self._give_help())

    async def _give_help(self) -> None:
        """Stir a pair, then point. A child who needed the finger gets it again at once."""
        if self._pointed_in is not self._live.session.game:
            await asyncio.sleep(STIR_AFTER)
            self._hint("stir")
            await asyncio.sleep(POINT_AFTER)
        self._pointed_in = self._live.session.game
        self._hint("point")

    def _hint(self, mark: str) -> None:
        if self._stage.phase != "pairing":
            return
        session, narrator = self._live.session, self._app.narrator
        pairs = [lay.cards for lay in session.game.legal_actions() if isinstance(lay, Lay)]
        pair = next((cards for cards in pairs if session.draft in cards), pairs[0])
        if session.draft not in pair:
            session.draft = None
        first, second = sorted(pair, key=lambda card: card != session.draft)
        scene = self._live.scene().marking(mark, first, second)
        if mark == "point":
            self._stage.rest(scene.pointing_at(second if session.draft else first), say="")
        else:
            names = {"first": narrator.card(first), "second": narrator.card(second)}
            self._stage.rest(scene, say=narrator.text("prompt.pair-hint", **names))
