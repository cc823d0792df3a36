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
        """Empty the closed dialog, so that the sheet on the table is the only one in the page."""
        if not find("#scorepad").node.open:
            sheet.attributes(data_zone=None).html("")

    register("scorepad", fill)
    watch(clear)
