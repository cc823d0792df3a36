"""Puts the coach's reasons into words."""

from ....display.catalogue import Text
from ....engine.events import Drew
from ....engine.seats import Seat
from ....engine.variants import ruleset
from ....engine.view import View
from ....teaching.eye import follow
from ....teaching.odds import ROUNDING
from .narrator import Narrator


def reason(narrator: Narrator, view: View, giver: Seat, odds: tuple[float, ...]) -> str:
    """A sentence or two on why the giver's backs have these odds, and what the figures mean."""
    setup, text = narrator.setup, narrator.text
    other = next((seat for seat in setup.order if seat not in ("you", giver)), giver)
    if followed := follow(setup, view):
        moves = (event for event in view.events if isinstance(event, Drew))
        takers = [draw.by for draw in moves if draw.card == ruleset(setup).odd]
        here = "kept" if giver in takers[-1:] else "passed"
        key = {"you": "yours", other: "elsewhere", giver: here}[followed[0]]
    elif max(odds) in (0, 1):
        key = "deduced" if max(odds) else "not-here"
    elif differ(text, odds):
        key = "uneven"
    else:
        key = "somewhere" if sum(odds) > 1 - ROUNDING else "even"
    names = {"giver": narrator.name(giver), "other": narrator.name(other)}
    return narrator.about_odd(f"coach.{key}", percent=text.percent(odds[0]), **names)


def differ(text: Text, odds: tuple[float, ...]) -> bool:
    """Whether the odds differ by enough to show in their rounded figures."""
    return len(set(map(text.percent, odds))) > 1
