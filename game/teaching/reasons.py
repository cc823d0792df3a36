"""The best that you can know: the coach's odds where it has them, and else what the eye saw."""

from ..engine.rules import Setup
from ..engine.seats import Seat
from ..engine.view import View, view_of
from .eye import follow as follow
from .eye import risks_by_eye as risks_by_eye
from .odds import within_limit

ROUNDING = 1e-9


def known_risks(setup: Setup, open_view: View, giver: Seat) -> tuple[float, ...]:
    """What you could have known at this point of a replay."""
    view = view_of(open_view.events, ("you",))
    return within_limit(setup, view, giver) or risks_by_eye(setup, view, giver)
