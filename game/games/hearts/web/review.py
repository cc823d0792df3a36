"""Puts a finished deal on the table to step through, or to try another way. Nothing is stored."""

from collections.abc import Iterable, Iterator, Sequence

from ....display.presses import Choose, Key, Press
from ....display.scene import Scene
from ....engine.setup import Setup
from ....player.address import Options
from ....player.chairs import Chair
from ....player.session import Session, UnsavedSession
from ....web.app import App
from ....web.mode import Mode
from ....web.playing import Playing
from ..rules import Game
from ..show import review
from ..show.narrator import Narrator
from ..show.review import Leave, Review


def open_on(app: App) -> None:
    """Open the review of the deal that has just ended, or returns to it from a try."""
    if isinstance(app.mode, Trying):
        app.enter(app.mode.reviewing)
    elif app.mode is app.live and app.live.session.game.state.is_played_out:
        app.enter(Reviewing(app))


class Aside(Mode):
    """A mode beside the player's own game, which keeps its address and its people."""

    def __init__(self, app: App) -> None:
        self._app, self.real = app, app.live.session.game

    @property
    def setup(self) -> Setup:
        return self.real.setup

    @property
    def chairs(self) -> Sequence[Chair]:
        return self._app.live.chairs

    def address(self) -> tuple[Options, str]:
        return self._app.live.address()

    def new_game(self) -> None:
        self._app.live.new_game()

    @property
    def _narrator(self) -> Narrator:
        return Narrator(*self._app.narrator)


class Reviewing(Aside):
    name = "review"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._review, self._step = Review(self.real), 0

    def begin(self) -> None:
        self._app.notices.move_on()
        self.redraw()
        self._app.stage.take_focus()

    def redraw(self) -> None:
        self._app.stage.rest(self._review.scene(self._step, self._narrator), glide=True)

    def press(self, press: Press, key: Key | None = None) -> None:
        match press:
            case Choose(Leave.TO_SHEET):
                self._app.live.come_back()
            case Choose(Leave.TO_TRY) if game := self._review.before_choice(self._step):
                self._app.enter(Trying(self._app, self, game))
            case Choose(int(step)):
                self._step = step
                self.redraw()


class Trying(Aside, Playing):
    name = "try"

    def __init__(self, app: App, reviewing: Reviewing, game: Game) -> None:
        Aside.__init__(self, app)
        Playing.__init__(self, app)
        self.reviewing, self.real, self._start = reviewing, reviewing.real, game
        self._session = UnsavedSession(app.profile, app.live.session.save._replace(game=game))

    @property
    def session(self) -> Session:
        return self._session

    def begin(self) -> None:
        self._stage.jump()
        self.redraw()

    def scene(self) -> Scene:
        game, narrator = self.session.game, self._narrator
        if game.state.is_played_out:
            return review.tried(game.view(game.setup.order), self.real, narrator, self._start.actor)
        scene = review.trying(super().scene(), narrator)
        is_new = game is self._start and not self.session.draft and scene.phase == "your-turn"
        return scene._replace(hint=narrator.text("review.counts-nowhere")) if is_new else scene

    def _to_play(self, scenes: Iterator[Scene | None]) -> Iterable[Scene | None]:
        return (scene and review.trying(scene, self._narrator) for scene in scenes)
