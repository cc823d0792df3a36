"""Before handing on: shuffle, move your cards by dragging or with Shift and an arrow, lift one."""

from math import hypot

from ....display.presses import Choose
from ....engine.cards import Card
from ....web import focus
from ....web.app import App
from ....web.dom import Js, find, listen
from ....web.presses import Gesture, Press, on_gesture, on_press
from .. import hands
from ..hands import Arrangement
from ..show.narrator import Narrator

STEPS = {"ArrowLeft": -1, "ArrowRight": 1}


class Arranging:
    def __init__(self, app: App) -> None:
        self._app, self._stage, self._cards = app, app.stage, app.stage.renderer.cards
        on_press("shuffle", self._shuffle)
        on_press("hand-on", lambda _: self._hand_on())
        on_press("arrange", lambda node: self._lift(node.dataset.card))
        on_gesture("arrange", Gesture(self._follow, self._follow, self._drop, self._put_back))
        listen(find("#seats").node, "keydown", self._key_down)

    @property
    def _arrangement(self) -> Arrangement:
        session = self._app.live.session
        return hands.arranged(session.game, session.draft)

    def _shuffle(self, button: Js) -> None:
        """Shuffle a hand. On a flat table, the button names the seat."""
        app = self._app
        if app.mode is app.live and isinstance(app.narrator, Narrator):
            game, is_hidden = app.live.session.game, self._stage.phase == "handover"
            if not is_hidden and (actions := hands.shuffling(game, button.value or game.actor)):
                app.live.act(*actions)

    def _hand_on(self) -> None:
        if self._stage.phase == "review":
            session = self._app.live.session
            self._app.live.act(*hands.handing_on(session.game, session.draft), eyes=())

    def _follow(self, press: Press) -> None:
        self._cards.shift(press.node.dataset.card, press.dx, press.dy, pressed=True)

    def _put_back(self, press: Press) -> None:
        self._cards.shift(press.node.dataset.card)

    def _drop(self, press: Press) -> bool:
        """Move the dragged card. Return True for a mere tap: it came down on its own slot."""
        self._put_back(press)
        if self._stage.phase != "review":
            return False
        card, hand, spots = press.node.dataset.card, self._arrangement.hand, self._cards.spots
        x, y = spots[card].x + press.dx, spots[card].y + press.dy
        nearest = min(hand, key=lambda one: hypot(spots[one].x - x, spots[one].y - y))
        if nearest == card:
            return True
        self._cards.leave_at(card, press.dx, press.dy)
        self._move(card, hand.index(nearest))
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
        app, moved = self._app, self._arrangement.moving(card, slot)
        name, place = app.narrator.card(card), moved.hand.index(card) + 1
        app.live.press(Choose(moved, app.text("prompt.moved", card=name, slot=place)))

    def _lift(self, card: Card) -> None:
        if self._stage.phase == "review":
            self._app.live.press(Choose(self._arrangement.lifting(card)))
