"""Before handing on: move your cards by dragging or with Shift and an arrow, and lift one."""

from math import hypot

from ...engine.cards import Card
from .. import focus
from ..app import App
from ..cards import place
from ..dom import Js, find, listen
from ..presses import Gesture, Press, on_gesture, on_press

STEPS = {"ArrowLeft": -1, "ArrowRight": 1}


class Arranging:
    def __init__(self, app: App) -> None:
        self._app, self._stage, self._cards = app, app.stage, app.stage.table.cards
        on_press("arrange", lambda node: self._lift(node.dataset.card))
        on_gesture("arrange", Gesture(self._follow, self._follow, self._drop, self._put_back))
        listen(find("#seats").node, "keydown", self._key_down)

    def _follow(self, press: Press) -> None:
        if card := self._cards.drawn.get(press.node.dataset.card):
            place(card.element.set(data_pressed=True), card.spot, press.dx, press.dy)

    def _put_back(self, press: Press) -> None:
        if card := self._cards.drawn.get(press.node.dataset.card):
            place(card.element.set(data_pressed=False), card.spot)

    def _drop(self, press: Press) -> bool:
        """A card that comes down nearest to its own slot was only tapped."""
        self._put_back(press)
        card, hand = (
            press.node.dataset.card,
            [one for one in self._cards.drawn.values() if one.look.movable],
        )
        if self._stage.phase != "review":
            return False
        held = self._cards.drawn[card]
        x, y = held.spot.x + press.dx, held.spot.y + press.dy
        nearest = min(hand, key=lambda one: hypot(one.spot.x - x, one.spot.y - y))
        if nearest is held:
            return True
        self._cards.move(card, press.dx, press.dy)
        self._move(card, nearest.look.slot or 0)
        return False

    def _key_down(self, event: Js) -> None:
        if self._stage.phase != "review" or not event.target.matches("[data-do=arrange]"):
            return
        card, slot = event.target.dataset.card, int(event.target.dataset.slot)
        if event.key in STEPS and event.shiftKey:
            self._move(card, max(0, slot + STEPS[event.key]))
            focus.move_to(self._cards.drawn[card].element.node)
        elif event.key in ("Enter", " "):
            if not event.repeat:
                self._lift(card)
        else:
            return
        event.preventDefault()

    def _move(self, card: Card, slot: int) -> None:
        self._app.live.session.move_card(card, slot)
        scene = self._app.live.scene()
        slot = scene.view.hands[scene.staged or ""].index(card)
        said = self._app.text("prompt.moved", card=self._app.narrator.card(card), slot=slot + 1)
        self._stage.rest(scene, say=said, glide=True)

    def _lift(self, card: Card) -> None:
        if self._stage.phase == "review":
            self._app.live.session.hold_higher(card)
            self._stage.rest(self._app.live.scene(), say="", glide=True)
