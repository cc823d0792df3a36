"""The way that a card travels in each kind of motion, as keyframes."""

from collections.abc import Callable, Iterable
from typing import NamedTuple


class Spot(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0
    layer: int = 0


class Stop(NamedTuple):
    """Where a card is after a part of the time. `turn` is 0 when it is seen edge-on."""

    part: float
    spot: Spot
    turn: float = 1
    tilt: float = 0


class Trip(NamedTuple):
    start: Spot
    end: Spot
    order: int  # among the cards that take this route
    all_starts: list[Spot]
    pile: Spot  # the deck, in the middle of the table


def _between(trip: Trip, part: float) -> Spot:
    x, y, width, angle = (
        a + (b - a) * part for a, b in zip(trip.start[:4], trip.end[:4], strict=True)
    )
    return Spot(x, y, width, angle)


def _slide(trip: Trip) -> list[Stop]:
    return [Stop(0, trip.start)]


def _deal(trip: Trip) -> list[Stop]:
    leaves = 0.6 * trip.order / len(trip.all_starts)
    return [Stop(0, trip.pile), Stop(leaves, trip.pile), Stop(leaves + 0.4, trip.end)]


def _open(trip: Trip) -> list[Stop]:
    """A pair is held up where it was, so that all seats can show theirs at once."""
    shown = trip.start._replace(width=max(trip.start.width, trip.end.width) * 1.12)
    return [Stop(0, trip.start), Stop(0.2, shown), Stop(0.45, shown)]


def _hesitate(trip: Trip) -> list[Stop]:
    return [Stop(0, trip.start), Stop(0.7, trip.start)]


def _take(trip: Trip) -> list[Stop]:
    return [Stop(0, trip.start), Stop(0.24, _between(trip, 0.7), turn=0.0), Stop(0.45, trip.end)]


def _spring(trip: Trip) -> list[Stop]:
    return [
        Stop(0, trip.start),
        Stop(0.1, _between(trip, 0.7), turn=0.0),
        Stop(0.18, trip.end),
        *_wobble(trip.end, 0.26),
    ]


def _cross(trip: Trip) -> list[Stop]:
    """It swells on its way, so that the eye stays on it, and then rests where it landed."""
    high = _between(trip, 0.5)
    high = high._replace(width=max(high.width * 1.15, 52))
    return [Stop(0, trip.start), Stop(0.35, high), Stop(0.7, trip.end)]


def _rid(trip: Trip) -> list[Stop]:
    shown = trip.pile._replace(width=trip.pile.width * 1.7)
    return [
        Stop(0, trip.start),
        Stop(0.22, shown),
        *_wobble(shown, 0.32),
        Stop(0.68, shown),
        Stop(0.9, trip.end),
    ]


def _lay(trip: Trip) -> list[Stop]:
    return [Stop(0, trip.start), Stop(0.5, trip.end)]


def _shuffle(trip: Trip) -> list[Stop]:
    """The same whatever the new order is: into one stack, two riffles, and out again."""
    stack, side = _middle(trip.all_starts), trip.order % 2 - 0.5
    riffle = [stack._replace(x=stack.x + way * side * stack.width * 0.9) for way in (1, -1)]
    return [
        Stop(0, trip.start),
        Stop(0.25, stack),
        Stop(0.42, riffle[0], tilt=24 * side),
        Stop(0.59, riffle[1], tilt=-24 * side),
        Stop(0.75, stack),
    ]


def _reveal(trip: Trip) -> list[Stop]:
    return [
        Stop(0, trip.start),
        Stop(0.3, trip.end),
        Stop(0.45, trip.end, turn=0.0),
        Stop(0.58, trip.end),
        *_wobble(trip.end, 0.68),
    ]


def _turn(trip: Trip) -> list[Stop]:
    return [Stop(0, trip.start), Stop(0.5, trip.end, turn=0.0)]


def _wobble(spot: Spot, begins: float) -> list[Stop]:
    return [Stop(begins + 0.09 * beat, spot, tilt=tilt) for beat, tilt in enumerate((-7, 6, -3))]


# The route of a motion's groups. All other cards only slide to their new spots.
ROUTES: dict[str, Callable[[Trip], list[Stop]]] = {
    "deal": _deal,
    "opening": _open,
    "found": _slide,
    "pick": _hesitate,
    "pass": _cross,
    "take": _take,
    "peter": _spring,
    "rid": _rid,
    "lay": _lay,
    "shuffle": _shuffle,
    "reveal": _reveal,
    "turn": _turn,
}


def hover(end: Spot, sway: float) -> list[Stop]:
    """A paw wanders to both sides before it settles on its card."""
    above = end._replace(y=end.y - end.width * 0.4)
    return [
        Stop(0, above._replace(x=end.x + sway, y=end.y - end.width * 1.2, width=end.width * 0.6)),
        Stop(0.3, above._replace(x=end.x - sway), tilt=8),
        Stop(0.55, above._replace(x=end.x + sway / 2), tilt=-5),
        Stop(0.8, end),
    ]


def leap(start: Spot, end: Spot, begins: float) -> list[Stop]:
    """Peter waits unseen in his card, and then jumps out of it in an arc."""
    hidden, left = start._replace(width=0), 1 - begins
    top = _between(Trip(start, end, 0, [], start), 0.5)
    top = top._replace(y=min(start.y, end.y) - end.width * 0.25, width=top.width * 1.2)
    return [
        Stop(0, hidden),
        Stop(begins, hidden),
        Stop(begins + left * 0.3, top, tilt=-12),
        Stop(begins + left * 0.55, end),
    ]


def keyframes(stops: list[Stop], end: Spot) -> list[dict[str, object]]:
    """For a card that already lies at `end`."""
    return [_keyframe(stop, end) for stop in (*stops, Stop(1, end))]


def _keyframe(stop: Stop, end: Spot) -> dict[str, object]:
    scale = stop.spot.width / (end.width or 1)
    transform = (
        f"translate({stop.spot.x - end.x:.1f}px,{stop.spot.y - end.y:.1f}px) "
        f"rotate({stop.spot.angle + stop.tilt:.1f}deg) scale({scale * stop.turn:.3f},{scale:.3f})"
    )
    return {"offset": min(stop.part, 1), "transform": transform, "easing": "ease-in-out"}


def _middle(spots: Iterable[Spot]) -> Spot:
    x, y, width, angle, _ = (sum(values) / len(values) for values in zip(*spots, strict=True))
    return Spot(x, y, width, angle)
