"""The path of a move: the session applies and saves it, and then the stage shows it."""

from collections.abc import Callable
from typing import Protocol

from pyscript import window

from ..display import resting_scene as presenter
from ..display.event_scenes import frames
from ..display.narrator import Narrator
from ..display.scene import Key, Scene
from ..engine.rules import Setup
from ..engine.view import Eyes, view_of
from ..player import links
from ..player.settings import SPEEDS
from ..player.store import Store
from ..released.profile import Profile
from ..released.session import Session
from . import address, focus, journal, language
from .dom import Js, find, listen, loader, on_press
from .host import Host
from .notices import Notices
from .shelf import Shelf
from .stage import Stage


class Guest(Protocol):
    """Something that borrows the table from the player's game: a replay."""

    def draw(self) -> Scene: ...
    def pause(self) -> None: ...


class App:
    def __init__(self) -> None:
        options, rejected = address.read()
        self.text = language.text_in(loader.language)
        self.notices = Notices(self.text)
        self.profile = Profile(Store(Shelf(), self.notices.warn))
        self.session = Session(self.profile, options)
        self.narrator = Narrator(self.text, Setup(""))
        self.stage = Stage(lambda: self.narrator)
        self.guest: Guest | None = None
        self._host = Host()
        self._coached = False
        for name, typed in rejected.items():
            key = "notice.long-seed" if name == "seed" and typed else "notice.option"
            self.notices.warn(key, option=name, value=typed[:40])
        on_press("draw", self._draw)
        on_press("shuffle", lambda _: self._move("review", self.session.shuffle))
        on_press("hand-on", lambda _: self._move("review", self.session.hand_on))
        on_press("continue", lambda _: self._move("handover", self.session.take_device))
        on_press("new-game", lambda _: self._new_game())
        on_press("undo", lambda _: self._undo())
        on_press("skip", lambda _: self._rest())
        for moment in ("storage", "pageshow"):
            listen(window, moment, lambda _: self._catch_up())

    def enter(self) -> None:
        """Bring the player's own game to the table."""
        if links.is_watch_fragment(window.location.hash):
            address.rewrite(self.session.options)
        self.session.open()
        self._show_game()

    def change_game(self, change: Callable[[], None], *, expects_deal: bool = True) -> None:
        journal.hush()
        self.session.open()
        change()
        address.rewrite(self.session.options)
        resumed = not self.session.just_dealt
        self._show_game()
        if resumed and expects_deal:
            self.notices.remark(self.text("notice.resumed"))

    def prefer(self, name: str, value: object) -> None:
        journal.hush()  # it may be in the old language
        named = name in self.session.options
        self.session.prefer(name, value)
        if named:
            address.rewrite(self.session.options, window.location.hash)
        self.refresh()

    def refresh(self) -> None:
        """Apply changed settings. A move plays on, unless the speed is instant or the words new."""
        before = self.narrator
        self.dress(before.setup, spectating=before.spectating)
        if self.stage.playing and self.stage.pace and self.narrator == before:
            return
        if self.guest:
            self.guest.draw()
        else:
            self._rest()

    def dress(self, setup: Setup, *, spectating: bool = False) -> None:
        """Set the page up for a game: its words, its pace and its switches."""
        settings, no_coach = self.session.preferences(), presenter.why_no_coach(setup)
        self.notices.text = self.text = language.apply(settings.lang or loader.language, setup)
        self.notices.draw()
        names = ("", "", "") if spectating else settings.names
        self.narrator = Narrator(self.text, setup, names, spectating)
        self.stage.pace, self.stage.sound.on = SPEEDS[settings.speed], settings.sound
        self._coached = settings.coach and not no_coach
        find("#screen").set(data_instant=not self.stage.pace)
        find("#sound").set(aria_checked=str(settings.sound).lower())
        find("#coach").set(aria_checked=str(self._coached).lower(), data_unavailable=bool(no_coach))

    def _draw(self, back: Js) -> None:
        slot = int(back.dataset.slot)
        picked = self.session.game.state.giver, slot
        self._move("your-turn", lambda: self.session.draw(slot), picked)

    def _move(self, phase: str, move: Callable[[], None], picked: Key | None = None) -> None:
        if self.stage.table.phase != phase or self._catch_up():
            return
        known, eyes = len(self.session.game.events), self.session.eyes
        focus.park()
        journal.hush()
        move()
        self.stage.table.lock(picked)
        self.notices.move_on(can_undo=bool(self.session.abandoned))
        # A person watches their own move, but sees no more faces once they have handed on.
        handed_on = phase == "review" and not self.session.holder
        self._play_from(known, () if handed_on else eyes)

    def _new_game(self) -> None:
        if self.narrator.spectating:  # the visitor's own game is out of sight, and must survive
            self.enter()
        else:
            self.change_game(self.session.new_game)

    def _undo(self) -> None:
        if self.session.abandoned:
            self.change_game(self.session.undo, expects_deal=False)

    def _show_game(self) -> None:
        if self.guest:
            self.guest.pause()
        self.guest, game = None, self.session.game
        self._host.report()
        self.dress(game.setup)
        focus.park()
        self.notices.move_on(can_undo=bool(self.session.abandoned))
        if self.session.just_dealt:
            self.session.just_dealt = False
            self.stage.table.lock()
            self._play_from(0, game.setup.people if game.setup.players == 1 else ())
        else:
            self.stage.skip_announcing(len(game.events))
            self._rest()
        self._host.ready()

    def _play_from(self, known: int, eyes: Eyes) -> None:
        game = self.session.game
        self._host.expect(game)
        view = self.stage.scene and self.stage.scene.view
        if not view or (view.eyes, len(view.events)) != (eyes, known):
            view = view_of(game.events[:known], eyes)
        self.stage.play(frames(view, game.events[known:], self.narrator), known, then=self._rest)

    def _rest(self) -> None:
        scene = presenter.at_rest(self.session, self.narrator, coached=self._coached)
        self.stage.rest(scene)
        # At the end, the status is the last event, which has been announced already.
        journal.announce(scene.hint if scene.view.lost else f"{scene.status} {scene.hint}".strip())
        self._host.report()

    def _catch_up(self) -> bool:
        changed = self.session.catch_up()
        if changed and not self.guest:
            journal.hush()
            self._show_game()
        return changed
