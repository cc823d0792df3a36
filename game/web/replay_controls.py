"""Steps, scrubs and plays a replay on the table. It never touches the save or the statistics."""

import asyncio

from pyscript import window

from ..display.replay import Replay
from ..display.scene import Scene
from ..engine.record import Game
from ..player import links
from ..player.links import LinkError
from . import focus, journal
from .app import App
from .dom import find, listen, make, on_press, spawn

PAUSE, PAUSE_AT_LESSON = 0.5, 3.5  # seconds, while it plays by itself


class ReplayControls:
    def __init__(self, app: App) -> None:
        self._app = app
        self._replay: Replay
        self._step = 0
        self._autoplay: asyncio.Task[None] | None = None
        on_press("replay", lambda _: self._open(app.session.game, spectating=False))
        on_press("replay-back", lambda _: self._go(self._step - 1), repeatable=True)
        on_press("replay-forward", lambda _: self._forward(), repeatable=True)
        on_press("replay-lesson", lambda _: self._go(self._next_lesson()), repeatable=True)
        on_press("replay-play", lambda _: self._toggle_play(), repeatable=True)
        on_press("replay-close", lambda _: self._close())
        listen(find("#replay-position").node, "input", lambda e: self._go(int(e.target.value)))
        listen(window, "hashchange", lambda _: self.open_link())

    def game_on_table(self) -> Game:
        return self._replay.game if self._app.guest else self._app.session.game

    def open_link(self) -> bool:
        if not links.is_watch_fragment(window.location.hash):
            return False
        try:
            self._open(links.read_watch_fragment(window.location.hash), spectating=True)
        except LinkError as error:
            self._close()
            self._app.notices.warn(error.cause)
        return True

    def _open(self, game: Game, *, spectating: bool) -> None:
        self._replay = replay = Replay(game)
        self._app.guest = self
        self._app.dress(game.setup, spectating=spectating)
        self._app.notices.move_on()
        find("#replay-position").set(max=replay.last_step)
        find("#lessons").hold(*(make("option").set(value=step) for step in replay.lessons))
        find("[data-do=replay-lesson]").set(hidden=not replay.lessons)
        focus.park()
        self._go(0)

    def _close(self) -> None:
        journal.hush()
        self._app.enter()

    def _go(self, step: int) -> None:
        self.pause()
        self._step = min(max(step, 0), self._replay.last_step)
        journal.hush()
        self._app.stage.skip_announcing(len(self._replay.views[self._step].events))
        self._arrive()

    def _forward(self) -> None:
        self.pause()
        self._advance()

    def _advance(self) -> None:
        self.draw()  # ends a move that is still playing
        journal.hush()
        if self._step < self._replay.last_step:
            known = len(self._replay.views[self._step].events)
            self._step += 1
            scenes = self._replay.frames_to(self._step, self._app.narrator)
            self._app.stage.play(scenes, known, then=self._arrive)

    def _arrive(self) -> None:
        scene = self.draw()
        journal.announce(f"{scene.status} {scene.hint}".strip())

    def draw(self) -> Scene:
        scene = self._replay.scene(self._step, self._app.narrator)
        label = self._app.text("replay.step", step=self._step, steps=self._replay.last_step)
        find("#replay-position").set(aria_valuetext=label).node.value = self._step
        self._app.stage.rest(scene)
        return scene

    def _next_lesson(self) -> int:
        lessons = list(self._replay.lessons)
        return next((step for step in lessons if step > self._step), lessons[0])

    def _toggle_play(self) -> None:
        if self._autoplay:
            self.pause()
            return
        if self._step == self._replay.last_step:
            self._go(0)
        self._autoplay = spawn(self._play())
        find("[data-do=replay-play]").set(aria_pressed="true")

    async def _play(self) -> None:
        while self._step < self._replay.last_step:
            self._advance()
            await self._app.stage.finished()
            await asyncio.sleep(PAUSE_AT_LESSON if self._step in self._replay.lessons else PAUSE)
        self.pause()

    def pause(self) -> None:
        if self._autoplay:
            self._autoplay.cancel()
        self._autoplay = None
        find("[data-do=replay-play]").set(aria_pressed="false")
