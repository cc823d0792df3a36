"""Makes cards seem to travel from the last scene to the one that is already drawn."""

from typing import NamedTuple

from pyscript import window

from ..display import flights, spots
from ..display.scene import Placing, Scene
from .dom import Js, find, plain
from .renderer import Renderer

WOBBLE = plain({"rotate": ["0deg", "-9deg", "8deg", "-5deg", "0deg"]})
BLINK = plain({"opacity": [1, 0.5, 1]})
COVERED = plain({"opacity": [1, 1]})


class Animation(NamedTuple):
    node: Js
    keyframes: Js
    timing: Js


class Animator:
    def __init__(self) -> None:
        self._running: list[Js] = []
        self._turning: list[Js] = []
        self._reduced = window.matchMedia("(prefers-reduced-motion: reduce)")

    def prepare(
        self, scene: Scene, renderer: Renderer, plan: Placing, pace: float
    ) -> list[Animation]:
        """Work out the animations, while the cards still lie as in the last scene."""
        if self._reduced.matches:
            return []
        before, deck, animations = renderer.cards.spots, spots.deck(renderer.boxes), []
        faces = {key for key, card in renderer.cards.drawn.items() if card.look.face}
        for key, flight in flights.of_cards(scene, before, faces, plan.cards, deck, pace):
            node = renderer.cards.element(key).node
            if flight.face_down:
                cover = {"duration": flight.face_down, "pseudoElement": "::after"}
                animations.append(Animation(node, COVERED, plain(cover)))
            animations.append(Animation(node, plain(flight.keyframes), flight.milliseconds))
        for name, flight in flights.of_props(scene, before, plan, deck, pace):
            node = find(f"#prop-{name}").node
            animations.append(Animation(node, plain(flight.keyframes), flight.milliseconds))
        return animations

    def launch(self, animations: list[Animation]) -> None:
        for node in self._turning:
            node.removeAttribute("data-turning")
        self._turning = [one.node for one in animations if one.keyframes is COVERED]
        for node in self._turning:  # the styles give only these a back to show
            node.setAttribute("data-turning", "")
        self._running = [node.animate(keyframes, timing) for node, keyframes, timing in animations]

    def wobble(self, node: Js) -> None:
        node.animate(BLINK if self._reduced.matches else WOBBLE, 380)

    def stop(self) -> None:
        while self._running:
            self._running.pop().cancel()
