"""What changes when several people share the device: news, open hands, and help for one."""

from collections.abc import Collection

from ..engine.protocol import View
from ..engine.seats import Order, Seat
from .narrator import Narrator
from .scene import Key, Motion, Scene

TURNING = 450  # milliseconds


def news(view: View, seat: Seat, narrator: Narrator, most: int) -> str:
    """Return the last `most` sentences about what has happened since this seat's last turn."""
    lines = map(narrator.line, narrator.missed(view, seat))
    return " ".join([line.sentence for line in lines if line][-most:])


def to_point_at(scene: Scene, placed: Collection[Key]) -> Key | None:
    """Return the card or button, of those that are `placed`, that the finger shows to a child."""
    if scene.advice:
        return scene.advice
    looks, offered = scene.all_looks(), [key for key in scene.offered() if key in placed]
    moves = [k for k in offered if looks[k].move and not looks[k].attributes.get("aria_pressed")]
    # A card from the hand comes before the stock and the buttons.
    best = [key for key in moves if looks[key].face] or moves or offered
    return best[len(best) // 2] if best else None


def turning(rest: Scene, seats: Order) -> Scene:
    """Return the frame in which the open hands move round, until the next person's is nearest."""
    cards = tuple(key for seat in seats for key in rest.looks.get(seat, ()))
    return rest.locked()._replace(motion=Motion("turn", TURNING, groups=(cards,)))
