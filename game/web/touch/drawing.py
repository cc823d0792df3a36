"""Drawing a back: by a tap, by two taps, or by pulling it toward your own hand."""

from math import hypot

from ...display.card_looks import CURTAIN
from ...display.scene import Key
from ..app import App
from ..cards import place
from ..dom import Js
from ..presses import SLIP, Gesture, Press, on_gesture, on_press

PULL = 40  # pixels nearer to your hand


class Drawing:
    def __init__(self, app: App) -> None:
        self._app, self._stage = app, app.stage
        on_press("draw", self._draw)
        on_gesture("draw", Gesture(self._follow, self._follow, self._let_go, self._put_back))

    def _draw(self, back: Js) -> None:
        if not self._stage.playing:
            self._stage.sound.play("tap")
            self._app.mode.draw(int(back.value))

    def _key(self, press: Press) -> Key | None:
        scene, cards = self._stage.scene, self._stage.table.cards.drawn
        holder = CURTAIN if self._stage.phase == "handover" else scene.staged if scene else None
        key = holder or "", int(press.node.value)
        return key if key in cards and cards[key].look.offered else None

    def _follow(self, press: Press) -> None:
        if key := self._key(press):
            card = self._stage.table.cards.drawn[key]
            place(card.element.set(data_pressed=True), card.spot, press.dx, press.dy)

    def _put_back(self, press: Press) -> None:
        for card in self._stage.table.cards.drawn.values():
            if card.look.slot == int(press.node.value):
                place(card.element.set(data_pressed=False), card.spot)

    def _let_go(self, press: Press) -> bool:
        key, scene, cards = self._key(press), self._stage.scene, self._stage.table.cards
        self._put_back(press)
        if not (key and scene):
            return False
        if self._is_pulled(press, key):
            cards.move(key, press.dx, press.dy)
            place(cards.drawn[key].element, cards.drawn[key].spot)
            return True
        if press.distance > SLIP and not press.is_on_target:
            return False
        if self._app.preferences.current().tap_twice and key not in scene.marks:
            chosen = scene._replace(marks=(key,), motion=scene.motion._replace(kind="chosen"))
            self._stage.rest(chosen, say=self._app.text("prompt.again"))
            return False
        return True

    def _is_pulled(self, press: Press, key: Key) -> bool:
        table, scene = self._stage.table, self._stage.scene
        card, hand = table.cards.drawn[key].spot, table.boxes[f"hand {scene and scene.mover}"]
        # Any part of the hand will do, so only the way across the table counts.
        toward = hand.spot(0, 1, 0)
        nearer = press.dx * (toward.x - hand.x) + press.dy * (toward.y - hand.y)
        is_there = hypot(card.x + press.dx - hand.x, card.y + press.dy - hand.y) < hand.height
        return is_there or nearer >= max(PULL, press.distance * 0.6)
