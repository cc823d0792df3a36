"""Puts the coach's reasons into words."""

from ..engine.events import Drew
from ..engine.seats import Seat
from ..engine.view import View
from ..teaching.reasons import ROUNDING, follow
from .narrator import Narrator


def reason(narrator: Narrator, view: View, giver: Seat, odds: tuple[float, ...]) -> str:
    """One sentence on why the giver's backs have these odds."""
    other, odd = "right" if giver == "left" else "left", narrator.setup.ruleset.odd
    if followed := follow(narrator.setup, view):
        takers = [
            event.by for event in view.events if isinstance(event, Drew) and event.card == odd
        ]
        here = "kept" if giver in takers[-1:] else "passed"
        key = {"you": "yours", other: "elsewhere", giver: here}[followed[0]]
    elif max(odds) in (0, 1):
        key = "deduced" if max(odds) else "not-here"
    elif max(odds) - min(odds) > ROUNDING:
        key = "uneven"
    else:
        key = "somewhere" if sum(odds) > 1 - ROUNDING else "even"
    return narrator.text(
        f"coach.{key}",
        giver=narrator.name(giver),
        other=narrator.name(other),
        percent=narrator.text.percent(sum(odds)),
    )
