"""A small answer when a character, a card or a pile is touched. It is the same for every card."""

from ..app import App
from ..dom import Js
from ..presses import on_press


def connect(app: App) -> None:
    def answer(node: Js) -> None:
        app.stage.animator.wobble(node.querySelector(".figure") or node)
        app.stage.sound.play("poke")
        if card := node.getAttribute("data-card"):
            app.stage.voice.say(app.narrator.card(card), at_once=True)

    on_press("poke", answer, repeatable=True)
