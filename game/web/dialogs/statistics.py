"""The statistics, for one game and one number of seats at a time."""

from pyscript import window

from ...display.catalogue import Text
from ...engine.seats import TABLES
from ...engine.variants import LEVELS, OWN, VARIANTS
from ...player.stats import Tally
from ...teaching.luck import blind_loss
from ..app import App
from ..dom import Element, find, listen, make
from . import register
from .backups import Backups

FIGURES = ("played", "safe", "out_first", "lost", "streak", "best_streak")


def connect(app: App) -> None:
    StatisticsDialog(app)


class StatisticsDialog:
    def __init__(self, app: App) -> None:
        self._app = app
        self._backups = Backups(app, self._fill)
        register("statistics", self._fill)
        listen(find("#stats-choice").node, "change", lambda _: self._draw())
        listen(window, "storage", lambda _: self._draw() if find("#statistics").node.open else None)

    def _fill(self) -> None:
        text, setup = self._app.text, self._app.mode.setup
        games = (
            make("option").set(value=name).say(text(f"variant.{name}")) for name in (*VARIANTS, OWN)
        )
        find("#stats-variant").hold(*games).node.value = setup.variant
        find("#stats-seats").hold(*(make("option").say(str(n)) for n in TABLES)).node.value = str(
            setup.seats
        )
        self._backups.tell("")
        self._draw()

    def _draw(self) -> None:
        stats, text = self._app.profile.stats(), self._app.text
        variant, seats = find("#stats-variant").node.value, int(find("#stats-seats").node.value)
        safe = sum(tally.safe for tally in stats.tallies.values())
        find("#stats-total").say(text("stats.total", count=stats.played, safe=safe))
        find("#tallies").hold(
            *(
                _panel(
                    text, level, stats.tally(variant, level, seats), _luck(variant, level, seats)
                )
                for level in LEVELS
            )
        )


def _luck(variant: str, level: str, seats: int) -> float | None:
    """Own decks come in many sizes, so they have no one figure."""
    return None if variant == OWN else 1 - blind_loss(variant, level, seats)


def _panel(text: Text, level: str, tally: Tally, luck: float | None) -> Element:
    figures = (
        make("div").hold(
            make("dt").say(text(f"stats.{name}")), make("dd").say(str(getattr(tally, name)))
        )
        for name in FIGURES
    )
    return (
        make("section")
        .set(data_level=level)
        .hold(
            make("h3").say(text(f"level.{level}")),
            _bar(text, "you", tally.safe / tally.played if tally.played else None),
            _bar(text, "luck", luck),
            make("dl").hold(*figures),
        )
    )


def _bar(text: Text, kind: str, share: float | None) -> Element:
    return make("p", f"bar {kind}").hold(
        make("span").say(text(f"stats.{kind}")),
        make("i").style("--share", share or 0),
        make("b").say("–" if share is None else text.percent(share)),
    )
