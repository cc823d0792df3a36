"""What a watchful eye alone knows, at any table: where Peter went after he left your hand."""

from collections.abc import Iterable, Iterator

from ..engine.cards import Card
from ..engine.events import Drew, Event, Paired, Shuffled
from ..engine.rules import Setup
from ..engine.seats import Seat
from ..engine.variants import ruleset
from ..engine.view import View

Place = tuple[Seat, int]  # a hand, and a slot in it


def places(odd: Card | None, seen: Iterable[Event]) -> Iterator[Place | None]:
    """Where the odd card is after each event, from when its face shows until a shuffle."""
    seat, slot = "", 0
    for event in seen:
        match event:
            case Drew() if (event.giver, event.slot) == (seat, slot) or (odd and event.card == odd):
                seat, slot = event.by, event.lands
            case Drew(giver=by, slot=gone) | Paired(by=by, slot=int(gone)) if by == seat:
                slot -= gone < slot
            case Shuffled(by) if by == seat:
                seat = ""
        yield (seat, slot) if seat else None


def follow(setup: Setup, view: View) -> Place | None:
    """Where Peter is, if you have had him and no shuffle has hidden him since."""
    odd = ruleset(setup).odd
    if odd and odd in view.hands["you"]:
        return "you", view.hands["you"].index(odd)
    return [None, *places(odd, view.events)][-1]


def risks_at(place: Place | None, giver: Seat, backs: int) -> tuple[float, ...]:
    """The risk of each back: 1 if you followed Peter there, and otherwise 0."""
    return tuple(float(place == (giver, slot)) for slot in range(backs))
