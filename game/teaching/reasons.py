"""What the coach tells a player, and what a watchful eye alone would know."""

from ..engine.events import Drew, Paired, Shuffled
from ..engine.rules import Setup
from ..engine.seats import Seat
from ..engine.view import View, view_of
from . import odds as coach

ROUNDING = 1e-9


def follow(setup: Setup, view: View) -> tuple[Seat, int] | None:
    """Where Peter is, if you have had him and no shuffle has hidden him since."""
    odd, seat, slot = setup.ruleset.odd or "", "", 0
    if odd in view.hands["you"]:
        return "you", view.hands["you"].index(odd)
    for event in view.events:
        match event:
            case Drew() if event.card == odd or (event.giver, event.slot) == (seat, slot):
                seat, slot = event.by, event.lands
            case Drew(giver=by, slot=left) | Paired(by=by, slot=int(left)) if by == seat:
                slot -= left < slot
            case Shuffled(by) if by == seat:
                seat = ""
    return (seat, slot) if seat else None


def risks_by_eye(setup: Setup, view: View, giver: Seat) -> tuple[float, ...]:
    """1 for the back that you followed, and 0 for all that you have no reason to fear."""
    followed = follow(setup, view)
    return tuple(float(followed == (giver, slot)) for slot in range(len(view.hands[giver])))


def known_risks(setup: Setup, open_view: View, giver: Seat) -> tuple[float, ...]:
    """What you could have known at this point of a replay."""
    risks = coach.odds if coach.serves(setup) else risks_by_eye
    return risks(setup, view_of(open_view.events, ("you",)), giver)
