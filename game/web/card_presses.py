"""The one way from a pressed card or button of the table to the game."""

from ..display.presses import Cue
from ..display.scene import Key
from .app import App
from .dom import Js
from .presses import Gesture, Press, on_gesture, on_press


def connect(app: App) -> None:
    cards = app.stage.renderer.cards

    def lift(press: Press) -> None:
        if key := offered(app, press.node):
            cards.shift(key, pressed=True)

    def let_go(press: Press) -> bool:
        cards.shift(cards.key_of(press.node) or "")
        return press.is_on_target

    def poke(node: Js) -> None:
        """Wobble a character, a pile or a card. The answer is the same for every card."""
        app.stage.animator.wobble(node.querySelector(".figure") or node)
        app.stage.sound.play("poke")
        if card := node.getAttribute("data-card"):
            app.stage.say_card(card)

    on_press("poke", poke, repeatable=True)
    on_press("hurry", lambda _: app.stage.hurry(), repeatable=True)
    for gesture in ("press", "tap"):
        on_press(gesture, lambda node: pressed(app, node), repeatable=gesture == "tap")
        on_gesture(gesture, Gesture(lift, up=let_go, cancel=let_go))


def person_at(app: App, node: Js) -> str:
    """Return the seat for which a press on the node would act, if several people play."""
    scene = app.stage.scene
    if not (scene and app.narrator.setup.players > 1 and node.closest("#table *")):
        return ""
    return "" if _is_idle(app, node) else str(node.getAttribute("data-person") or scene.mover or "")


def _is_idle(app: App, node: Js) -> bool:
    """Return whether the node takes presses but makes no move, as a card that is already up."""
    key = offered(app, node)
    return bool(key and isinstance(app.stage.renderer.cards.drawn[key].look.press, Cue))


def is_scripted(app: App) -> bool:
    """Return whether a program is playing. People choose the instant speed in the settings."""
    return app.preferences.options.get("speed") == "instant"


def offered(app: App, node: Js) -> Key | None:
    cards = app.stage.renderer.cards
    key = cards.key_of(node)
    return key if key and cards.drawn[key].look.press else None


def pressed(app: App, node: Js) -> None:
    if key := offered(app, node):
        look = app.stage.renderer.cards.drawn[key].look
        app.stage.sound.play("tap")
        if look.face:
            app.stage.say_card(look.face)
        # A press may wait for the next scene, where an idle card could be the next person's move.
        if look.press is not Cue.NOTHING or app.narrator.setup.players == 1:
            app.stage.press(key)
