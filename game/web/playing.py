"""A session on the table: it applies a move, and then the stage shows it."""

from collections.abc import Iterable, Iterator

from ..display import staging
from ..display.presses import Choose, Consult, Cue, Press, Redo, Refuse, Rewind, Roll
from ..display.scene import Key, Scene
from ..engine.protocol import Action
from ..engine.seats import Eyes
from ..engine.setup import Setup
from ..player.session import Session
from .mode import Mode
from .page import Page


class Playing(Mode):
    """What the player's own game shares with play that counts nowhere."""

    def __init__(self, page: Page) -> None:
        self._page, self._stage = page, page.stage

    @property
    def session(self) -> Session:
        raise NotImplementedError

    @property
    def setup(self) -> Setup:
        return self.session.game.setup

    def redraw(self) -> None:
        self.session.play_on()
        self._rest(self.scene())

    def scene(self) -> Scene:
        return staging.at_rest(self.session, self._page.narrator, self._page.preferences.current())

    def press(self, press: Press, key: Key | None = None) -> None:
        """Do what a press means. A game's own gesture may come here too, or go to `act`."""
        if not self._takes_input():
            return
        match press:
            case None | Cue.NOTHING:
                pass
            case Cue.HURRY:
                self._stage.end_frame()
            case Consult(ask):
                self.session.count_hint()
                self.press(ask(self.session.game), key)
            case Roll(ask):
                self.act(ask(self.session.game), picked=key)
            case Choose(draft, say, kept):
                self.session.choose(draft, kept)
                self._rest(self.scene(), say=say, glide=True)
            case Refuse(why, cards, draft):
                self.session.draft = draft
                self._rest(self.scene()._replace(status=why), say=why, glide=True)
                self._stage.refuse(cards)
            case Rewind(actions, say, draft):
                self.session.rewind(actions)
                self.session.draft = draft
                self._jump(say)
            case Redo(actions, say):
                self.session.act(*actions)
                self._jump(say)
            case _:
                self.act(press, picked=key)

    def act(self, *actions: Action, picked: Key | None = None, eyes: Eyes | None = None) -> None:
        """Make a person's move, and show it to the eyes from before it, so that they can watch."""
        if not self._takes_input():
            return
        session, before = self.session, self.session.game
        if session.phase == "handover":  # a move can lift the curtain
            session.take_device()
        eyes = () if before.setup.device == "flat" else session.eyes if eyes is None else eyes
        if actions and self._page.narrator.helps(before.actor):
            actions = (*before.rules.forgettable(before.state, actions[0]), *actions)
        if actions:
            session.act(*actions)
        self._page.arrivals.call_off()
        self._moved()
        if session.game.setup == before.setup:
            self._play_from(len(before.events), eyes, picked)
        else:
            self._dealt_again()

    def _takes_input(self) -> bool:
        is_ready = self._stage.is_open or not self._stage.playing
        return self._page.mode is self and is_ready

    def _moved(self) -> None:
        """Called when a person has changed the game, before that is shown."""

    def _dealt_again(self) -> None:
        """Called when a person has begun the next deal of a match."""

    def _to_play(self, scenes: Iterator[Scene | None]) -> Iterable[Scene | None]:
        """Return the scenes of a move as the stage is to play them."""
        return scenes

    def _rest(self, scene: Scene, *, say: str | None = None, glide: bool = False) -> None:
        self._stage.rest(scene, say=say, glide=glide)

    def _jump(self, say: str) -> None:
        """Show a position that no single move has led to."""
        self._moved()
        self._stage.jump()
        self._rest(self.scene(), say=say, glide=True)

    def _play_from(self, known: int, eyes: Eyes, picked: Key | None = None) -> None:
        session, page = self.session, self._page

        def scenes() -> Iterator[Scene | None]:
            """Yield the person's move first, so that no computer holds up the finger."""
            evening, shown = session.save.evening, len(session.game.events)
            yield from staging.frames(session.game, known, eyes, page.narrator, evening)
            yield from session.think()
            yield from staging.frames(session.game, shown, eyes, page.narrator, evening)
            yield from staging.lead_in(self.scene(), eyes, page.narrator)

        self._stage.play(self._to_play(scenes()), known, self.redraw, picked=picked)
