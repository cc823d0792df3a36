"""Steps, scrubs and plays a replay on the table. It never touches the save or the statistics."""

import asyncio
from collections.abc import Callable, Sequence

from ....engine.setup import Setup
from ....player.address import Options
from ....player.chairs import Chair
from ....player.links import LinkError
from ....web import dialogs, navigation
from ....web.app import App
from ....web.dom import Job, find, listen, make
from ....web.mode import Mode
from ....web.presses import on_press
from .. import watch_links
from ..replay import Replay
from ..rules import Game
from ..show.scenes import scene_of
from .page import narrator_of

PAUSE, PAUSE_AT_LESSON = 0.5, 3.5  # seconds, while it plays by itself


class ReplayMode(Mode):
    name = "replay"

    def __init__(self, app: App) -> None:
        self._app, self._stage = app, app.stage
        self._replay: Replay
        self._fragment = ""  # of the link that it came from
        self._step = 0
        self._autoplay = Job()
        on_press("replay", lambda _: self._open_own_game())
        self._on_press("replay-back", lambda: self._go(self._step - 1))
        self._on_press("replay-forward", self._forward)
        self._on_press("replay-lesson", self._go_to_lesson)
        self._on_press("replay-play", self._toggle_play)
        on_press("come-back", lambda _: app.live.come_back())
        on_press("share-watch", lambda _: self._share())
        dialogs.watch(self._offer_link)
        self._offer_link()  # Share may have been opened before this was connected
        listen(find("#replay-position").node, "input", lambda e: self._go(int(e.target.value)))

    @property
    def game(self) -> Game:
        return self._replay.game

    @property
    def setup(self) -> Setup:
        return self.game.setup

    @property
    def is_foreign(self) -> bool:
        return bool(self._fragment)

    def open_link(self, fragment: str) -> None:
        """Show the game in a link, or else the player's own with the reason."""
        try:
            self.open(watch_links.read(fragment), fragment)
        except LinkError as error:
            self._app.enter(self._app.live)
            self._app.notices.warn(str(error), lambda: self._app.text_for(Setup("")))

    def open(self, game: Game, fragment: str = "") -> None:
        self._replay, self._fragment = Replay(game), fragment
        self._app.enter(self)

    @property
    def chairs(self) -> Sequence[Chair]:
        return () if self.is_foreign else self._app.live.chairs

    @property
    def keeps_awake(self) -> bool:
        return bool(self._autoplay.task)

    def new_game(self) -> None:
        """Deal a new game, or from a link's replay return to the player's, which must survive."""
        if self.is_foreign:
            self._app.live.come_back()
        else:
            self._app.live.new_game()

    def address(self) -> tuple[Options, str]:
        return self._app.live.address()[0], self._fragment

    def begin(self) -> None:
        lessons = self._replay.lessons
        self._app.notices.move_on()
        find("#replay-position").attributes(max=self._replay.last_step)
        find("#lessons").children(*(make("option", value=step) for step in lessons))
        find("[data-do=replay-lesson]").attributes(hidden=not lessons)
        self._go(0)

    def redraw(self) -> None:
        label = self._app.text("replay.step", step=self._step, steps=self._replay.last_step)
        find("#replay-position").attributes(aria_valuetext=label).node.value = self._step
        narrator = narrator_of(self._app)
        self._stage.rest(scene_of(self._replay.picture(self._step, narrator), narrator))

    def leave(self) -> None:
        self._pause()

    def _open_own_game(self) -> None:
        if (game := self._app.live.session.game).result:
            self.open(game)

    def _game_to_share(self) -> Game:
        return self.game if self._app.mode is self else self._app.live.session.game

    def _offer_link(self) -> None:
        if find("#share").node.open:
            game = self._game_to_share()
            can_be_sent = game.result and watch_links.fits(game)
            find("[data-do=share-watch]").attributes(hidden=not can_be_sent)

    def _share(self) -> None:
        from ....web.dialogs import sharing  # only now, so that a game starts sooner

        link = navigation.link({}, watch_links.write(self._game_to_share()))
        sharing.send(self._app, "#share", self._app.text("share.watch"), link)

    def _on_press(self, action: str, handler: Callable[[], None]) -> None:
        on_press(action, lambda _: handler() if self._app.mode is self else None, repeatable=True)

    def _go(self, step: int) -> None:
        self._pause()
        self._step = min(max(step, 0), self._replay.last_step)
        self._stage.jump()
        self.redraw()

    def _go_to_lesson(self) -> None:
        lessons = list(self._replay.lessons) or [0]
        self._go(next((step for step in lessons if step > self._step), lessons[0]))

    def _forward(self) -> None:
        self._pause()
        self._advance()

    def _advance(self) -> None:
        if self._stage.playing:
            self.redraw()
        if self._step < self._replay.last_step:
            known = len(self._replay.view(self._step).events)
            self._step += 1
            narrator = narrator_of(self._app)
            pictures = self._replay.frames_to(self._step, narrator)
            scenes = (scene_of(picture, narrator) for picture in pictures)
            self._stage.play(scenes, known, self.redraw, phase="replay")

    def _toggle_play(self) -> None:
        if self._autoplay.task:
            self._pause()
            return
        if self._step == self._replay.last_step:
            self._go(0)
        self._autoplay.start(self._play())
        self._show_autoplay()

    async def _play(self) -> None:
        while self._step < self._replay.last_step:
            await self._stage.in_sight.wait()
            self._advance()
            await self._stage.finished()
            await asyncio.sleep(PAUSE_AT_LESSON if self._step in self._replay.lessons else PAUSE)
        self._pause()

    def _pause(self) -> None:
        self._autoplay.stop()
        self._show_autoplay()

    def _show_autoplay(self) -> None:
        self._app.wake_lock.keep(self.keeps_awake)
        find("[data-do=replay-play]").attributes(aria_pressed=bool(self._autoplay.task))
