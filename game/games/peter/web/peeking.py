"""On a flat table, a hand shows its faces only while its owner holds it."""

from pyscript import document, window

from ....engine.seats import Seat
from ....web.app import App
from ....web.dom import Js, find, listen
from ....web.presses import Gesture, Press, on_gesture, on_press

HOLD = 0.25  # seconds, so that a tap shows nothing
HOLDING_KEYS = ("Enter", " ")


class Peeking:
    def __init__(self, app: App) -> None:
        self._app = app
        on_press("peek", self._toggle, repeatable=True)
        on_gesture("peek", Gesture(self._hold, up=self._let_go, cancel=self._let_go, hold=HOLD))
        seats = find("#seats").node
        listen(seats, "keydown", self._key)
        listen(seats, "keyup", self._key)
        listen(seats, "focusout", self._lose_sight)
        listen(window, "blur", self._lose_sight)
        listen(document, "visibilitychange", self._lose_sight)

    def _hold(self, press: Press) -> None:
        self._show(press.node.value)

    def _toggle(self, button: Js) -> None:
        """Show or hide a hand for a screen reader, which cannot hold. A move hides it too."""
        self._show(None if self._peeker() == button.value else button.value)

    def _let_go(self, press: Press) -> bool:
        if self._peeker() == press.node.value:
            self._show(None)
        return False

    def _lose_sight(self, event: Js) -> None:
        # A press on a hand moves the focus too, away from something else.
        if event.type != "focusout" or event.target.matches(f"[data-peek][value={self._peeker()}]"):
            self._show(None)

    def _key(self, event: Js) -> None:
        if event.key in HOLDING_KEYS and event.target.matches("[data-peek]"):
            event.preventDefault()
            if not event.repeat:
                self._show(event.target.value if event.type == "keydown" else None)

    def _peeker(self) -> Seat | None:
        live = self._app.live
        is_flat = self._app.mode is live and live.setup.device == "flat"
        return live.session.viewer if is_flat else None

    def _show(self, seat: Seat | None) -> None:
        app = self._app
        if seat != self._peeker() and app.mode is app.live and app.stage.phase == "your-turn":
            app.live.session.viewer = seat
            scene = app.live.scene()
            hand = filter(None, app.live.session.game.view((seat,)).hands[seat]) if seat else ()
            app.stage.rest(scene, say=", ".join(map(app.narrator.card, hand)))
