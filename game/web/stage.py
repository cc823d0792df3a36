"""Plays scenes one after the other. The game is already saved, so they can be dropped any time."""

import asyncio
from collections.abc import Callable, Iterable

from pyscript import document

from ..display.narrator import Narrator
from ..display.scene import Scene
from . import focus, journal
from .dom import Js, find, listen, spawn
from .motion import Animator
from .sound import Sound
from .table import Table, ending

FIRST_PAINT = 0.05  # seconds for the browser to show its answer to a tap, before the real work


class Stage:
    def __init__(self, narrator: Callable[[], Narrator]) -> None:
        self.table = Table()
        self.sound = Sound()
        self.pace = 1.0
        self.scene: Scene | None = None
        self._narrator = narrator
        self._animator = Animator(self.table)
        self._journal = journal.Journal()
        self._task: asyncio.Task[None] | None = None
        self._announced = 0  # how many of the game's events
        listen(find("#table").node, "pointerdown", self._answer_finger)

    @property
    def playing(self) -> bool:
        return self._task is not None

    def play(self, scenes: Iterable[Scene], known_events: int, then: Callable[[], None]) -> None:
        """Returns at once. Even at instant speed, `then` is called in a later task."""
        self.stop()
        if not known_events:
            self.scene = None  # it was the last game's
        self._announced = known_events
        self._task = spawn(self._play(scenes, then))

    async def finished(self) -> None:
        if self._task:
            await asyncio.wait([self._task])

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None
        self._animator.stop()

    def rest(self, scene: Scene) -> None:
        ended = scene.phase == "over" and self.table.phase == "busy"
        self.stop()
        self._prepare(scene)
        self._arrange(scene)
        focus.restore()
        if ended:
            self.sound.play(ending(scene, self._narrator()) or "")

    def skip_announcing(self, known_events: int) -> None:
        self._announced = known_events

    def _answer_finger(self, event: Js) -> None:
        """On a touch screen, both the click and `:active` come too late to feel immediate."""
        if self.pace and (target := event.target).matches(".back:enabled"):
            self._animator.swell(target)
            if event.pointerType == "touch":
                event.preventDefault()  # the click still comes, with no mouse events to delay it

    async def _play(self, scenes: Iterable[Scene], then: Callable[[], None]) -> None:
        await asyncio.sleep(FIRST_PAINT if self.pace else 0)
        for scene in scenes:
            if not self.pace or document.hidden:
                break
            milliseconds = scene.motion.milliseconds * self.pace
            # Three short tasks, so that a slow phone stays responsive.
            self._prepare(scene)
            await asyncio.sleep(0)
            starts = self._animator.measure(scene)
            await asyncio.sleep(0)
            self._arrange(scene)
            await self._animator.launch(scene, starts, milliseconds)
            self.sound.play(scene.motion.kind)
            await asyncio.sleep(milliseconds / 1000)
        self._task = None
        then()

    def _prepare(self, scene: Scene) -> None:
        narrator, events = self._narrator(), scene.view.events
        if scene.view.lost:
            focus.park("#skip")
        self.table.prepare(scene, narrator)
        self._journal.write(scene.view, narrator)
        for event in events[self._announced :]:
            journal.announce(narrator.sentence(event))
        self._announced = len(events)

    def _arrange(self, scene: Scene) -> None:
        self.scene = scene
        self.table.arrange(scene, self._narrator())
