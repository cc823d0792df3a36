"""The routes by which a card can travel, and their keyframes."""

from collections.abc import Callable
from typing import NamedTuple

from .spots import Spot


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
    deck: Spot  # in the middle of the table

    def at(self, part: float) -> Spot:
        ends = zip(self.start[:4], self.end[:4], strict=True)
        x, y, width, angle = (start + (end - start) * part for start, end in ends)
        return Spot(x, y, width, angle)


Route = Callable[[Trip], list[Stop]]  # the card's own spot is always the last stop


def slide(trip: Trip) -> list[Stop]:
    return [Stop(0, trip.start)]


def one_by_one(trip: Trip) -> list[Stop]:
    leaves = 0.6 * trip.order / len(trip.all_starts)
    return [Stop(0, trip.start), Stop(leaves, trip.start), Stop(leaves + 0.4, trip.end)]


def deal(trip: Trip) -> list[Stop]:
    """Come from the deck one by one, wherever the last game left a card of the same name."""
    waiting, leaving, landed = one_by_one(trip._replace(start=trip.deck))
    if trip.order >= len(trip.all_starts) - 3:
        return [waiting, leaving, landed]
    # The last three cards stand for the deck. The shadows of all would add up to a black edge.
    unseen = trip.deck._replace(width=0)
    return [Stop(0, unseen), Stop(leaving.part, unseen), leaving, landed]


def take(trip: Trip) -> list[Stop]:
    """Turn over on the way, and then rest."""
    return [Stop(0, trip.start), Stop(0.24, trip.at(0.7), turn=0.0), Stop(0.45, trip.end)]


def cross(trip: Trip) -> list[Stop]:
    """Swell on the way, so that the eye stays on the card, and then rest."""
    high = trip.at(0.5)
    high = high._replace(width=max(high.width * 1.15, 52))
    return [Stop(0, trip.start), Stop(0.35, high), Stop(0.7, trip.end)]


def lay(trip: Trip) -> list[Stop]:
    return [Stop(0, trip.start), Stop(0.5, trip.end)]


def loom(trip: Trip, width: float) -> list[Stop]:
    """Hang over the middle of the table at this width, wobble there, and then drop."""
    up = trip.deck._replace(width=width)
    hanging = Stop(0.22, up), *wobble(up, 0.32), Stop(0.68, up)
    return [Stop(0, trip.start), *hanging, Stop(0.9, trip.end)]


def wobble(spot: Spot, begins: float) -> list[Stop]:
    return [Stop(begins + 0.09 * beat, spot, tilt=tilt) for beat, tilt in enumerate((-7, 6, -3))]


def leap(start: Spot, end: Spot, begins: float) -> list[Stop]:
    """Stay unseen until the part `begins` of the time, and then jump in an arc."""
    hidden, left = start._replace(width=0), 1 - begins
    top = Trip(start, end, 0, [], start).at(0.5)
    top = top._replace(y=min(start.y, end.y) - end.width * 0.25, width=top.width * 1.2)
    jump = Stop(begins + left * 0.3, top, tilt=-12), Stop(begins + left * 0.55, end)
    return [Stop(0, hidden), Stop(begins, hidden), *jump]


def keyframes(stops: list[Stop], end: Spot) -> list[dict[str, object]]:
    """The stops as Web Animations keyframes, for a card that already lies at `end`."""
    return [_keyframe(stop, end) for stop in (*stops, Stop(1, end))]


def _keyframe(stop: Stop, end: Spot) -> dict[str, object]:
    scale = stop.spot.width / (end.width or 1)
    transform = (
        f"translate({stop.spot.x - end.x:.1f}px,{stop.spot.y - end.y:.1f}px) "
        f"rotate({stop.spot.angle + stop.tilt:.1f}deg) scale({scale * stop.turn:.3f},{scale:.3f})"
    )
    return {"offset": min(stop.part, 1), "transform": transform, "easing": "ease-in-out"}
