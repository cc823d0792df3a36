"""Makes cards seem to travel from the last scene to the one that is already drawn."""

import asyncio
from functools import lru_cache

from pyscript import window

from ..display.card_paths import ROUTES, Spot, Stop, Trip, keyframes
from ..display.scene import Key, Scene
from .dom import Js, find, plain
from .table import Table

SWELL = plain({"transform": ["scale(1.14)", "none"]})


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
        self._running.append(node.animate(plain(keyframes(stops, end)), milliseconds))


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
