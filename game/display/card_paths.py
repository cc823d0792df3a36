"""The way that a card travels in each kind of motion, as keyframes."""

from collections.abc import Callable, Iterable
from typing import NamedTuple


class Spot(NamedTuple):
    x: float
    y: float
    width: float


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
    pile: Spot


def _take(trip: Trip) -> list[Stop]:
    return [Stop(0, trip.start), Stop(0.7, trip.end), Stop(0.85, trip.end, turn=0.0)]


def _cross(trip: Trip) -> list[Stop]:
    return [Stop(0, trip.start), Stop(0.9, trip.end)]


def _lay(trip: Trip) -> list[Stop]:
    """The two are held up side by side, near the pile and clear of the words, and then laid."""
    middle, pile, width = _middle(trip.all_starts), trip.pile, trip.end.width * 1.2
    x = (middle.x + 7 * pile.x) / 8 + (trip.order - 0.5) * width * 0.8
    shown = Spot(x, (middle.y + 7 * pile.y) / 8, width)
    tilt = 12 * (trip.order - 0.5)
    return [Stop(0, trip.start), Stop(0.35, shown, tilt=tilt), Stop(0.7, shown, tilt=tilt)]


def _shuffle(trip: Trip) -> list[Stop]:
    """The same whatever the new order is: into one stack, two riffles, and out again."""
    stack, side = _middle(trip.all_starts), trip.order % 2 - 0.5
    riffle = [stack._replace(x=stack.x + way * side * stack.width * 0.7) for way in (1, -1)]
    return [
        Stop(0, trip.start),
        Stop(0.25, stack),
        Stop(0.42, riffle[0], tilt=24 * side),
        Stop(0.59, riffle[1], tilt=-24 * side),
        Stop(0.75, stack),
    ]


def _reveal(trip: Trip) -> list[Stop]:
    large = trip.end._replace(width=trip.end.width * 1.15)
    wobble = [Stop(0.6, large, tilt=-7), Stop(0.72, large, tilt=6), Stop(0.84, large, tilt=-3)]
    return [Stop(0, trip.start), Stop(0.3, trip.end), Stop(0.45, trip.end, turn=0.0), *wobble]


# The route of a motion's groups. All other cards only close or open a gap.
ROUTES: dict[str, Callable[[Trip], list[Stop]]] = {
    "deal": _cross,
    "opening": _cross,
    "pass": _cross,
    "take": _take,
    "lay": _lay,
    "shuffle": _shuffle,
    "reveal": _reveal,
}


def keyframes(stops: list[Stop], end: Spot) -> list[dict[str, object]]:
    """For a card that already lies at `end`."""
    return [_keyframe(stop, end) for stop in (*stops, Stop(1, end))]


def _keyframe(stop: Stop, end: Spot) -> dict[str, object]:
    scale = stop.spot.width / (end.width or 1)
    transform = (
        f"translate({stop.spot.x - end.x:.1f}px,{stop.spot.y - end.y:.1f}px) "
        f"rotate({stop.tilt}deg) scale({scale * stop.turn:.3f},{scale:.3f})"
    )
    return {"offset": stop.part, "transform": transform, "easing": "ease-in-out"}


def _middle(spots: Iterable[Spot]) -> Spot:
    return Spot(*(sum(values) / len(values) for values in zip(*spots, strict=True)))
