"""What only Find the Pairs has on the page: practising, and the result for a teacher."""

from ....web import dialogs
from ....web.app import App
from ....web.dialogs import sharing
from ....web.dom import Js, find, spawn
from ....web.presses import on_press
from ..show import ending
from ..show.narrator import Narrator
from .faces import Faces


def connect(app: App) -> None:
    def practise(_: Js) -> None:
        game = app.live.session.game
        if game.result and isinstance(app.narrator, Narrator):
            cards = ending.to_practise(game.view(()), game.setup)
            app.live.switch(lambda switcher: switcher.practise(cards))

    def copy_result() -> None:
        if isinstance(narrator := app.narrator, Narrator):
            report = ending.report(app.live.session.game.view(()), narrator)
            find("#result-text").node.value = report
            spawn(sharing.copy(app, "#result-text", "#result-message"))

    Faces(app)
    on_press("practise", practise)
    dialogs.register("result", copy_result)
