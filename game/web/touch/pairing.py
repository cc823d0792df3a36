"""Finding your own pairs. The first card chosen is not a move, so only the page knows it."""

import asyncio

from ...display.scene import Motion, Scene
from ...engine import rules
from ...engine.cards import Card
from ...engine.rules import Lay
from ..app import App
from ..dom import Js, spawn
from ..presses import on_press

STIR_AFTER, POINT_AFTER = 5, 4  # idle seconds, and then as many more


class Pairing:
    def __init__(self, app: App) -> None:
        self._app, self._stage, self._live = app, app.stage, app.live
        self._chosen: Card | None = None
        self._help: asyncio.Task[None] | None = None
        self._is_pointing = False
        on_press("pair", self._choose, repeatable=True)
        app.live.on_rest.append(self._begin)

    def _begin(self, scene: Scene) -> None:
        self._chosen, self._is_pointing = None, False
        self._wait(scene)

    def _choose(self, button: Js) -> None:
        card, chosen, session = str(button.dataset.card), self._chosen, self._live.session
        if self._stage.phase != "pairing":
            return
        self._stage.voice.say(self._app.narrator.card(card), at_once=True)
        if chosen and session.is_pair(chosen, card):
            self._live.move(lambda: session.lay(chosen, card))
            return
        is_wrong = chosen not in (None, card)
        # A double tap must not take the choice back, so only a second card does.
        self._chosen = None if is_wrong else card
        say = self._app.text("prompt.no-pair") if is_wrong else ""
        self._show("chosen", () if is_wrong else (card,), say)
        self._stage.sound.play("wrong" if is_wrong else "tap")
        for wrong in (chosen or "", card) if is_wrong else ():
            self._stage.animator.wobble(self._stage.table.cards.drawn[wrong].element.node)
        self._wait(self._live.scene())

    def _wait(self, scene: Scene) -> None:
        if self._help:
            self._help.cancel()
        self._help = spawn(self._give_help()) if scene.phase == "pairing" else None

    async def _give_help(self) -> None:
        """A child who needed the finger for the first card gets it at once for the second."""
        if not self._is_pointing:
            await asyncio.sleep(STIR_AFTER)
            self._hint("stir")
            await asyncio.sleep(POINT_AFTER)
        self._is_pointing = True
        self._hint("point")

    def _hint(self, kind: str) -> None:
        if self._stage.phase != "pairing":
            return
        state, narrator = self._live.session.game.state, self._app.narrator
        pairs = [
            one.cards for one in rules.legal_actions(state, state.actor) if isinstance(one, Lay)
        ]
        pair = next((cards for cards in pairs if self._chosen in cards), pairs[0])
        if self._chosen not in pair:
            self._chosen = None
        first, second = sorted(pair, key=lambda card: card != self._chosen)
        say = narrator.text(
            "prompt.pair-hint", first=narrator.card(first), second=narrator.card(second)
        )
        # The finger points at the last mark.
        self._show(
            kind,
            (first, second) if self._chosen else (second, first),
            say if kind == "stir" else "",
        )

    def _show(self, kind: str, marks: tuple[Card, ...], say: str) -> None:
        scene = self._live.scene()._replace(
            marks=marks, motion=Motion(kind, 0), chosen=self._chosen
        )
        self._stage.rest(scene, say=say)
