"""The table for small children: a tap to enter it, a long press to leave, and the finger."""

import asyncio

from ..display import company
from ..display.scene import Scene
from ..display.show import show_of
from ..player.address import Options, only
from .app import App
from .dom import Job, find
from .presses import Gesture, Press, on_gesture, on_press

HOLD = 2.0  # seconds; the ring round the button takes as long to fill


class SmallChildren:
    def __init__(self, app: App) -> None:
        self._app = app
        self._came_from: Options = {}
        self._holding, self._pointing = Job(), Job()
        on_press("small", lambda _: self._enter())
        # Only a key or a screen reader gets here: a pointer has to hold.
        on_press("grown-up", lambda _: self._leave())
        on_gesture("grown-up", Gesture(self._hold, up=self._let_go, cancel=self._let_go))
        app.live.on_rest.append(self._rested)
        app.on_dress.append(self._note_the_way_back)

    def _note_the_way_back(self) -> None:
        if (options := self._app.live.address()[0]).get("small") != "1":
            self._came_from = options

    def _enter(self) -> None:
        """Open the table for small children, with the game, deck and size of last time."""
        last = self._app.profile.saves.last_played(small="1")
        kept = only(last.options, "game", "variant", "deck", "size") if last else {}
        self._app.live.open({**kept, "small": "1"})

    def _leave(self) -> None:
        if self._app.mode.is_for_small_children:
            self._app.live.open(self._came_from)

    def _hold(self, _: Press) -> None:
        async def wait() -> None:
            await asyncio.sleep(HOLD)
            self._leave()

        find("#grown-up").attributes(data_held=True)
        self._holding.start(wait())

    def _let_go(self, _: Press) -> bool:
        find("#grown-up").attributes(data_held=False)
        self._holding.stop()
        return False

    def _rested(self, scene: Scene) -> None:
        async def point() -> None:
            await asyncio.sleep(show_of(self._app.mode.setup).patience)
            app, stage = self._app, self._app.stage
            still_waits = stage.scene is scene and stage.phase == "your-turn"
            if still_waits and (card := company.to_point_at(scene, stage.renderer.cards.spots)):
                if scene.advice and not app.mode.is_for_small_children:  # it is a hint
                    app.live.session.count_hint()
                stage.rest(scene.marking("point", card).pointing_at(card), say="")

        self._pointing.stop()
        if self._app.narrator.helps(scene.mover) and scene.phase == "your-turn":
            self._pointing.start(point())
