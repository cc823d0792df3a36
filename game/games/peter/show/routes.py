"""How the cards, the paw and Peter travel in each kind of Black Peter's motions."""

from collections.abc import Iterable
from functools import partial

from ....display import paths
from ....display.paths import Route, Stop, Trip, leap, wobble
from ....display.scene import Motion, Placing, Spots
from ....display.spots import Spot


def routed(motion: Motion) -> Motion:
    route = ROUTES.get(motion.kind, paths.slide)
    return motion._replace(route=route, props=partial(_prop_stops, motion))


def _open(trip: Trip) -> list[Stop]:
    """Rise where the card was before it is laid, so all seats can show their pairs at once."""
    shown = trip.start._replace(width=max(trip.start.width, trip.end.width) * 1.12)
    return [Stop(0, trip.start), Stop(0.2, shown), Stop(0.45, shown)]


def _hesitate(trip: Trip) -> list[Stop]:
    return [Stop(0, trip.start), Stop(0.7, trip.start)]


def _spring(trip: Trip) -> list[Stop]:
    edge_on = Stop(0.1, trip.at(0.7), turn=0.0)
    return [Stop(0, trip.start), edge_on, Stop(0.18, trip.end), *wobble(trip.end, 0.26)]


def _rid(trip: Trip) -> list[Stop]:
    return paths.loom(trip, trip.deck.width * 1.7)


def _reveal(trip: Trip) -> list[Stop]:
    turning = Stop(0.3, trip.end), Stop(0.45, trip.end, turn=0.0), Stop(0.58, trip.end)
    return [Stop(0, trip.start), *turning, *wobble(trip.end, 0.68)]


def _turn(trip: Trip) -> list[Stop]:
    return [Stop(0, trip.start), Stop(0.5, trip.end, turn=0.0)]


def _shuffle(trip: Trip) -> list[Stop]:
    """Gather, riffle twice and spread out. The route does not give the new order away."""
    stack, side = _middle(trip.all_starts), trip.order % 2 - 0.5
    riffle = [stack._replace(x=stack.x + way * side * stack.width * 0.9) for way in (1, -1)]
    riffling = Stop(0.42, riffle[0], tilt=24 * side), Stop(0.59, riffle[1], tilt=-24 * side)
    return [Stop(0, trip.start), Stop(0.25, stack), *riffling, Stop(0.75, stack)]


def _middle(spots: Iterable[Spot]) -> Spot:
    x, y, width, angle, *_ = (sum(values) / len(values) for values in zip(*spots, strict=True))
    return Spot(x, y, width, angle)


ROUTES: dict[str, Route] = {
    "deal": paths.deal,
    "opening": _open,
    "pick": _hesitate,
    "pass": paths.cross,
    "take": paths.take,
    "peter": _spring,
    "rid": _rid,
    "lay": paths.lay,
    "shuffle": _shuffle,
    "reveal": _reveal,
    "turn": _turn,
}


def _prop_stops(motion: Motion, before: Spots, now: Placing, deck: Spot) -> dict[str, list[Stop]]:
    if motion.kind == "pick":  # the longer the paw has, the further it wanders
        paw = now.props["paw"]
        return {"paw": _hover(paw, paw.width * motion.milliseconds / 600)}
    if motion.kind == "rid":  # he rides away on his card
        start = before.get(motion.origins[motion.leaders[0]], deck)
        return {"peter": _rid(Trip(start, now.props["peter"], 0, [start], deck))}
    if motion.kind in ("peter", "hop"):
        return {"peter": leap(deck, now.props["peter"], 0.2 if motion.kind == "peter" else 0)}
    return {}


def _hover(end: Spot, sway: float) -> list[Stop]:
    """The stops of a paw that wanders to both sides before it settles on its card."""
    above = end._replace(y=end.y - end.width * 0.4)
    return [
        Stop(0, above._replace(x=end.x + sway, y=end.y - end.width * 1.2, width=end.width * 0.6)),
        Stop(0.3, above._replace(x=end.x - sway), tilt=8),
        Stop(0.55, above._replace(x=end.x + sway / 2), tilt=-5),
        Stop(0.8, end),
    ]
