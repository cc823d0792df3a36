"""The scorepad of a match, while a deal is being played."""

from ...display.score_sheet import scorepad
from ..app import App
from ..dom import find
from . import register, watch


def connect(app: App) -> None:
    sheet = find("#scorepad .sheet")

    def fill() -> None:
        pad = scorepad(app.narrator, app.narrator.setup, app.live.session.save.pars)
        sheet.attributes(data_zone="sheet").html(pad)

    def clear() -> None:
        """Closed, it leaves the page, where the sheet on the table may take its place."""
        if not find("#scorepad").node.open:
            sheet.attributes(data_zone=None).html("")

    register("scorepad", fill)
    watch(clear)
