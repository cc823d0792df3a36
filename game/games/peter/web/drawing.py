"""Drawing a back: by a tap, by two taps, or by pulling it toward your own hand."""

from math import hypot

from ....display.scene import Key
from ....web.app import App
from ....web.card_presses import offered, pressed
from ....web.presses import SLIP, Gesture, Press, on_gesture, on_press

PULL = 40  # pixels nearer to your hand


class Drawing:
    def __init__(self, app: App) -> None:
        self._app, self._stage, self._cards = app, app.stage, app.stage.renderer.cards
        on_press("draw", lambda back: pressed(app, back))
        on_gesture("draw", Gesture(self._follow, self._follow, self._let_go, self._put_back))

    def _follow(self, press: Press) -> None:
        if key := offered(self._app, press.node):
            self._cards.shift(key, press.dx, press.dy, pressed=True)

    def _put_back(self, press: Press) -> None:
        self._cards.shift(self._cards.key_of(press.node) or "")

    def _let_go(self, press: Press) -> bool:
        key, scene = offered(self._app, press.node), self._stage.scene
        self._put_back(press)
        if not (key and scene):
            return False
        if self._is_pulled(press, key):
            self._cards.leave_at(key, press.dx, press.dy)
            self._cards.shift(key)
            return True
        if press.distance > SLIP and not press.is_on_target:
            return False
        taps_twice = "tap_twice" in self._app.preferences.current().switches
        if taps_twice and not self._cards.drawn[key].look.mark:
            again = self._app.text("prompt.again")
            self._stage.rest(scene.marking("chosen", key)._replace(status=again), say=again)
            return False
        return True

    def _is_pulled(self, press: Press, key: Key) -> bool:
        card, scene = self._cards.spots[key], self._stage.scene
        hand = self._stage.renderer.boxes[f"hand {scene and scene.mover}"]
        # Any part of the hand will do, so only the way across the table counts.
        toward = hand.spot(0, 1, 0)
        nearer = press.dx * (toward.x - hand.x) + press.dy * (toward.y - hand.y)
        is_there = hypot(card.x + press.dx - hand.x, card.y + press.dy - hand.y) < hand.height
        return is_there or nearer >= max(PULL, press.distance * 0.6)
