"""The player's own game. The session applies and saves a move, and then the stage shows it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from pyscript import window

from ...display import resting_scene
from ...display.event_scenes import after_loading, frames, offering
from ...display.scene import Key, Scene
from ...engine.rules import Arrange, Draw, HandOn
from ...engine.setup import OwnDeck, Setup
from ...engine.view import Eyes, view_of
from ...player import decks
from ...player.address import GAME_OPTIONS, Options, less, only
from ...player.chairs import Chair
from ...player.session import Session
from ...player.switcher import Switcher, last_played
from ..dom import IS_FRAMED, Js, find, listen
from ..parent_page import ParentPage
from ..presses import on_press

if TYPE_CHECKING:
    from ..app import App


class LiveGame:
    name = "game"
    is_foreign = False

    def __init__(self, app: "App", options: Options) -> None:
        self._app, self._stage = app, app.stage
        self._first_options = only(options, *GAME_OPTIONS)
        self._parent = ParentPage()
        self._has_begun = False
        self.on_rest: list[Callable[[Scene], None]] = []
        on_press("shuffle", self._shuffle)
        on_press("hand-on", lambda _: self._hand_on())
        on_press("continue", lambda _: self._take_device())
        on_press("undo", lambda _: self._undo())
        for moment in ("storage", "pageshow", "pagehide"):
            listen(window, moment, lambda _: self._catch_up())

    @cached_property
    def switcher(self) -> Switcher:
        """Made when first needed: somebody who only watches a link gets nothing stored."""
        return Switcher(self._app.profile, self._first_options, framed=IS_FRAMED)

    @property
    def session(self) -> Session:
        return self.switcher.session

    @property
    def setup(self) -> Setup:
        return self.session.game.setup

    @property
    def is_open(self) -> bool:
        return "switcher" in vars(self)

    @property
    def is_for_small_children(self) -> bool:
        return self.switcher.options.get("small") == "1"

    def chairs(self, remembered: Sequence[Chair]) -> Sequence[Chair]:
        return self.session.save.seated(remembered)

    @property
    def keeps_awake(self) -> bool:
        return self.setup.device == "flat"

    def address(self) -> tuple[Options, str]:
        return self.switcher.options if self.is_open else self._first_options, ""

    def begin(self) -> None:
        self._clear_notices()
        if self.switcher.just_dealt:
            self.switcher.just_dealt = False
            self._play_from(0, self.setup.people if self._app.narrator.listener else ())
        else:
            self._stage.jump()
            self.redraw()
        self._has_begun = True
        self._parent.ready()

    def redraw(self) -> None:
        self._rest(self.scene())

    def leave(self) -> None:
        self._parent.report()

    def scene(self) -> Scene:
        return resting_scene.at_rest(self.session, self._app.narrator, coached=self._app.coached)

    def draw(self, slot: int) -> None:
        def take_and_draw() -> None:
            self.session.take_device()
            self.session.draw(slot)

        state = self.session.game.state
        if self._stage.phase == "handover":
            self.move(take_and_draw, eyes=(state.actor,))
        elif self.session.may(Draw):
            self.move(lambda: self.session.draw(slot), picked=(state.giver, slot))

    def move(
        self, move: Callable[[], None], *, picked: Key | None = None, eyes: Eyes | None = None
    ) -> None:
        """A person watches their own move, so it is shown to the eyes from before it."""
        if self._app.mode is not self or self._stage.playing or self._catch_up():
            return
        known = len(self.session.game.events)
        eyes = () if self.setup.device == "flat" else self.session.eyes if eyes is None else eyes
        move()
        self._clear_notices()
        self._play_from(known, eyes, picked)

    def switch(self, change: Callable[[Switcher], None]) -> None:
        """Put another game on the table. If the last one's ending went unseen, tell it."""
        app, game, narrator = self._app, self.session.game, self._app.narrator
        lost = game.events[-1] if game.state.loser else None
        is_untold = lost and app.mode is self and self._stage.phase != "over"
        change(self.switcher)
        app.enter(self)
        if lost and is_untold and self.session.game.id != game.id:
            app.notices.tell(
                lambda: app.text(
                    "notice.ended", ending=narrator._replace(text=app.text).sentence(lost)
                )
            )

    def new_game(self) -> None:
        self.switch(Switcher.new_game)
        if self.session.save.is_unfinished and not self._stage.playing:
            self._app.notices.remark("notice.resumed")

    def come_back(self) -> None:
        """From a replay or a puzzle, to the game that was played last."""
        if not self.is_open and not self._first_options:
            self._first_options = dict(last_played(self._app.profile))
        self._app.enter(self)

    def open_deck(self, deck: OwnDeck) -> None:
        """A link's deck."""
        options = {**less(self.address()[0], "variant"), "deck": decks.as_option(deck)}
        if self.is_open:
            self.switch(lambda switcher: switcher.open(options))
        else:
            self._first_options = options
            self._app.enter(self)

    def play_deck(self, deck: OwnDeck) -> None:
        self.switch(lambda switcher: switcher.play_deck(decks.as_option(deck)))

    def forget_undo(self) -> None:
        if self._app.mode is self:
            self.switcher.forget_undo()

    def _clear_notices(self) -> None:
        can_undo = not self.is_for_small_children and self.switcher.undoable()
        self._app.notices.move_on("notice.abandoned" if can_undo else "")

    def _shuffle(self, button: Js) -> None:
        seat = button.value or None  # on a flat table, each seat has a button of its own
        if self._app.mode is self and self.session.may(Arrange, seat):
            self.move(lambda: self.session.shuffle(seat))

    def _hand_on(self) -> None:
        if self._stage.phase == "review" and self.session.may(HandOn):
            self.move(self.session.hand_on, eyes=())

    def _take_device(self) -> None:
        if self._stage.phase == "handover":
            self.move(self.session.take_device, eyes=(self.session.game.state.actor,))

    def _undo(self) -> None:
        if self._app.mode is self and self.switcher.undoable():
            self.switch(Switcher.undo)

    def _play_from(self, known: int, eyes: Eyes, picked: Key | None = None) -> None:
        session, is_first = self.session, not self._has_begun

        def scenes() -> Iterator[Scene]:
            events = session.game.events
            for scene in frames(view_of(events[:known], eyes), events[known:], self._app.narrator):
                yield scene._replace(evening=session.save.evening)
            yield from offering(self.scene())

        self._parent.expect(session.game)
        self._stage.play(
            after_loading(scenes()) if is_first else scenes(),
            known,
            self.redraw,
            picked=picked,
        )

    def _rest(self, scene: Scene) -> None:
        # A deal from a link is a detour, so its ending leads back.
        is_detour = scene.phase == "over" and "seed" in self.switcher.options
        waiting = (
            [entry for entry in self._app.profile.saves.entries() if entry.is_unfinished]
            if is_detour
            else []
        )
        find("#go-on").set(hidden=not waiting, value=waiting[0].id if waiting else None)
        self._stage.rest(scene)
        self._parent.report()
        for listener in self.on_rest:
            listener(scene)

    def _catch_up(self) -> bool:
        if not self.is_open:
            return False
        ours = self.session.save
        changed = self.switcher.catch_up()
        if changed and self._app.mode is self:
            self._app.enter(self)
            if self.session.game.id != ours.game.id and self._app.profile.saves.find(ours.game.id):
                self._app.notices.remark("notice.other-tab")
        return changed
