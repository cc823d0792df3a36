"""What changes when several people share the device: news at the curtain, and open hands."""

from ..engine.protocol import View
from ..engine.seats import Order, Seat
from .narrator import Narrator
from .scene import Motion, Scene

TURNING = 450  # milliseconds


def news(view: View, seat: Seat, narrator: Narrator, most: int) -> str:
    """Return the last `most` sentences about what has happened since this seat's last turn."""
    lines = map(narrator.line, narrator.missed(view, seat))
    return " ".join([line.sentence for line in lines if line][-most:])


def turning(rest: Scene, seats: Order) -> Scene:
    """Return the frame in which the open hands move round, until the next person's is nearest."""
    cards = tuple(key for seat in seats for key in rest.looks.get(seat, ()))
    return rest.locked()._replace(motion=Motion("turn", TURNING, groups=(cards,)))
