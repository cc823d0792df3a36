"""What only Black Peter has on the page: its gestures, the coach, replays and puzzles."""

from functools import cache, partial
from importlib import import_module
from typing import TYPE_CHECKING

from ....player import links
from ....player.address import Options, only
from ....web.app import App
from ....web.leisure import connect_at_leisure
from ....web.presses import on_press
from ..listing import LISTINGS
from . import page
from .arranging import Arranging
from .drawing import Drawing
from .pairing import PairingHelp
from .peeking import Peeking

if TYPE_CHECKING:
    from .puzzle import PuzzleMode
    from .replay import ReplayMode


def connect(app: App) -> None:
    @cache
    def puzzles() -> "PuzzleMode":
        from .puzzle import PuzzleMode  # only now, so that a game starts sooner

        return PuzzleMode(app)

    @cache
    def replays() -> "ReplayMode":
        from .replay import ReplayMode

        return ReplayMode(app)

    def open_link(options: Options, fragment: str) -> bool:
        if links.carries(fragment, "watch"):
            replays().open_link(fragment)
        elif "puzzle" in options and not links.carries(fragment, "deck"):
            puzzles().open(only(options, *LISTINGS[0].extras))
        else:
            return False
        return True

    for connect_part in (page.connect, Drawing, PairingHelp, Arranging, Peeking):
        connect_part(app)
    app.link_openers.append(open_link)
    on_press("puzzle", lambda button: puzzles().open({"puzzle": button.value}))
    connect_at_leisure([replays, partial(_connect_calendar, app)], lambda: app.stage.playing)


def _connect_calendar(app: App) -> None:
    import_module(".calendar", __package__).CalendarDialog(app)
