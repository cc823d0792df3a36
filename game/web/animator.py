"""Makes cards seem to travel from the last scene to the one that is already drawn."""

from collections.abc import Mapping

from pyscript import window

from ..display import card_spots
from ..display.card_paths import ROUTES, Spot, Stop, Trip, hover, keyframes, leap
from ..display.scene import Key, Scene
from .cards import Drawn
from .dom import Js, find, plain
from .table import Table

SLIDE = 280  # milliseconds at most, for a card that only makes room
WOBBLE = plain({"rotate": ["0deg", "-9deg", "8deg", "-5deg", "0deg"]})
BLINK = plain({"opacity": [1, 0.5, 1]})
COVERED = plain({"opacity": [1, 1]})


class Animator:
    def __init__(self) -> None:
        self._running: list[Js] = []
        self._reduced = window.matchMedia("(prefers-reduced-motion: reduce)")

    def launch(self, scene: Scene, before: Mapping[Key, Drawn], table: Table, pace: float) -> None:
        now, deck = table.cards.drawn, card_spots.deck(table.boxes)
        self._running.clear()  # the last scene's have run out
        if self._reduced.matches:
            return
        motion, milliseconds = scene.motion, scene.motion.milliseconds * pace
        was = {key: motion.origins.get(key, key) for key in now}
        starts = {key: before[old].spot for key, old in was.items() if old in before}
        for group in motion.groups:
            all_starts = [starts.get(key, deck) for key in group]
            for index, key in enumerate(group):
                trip = Trip(all_starts[index], now[key].spot, index, all_starts, deck)
                turns_over = isinstance(key, str) and not isinstance(was[key], str)
                self._travel(now[key], ROUTES[motion.kind](trip), milliseconds, turns_over)
        slide = min(milliseconds or SLIDE, SLIDE * pace)
        for key in starts.keys() - motion.leaders:
            card = now[key]
            if starts[key][:4] != card.spot[:4] and not card.look.buried:
                self._animate(card.element.node, [Stop(0, starts[key])], card.spot, slide)
        start = next((starts[key] for key in motion.leaders if key in starts), deck)
        self._launch_props(scene, table.props, start, deck, milliseconds)

    def wobble(self, node: Js) -> None:
        node.animate(BLINK if self._reduced.matches else WOBBLE, 380)

    def _launch_props(
        self, scene: Scene, props: Mapping[str, Spot], start: Spot, deck: Spot, milliseconds: float
    ) -> None:
        """`start` is where the card that the scene is about sets out."""
        kind, name = scene.motion.kind, "paw" if "paw" in props else "peter"
        if kind == "pick":  # the longer it has, the further it wanders
            stops = hover(props[name], props[name].width * scene.motion.milliseconds / 600)
        elif kind == "rid":  # he rides away on his card
            stops = ROUTES[kind](Trip(start, props[name], 0, [start], deck))
        elif kind in ("peter", "hop"):
            stops = leap(deck, props[name], 0.2 if kind == "peter" else 0)
        else:
            return
        self._animate(find(f"#prop-{name}").node, stops, props[name], milliseconds)

    def stop(self) -> None:
        while self._running:
            self._running.pop().cancel()

    def _travel(
        self, card: Drawn, stops: list[Stop], milliseconds: float, turns_over: bool
    ) -> None:
        # A card that turns over shows its back until it is edge-on.
        for stop in stops:
            if turns_over and not stop.turn:
                cover = {"duration": milliseconds * stop.part, "pseudoElement": "::after"}
                self._running.append(card.element.node.animate(COVERED, plain(cover)))
        self._animate(card.element.node, stops, card.spot, milliseconds)

    def _animate(self, node: Js, stops: list[Stop], end: Spot, milliseconds: float) -> None:
        self._running.append(node.animate(plain(keyframes(stops, end)), milliseconds))
