"""What only Find the Pairs has on the page: practising, and the result for a teacher."""

from datetime import date

from ....web import dates, dialogs
from ....web.app import App
from ....web.dialogs import sharing
from ....web.dom import Js, find, spawn
from ....web.presses import on_press
from ..show import ending
from ..show.narrator import Narrator
from ..show.report import report
from .faces import Faces


def connect(app: App) -> None:
    def practise(_: Js) -> None:
        game = app.live.session.game
        if game.result and isinstance(app.narrator, Narrator):
            cards = ending.to_practise(game.view(()), game.setup)
            app.live.switch(lambda switcher: switcher.practise(cards))

    def write_day(day: date) -> str:
        return dates.written(day, app.language, dateStyle="long")

    def copy_result() -> None:
        if isinstance(narrator := app.narrator, Narrator):
            save, journal = app.live.session.save, app.profile.journal.results(narrator.setup.game)
            find("#result-text").node.value = report(save, journal, narrator, write_day)
            spawn(sharing.copy(app, "#result-text", "#result-message"))

    Faces(app)
    on_press("practise", practise)
    dialogs.register("result", copy_result)
