"""Makes cards seem to travel from the last scene to the one that is already drawn."""

import asyncio
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from pyscript import window

from ..scene import Key, Scene
from .dom import Js, find, plain
from .table import Table

SWELL = plain({"transform": ["scale(1.14)", "none"]})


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


class Animator:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._running: list[Js] = []
        self._reduced = window.matchMedia("(prefers-reduced-motion: reduce)")

    def measure(self, scene: Scene) -> dict[Key, Spot]:
        """Where each card of the coming scene starts from. Call this before drawing it."""
        self.stop()
        if self._reduced.matches:
            return {}
        motion, cards = scene.motion, self._table.cards
        starts = {key: _corner(cards[motion.origins[key]].node) for key in motion.followers}
        for key in motion.leaders:
            origin = cards[motion.origins[key]] if key in motion.origins else find("#pairs")
            starts[key] = _spot(origin.node)
        return starts

    async def launch(self, scene: Scene, starts: dict[Key, Spot], milliseconds: float) -> None:
        """All is measured first: each measurement after a start would restyle the page."""
        if not starts:
            return
        motion, cards = scene.motion, self._table.cards
        ends = {key: _corner(cards[key].node) for key in motion.followers}
        ends |= {key: _spot(cards[key].node) for key in motion.leaders}
        pile = _spot(find("#pairs").node)
        for number, group in enumerate(motion.groups):
            if number:  # the second of two shuffles: its cards lie still, so it can wait
                await asyncio.sleep(0)
            all_starts = [starts[key] for key in group]
            for index, key in enumerate(group):
                trip = Trip(starts[key], ends[key], index, all_starts, pile)
                was_hidden = not isinstance(motion.origins.get(key), str)
                self._animate(key, ROUTES[motion.kind](trip), ends[key], milliseconds, was_hidden)
        # The gap stays open for a moment, so that the eye finds it.
        wait = {"delay": milliseconds * 0.3, "fill": "backwards"}
        timing = plain({**wait, "duration": milliseconds * 0.6, "easing": "ease-in-out"})
        for key in motion.followers:
            x, y = starts[key].x - ends[key].x, starts[key].y - ends[key].y
            if x or y:
                self._running.append(cards[key].node.animate(_slide(x, y), timing))

    def swell(self, node: Js) -> None:
        if not self._reduced.matches:
            self._running.append(node.animate(SWELL, 500))

    def stop(self) -> None:
        while self._running:
            self._running.pop().cancel()

    def _animate(
        self, key: Key, stops: list[Stop], end: Spot, milliseconds: float, was_hidden: bool
    ) -> None:
        node = self._table.cards[key].node
        # A card that turns over shows its back until it is edge-on.
        for stop in stops:
            if was_hidden and not stop.turn:
                cover = {"duration": milliseconds * stop.part, "pseudoElement": "::after"}
                self._running.append(node.animate(plain({"opacity": [1, 1]}), plain(cover)))
        keyframes = [_keyframe(stop, end) for stop in (*stops, Stop(1, end))]
        self._running.append(node.animate(plain(keyframes), milliseconds))


def _keyframe(stop: Stop, end: Spot) -> dict[str, object]:
    scale = stop.spot.width / (end.width or 1)
    transform = (
        f"translate({stop.spot.x - end.x:.1f}px,{stop.spot.y - end.y:.1f}px) "
        f"rotate({stop.tilt}deg) scale({scale * stop.turn:.3f},{scale:.3f})"
    )
    return {"offset": stop.part, "transform": transform, "easing": "ease-in-out"}


@lru_cache(maxsize=256)
def _slide(x: float, y: float) -> Js:
    return plain({"transform": [f"translate({x}px,{y}px)", "none"]})


def _spot(node: Js) -> Spot:
    box = node.getBoundingClientRect()
    width = box.width
    return Spot(box.x + width / 2, box.y + box.height / 2, width)


def _corner(node: Js) -> Spot:
    """Quicker than `_spot`, and enough for a card that only slides."""
    return Spot(node.offsetLeft, node.offsetTop, 0)


def _middle(spots: Iterable[Spot]) -> Spot:
    return Spot(*(sum(values) / len(values) for values in zip(*spots, strict=True)))
