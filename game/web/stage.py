"""Plays scenes one after the other, and owns the phase, the focus and what is said.

The game is saved before its scenes play, so they can be dropped at any time.
"""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from time import monotonic

from pyscript import document

from ..display import staging
from ..display.narrator import Narrator
from ..display.presses import Press
from ..display.scene import Glimpse, Key, Phase, Scene
from ..engine.cards import Card
from . import announcer, focus
from .animator import Animator
from .dom import find, on_resize, spawn
from .history import History
from .renderer import Renderer
from .sound import Sound
from .voice import Voice

FIRST_PAINT = 0.03  # seconds for the browser to show its answer to a tap, before the real work
A_FRAME = 0.02
CATCH_UP = 0.08  # seconds at most that a scene gives up because the one before ran late
HURRIED = 0.3  # the share of its time that a scene takes after a tap on the felt
DOUBLE_TAP = 0.35  # seconds in which the press that began the scenes may still be repeated


class Stage:
    def __init__(
        self,
        narrator: Callable[[], Narrator],
        rested: Callable[[], None],
        pressed: Callable[[Press, Key], None],
    ) -> None:
        self.renderer = Renderer()
        self.animator = Animator()
        self.sound, self.voice = Sound(), Voice()
        self.pace = 1.0
        self.phase: Phase = "busy"
        self.scene: Scene | None = None
        self.in_sight = asyncio.Event()  # cleared while something covers the table
        self.in_sight.set()
        self._narrator, self._rested, self._pressed = narrator, rested, pressed
        self._drawn_by: Narrator | None = None
        self._history = History()
        self._task: asyncio.Task[None] | None = None
        self._pause: asyncio.Future[None] | None = None  # while a frame is drawn and lingers
        self._waiting: list[Key] = []  # pressed while a scene was on its way
        self._glimpse: Glimpse | None = None
        self._announced = 0  # how many of the game's events
        self._follows_move = False
        self._is_drawing = self._is_hurried = False
        self._began = 0.0  # when the scenes that are playing were set off
        on_resize(self._refit, find("#center").node, find("#table").node)

    @property
    def playing(self) -> bool:
        return self._task is not None

    @property
    def is_open(self) -> bool:
        """Whether presses count while the scene plays."""
        return bool(self.scene and self.scene.is_open)

    @property
    def _tempo(self) -> float:
        """The factor for the time of the scene that is being drawn."""
        return self.pace * HURRIED if self._is_hurried else self.pace

    def press(self, key: Key) -> None:
        self._waiting.append(key)
        self._pass_on_presses()

    def hurry(self) -> None:
        """End this frame, and play the others quickly until the table next waits."""
        if self.playing and monotonic() - self._began > DOUBLE_TAP:
            self._is_hurried = True
            self.animator.stop()
            self.end_frame()

    def end_frame(self) -> None:
        """End the frame that lingers."""
        if self._pause:
            self._pause.set_result(None)
            self._pause = None

    def say_card(self, card: Card) -> None:
        narrator = self._narrator()
        if (language := narrator.setup.language_of(card)) or narrator.is_for_small_children:
            self.voice.say(narrator.card(card), at_once=True, language=language)

    def play(
        self,
        scenes: Iterable[Scene | None],
        known_events: int,
        then: Callable[[], None],
        *,
        picked: Key | None = None,
        phase: Phase = "busy",
    ) -> None:
        """Play these scenes. It returns at once, and `then` is always called in a later task.

        A None among the scenes is a moment for the browser, in the midst of longer work.
        """
        self.stop()
        announcer.clear()
        if not known_events:
            self.scene, self._waiting = None, []  # they were the last game's
        if phase != self.phase:
            self.phase = phase
            self.renderer.show_phase(phase)
            if not self.is_open:
                self.renderer.cards.lock(picked)
        self._announced, self._follows_move = known_events, True
        self._began = monotonic()
        self._task = spawn(self._play(scenes, then))

    def rest(self, scene: Scene, *, say: str | None = None, glide: bool = False) -> None:
        """Show a scene in which the table waits. `say` is announced in place of its words."""
        narrator, was = self._narrator(), self.phase
        if not self._follows_move:
            self.jump()
        elif scene.phase == "handover" and self.scene and self.scene.view.eyes:
            announcer.clear()  # the last person was told of cards that the next must not know
        self.stop()
        list(self._draw(scene, animated=glide and bool(self.pace)))
        was_played, self._follows_move = self._follows_move, False
        stays = was == scene.phase or scene.is_open
        focus.follow(scene.phase, leaving="body, #table" if stays else "body, #table, #table *")
        # At the end, the status is often the last event, which has been announced already.
        is_told = any(line and line.sentence == scene.status for line in self._history.lines[-1:])
        prompt = scene.hint if is_told and was_played else f"{scene.status} {scene.hint}".strip()
        announcer.announce(prompt if say is None else say)
        if was_played and was == "busy":
            self.sound.play(staging.ending(scene, narrator) or scene.sound)
            if narrator.helps(scene.mover) or (narrator.helped and scene.phase == "over"):
                self.voice.say(scene.spoken or scene.status)
        self._rested()

    def jump(self) -> None:
        """Drop what plays. The next scene does not follow from it, so its past is not announced."""
        self.stop()
        announcer.clear()
        self._follows_move, self._waiting = False, []

    def refuse(self, cards: Iterable[Key]) -> None:
        self.sound.play("wrong")
        for key in cards:
            self.animator.wobble(self.renderer.cards.drawn[key].element.node)

    def take_focus(self) -> None:
        focus.follow(self.phase, leaving="*")

    async def finished(self) -> None:
        if self._task:
            await asyncio.wait([self._task])

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
            self.animator.stop()
        self._task = self._pause = None
        self._is_hurried = False

    async def _play(self, scenes: Iterable[Scene | None], then: Callable[[], None]) -> None:
        await asyncio.sleep(FIRST_PAINT if self.pace else 0)
        if self.phase == "busy" and not self.is_open:
            focus.follow("busy", leaving="body, #table *")
        began = monotonic()
        for scene in scenes if self.pace else ():
            if not scene:
                await asyncio.sleep(0)
                continue
            if not self.in_sight.is_set():
                await self.in_sight.wait()
                began = monotonic()
            if not self.pace or document.hidden:
                break
            # In short tasks, so that a slow phone stays responsive.
            for pause in self._draw(scene, animated=True):
                await asyncio.sleep(pause)
            self._accompany(scene)
            # The time that drawing took is part of the scene, or a slow phone would drag.
            due = began + scene.motion.milliseconds * self._tempo / 1000
            await self._linger(max(due - monotonic(), 0.1))
            began = monotonic() - min(max(monotonic() - due, 0), CATCH_UP)
        self._task = None
        then()
        self._pass_on_presses()

    async def _linger(self, seconds: float) -> None:
        self._pause = pause = asyncio.get_running_loop().create_future()
        self._pass_on_presses()
        await asyncio.wait([pause], timeout=seconds)
        self._pause = None

    def _pass_on_presses(self) -> None:
        """Hand on the waiting presses one at a time, since each may begin new scenes."""
        while self._waiting and (self._pause or not (self.playing and self.is_open)):
            key = self._waiting.pop(0)
            if (card := self.renderer.cards.drawn.get(key)) and card.look.press:
                self._pressed(card.look.press, key)

    def _draw(self, scene: Scene, *, animated: bool) -> Iterator[float]:
        """Draw a scene in steps. Between them, yield the seconds that the browser could use."""
        narrator, events, renderer = self._narrator(), scene.view.events, self.renderer
        self._is_drawing = True
        renderer.cards.prepare(scene.looks, narrator)
        yield 0
        self._tell_glimpse(scene.glimpse, narrator)
        self._history.write(events, narrator)
        for line in self._history.lines[self._announced :] if self._follows_move else ():
            announcer.announce(line.sentence if line else "")
        self._announced = len(events)
        self.scene, self.phase, self._drawn_by = scene, scene.phase, narrator
        renderer.dress(scene, narrator)
        yield A_FRAME  # the faces and the words are drawn in one frame, and the cards in the next
        plan = renderer.plan(scene, narrator)
        yield 0
        animations = self.animator.prepare(scene, renderer, plan, self._tempo) if animated else []
        yield 0
        # These two share a task, or a frame would show the cards where they land.
        renderer.lay_out(scene, narrator, plan)
        self.animator.launch(animations)
        self._is_drawing = False

    def _tell_glimpse(self, glimpse: Glimpse | None, narrator: Narrator) -> None:
        if glimpse != self._glimpse:
            self._glimpse = glimpse
            announcer.forget_glimpse()
            if glimpse:
                card, where = glimpse
                announcer.glimpse(where, narrator.card(card), narrator.setup.language_of(card))
                self.say_card(card)

    def _accompany(self, scene: Scene) -> None:
        self.sound.play(scene.sound or scene.motion.kind)
        if scene.spoken and self._narrator().helps(scene.mover):
            self.voice.say(scene.spoken)
        if scene.is_open:
            focus.follow("your-turn", leaving="body")  # the card that had it may have gone
        if scene.can_skip or scene.winners is not None:
            focus.follow(self.phase)  # to Skip, and away from it when it goes

    def _refit(self) -> None:
        if self.scene and self._drawn_by and not self._is_drawing:
            plan = self.renderer.plan(self.scene, self._drawn_by)
            self.renderer.lay_out(self.scene, self._drawn_by, plan)
            if self.playing and not self.is_open:
                self.renderer.cards.lock(None)
