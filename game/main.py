"""Where the page starts Python: wires the controls to the game."""

from .web import dom, keyboard
from .web.app import App
from .web.dialogs import deck_editor, games, menu, sharing, unfinished
from .web.dialogs.calendar import CalendarDialog
from .web.dialogs.players import PlayersDialog
from .web.dialogs.settings import SettingsDialog
from .web.dialogs.statistics import StatisticsDialog
from .web.presses import Pointers
from .web.small_children import SmallChildren
from .web.touch import poking
from .web.touch.arranging import Arranging
from .web.touch.drawing import Drawing
from .web.touch.pairing import Pairing
from .web.touch.peeking import Peeking

CONTROLS = (
    *(keyboard.connect, Drawing, Pairing, Arranging, Peeking, poking.connect, SmallChildren),
    *(menu.connect, games.connect, unfinished.connect, sharing.connect, deck_editor.connect),
    *(PlayersDialog, SettingsDialog, StatisticsDialog, CalendarDialog),
)


def main() -> None:
    with dom.guarded():
        app = App()
        Pointers()
        for connect in CONTROLS:
            connect(app)
        app.open_link()
    dom.loader.ready()
