"""Draws a scene: the words, the seats, and each card on its spot."""

from pyscript import document

from ..display import staging
from ..display.narrator import Narrator
from ..display.scene import Phase, Placing, Scene
from ..display.spots import Box, Boxes
from ..player.evening import GAMES
from .cards import Cards, place
from .dom import Element, figure, find, make
from .seats import Seats

PROPS = ("paw", "peter", "finger")


class Renderer:
    def __init__(self) -> None:
        self.cards = Cards()
        self.boxes: Boxes = {}
        self._seats = Seats()
        self._zones: dict[str, Element] = {}
        self._holders: dict[str, Element] = {}
        self._dressed: set[Element] = set()  # by the last scene's attributes
        self._measured_for: object = None

    def show_phase(self, phase: Phase) -> None:
        showing = "play" if phase in ("busy", "your-turn") else phase
        # The felt takes a press only while scenes play, or a tap that misses a card would count.
        action = "hurry" if phase == "busy" else None
        find("#table").attributes(data_phase=phase, data_showing=showing, data_do=action)

    def dress(self, scene: Scene, narrator: Narrator) -> None:
        """Draw all of the scene but its cards."""
        setup, is_over = narrator.setup, scene.phase == "over" and scene.winners is not None
        self._seats.sit(scene, setup)
        for seat in self._seats.nodes.values():
            seat.draw(scene, narrator)
        _write(scene, narrator)
        find("#table").attributes(
            data_game=setup.game,
            data_seats=setup.seats,
            data_passed=setup.players > 1 and setup.device == "pass",
            data_open_hands=setup.has_open_hands,
            data_helped=narrator.helps(scene.mover),
            data_ending=staging.ending(scene, narrator),
            data_turn=scene.mover,
            data_winners=is_over and " ".join(scene.winners or ()),
        )
        dressed = set()
        for name, attributes in scene.attributes.items():
            element = find(name) if name.startswith("#") else self._holder(name)
            dressed.add(element.replace_attributes(attributes))
        for element in self._dressed - dressed:
            element.replace_attributes({})
        self._dressed = dressed
        self.show_phase(scene.phase)

    def plan(self, scene: Scene, narrator: Narrator) -> Placing:
        """Fit the cards into the boxes that the styles have marked out."""
        self._measure((narrator, scene.winners is None, scene.attributes.get("#table")))
        return scene.place(self.boxes)

    def lay_out(self, scene: Scene, narrator: Narrator, plan: Placing) -> None:
        self.cards.arrange(scene.looks, plan.cards, self._holder)
        find("#zones").children(*(self._zones[name] for name in scene.looks if name in self._zones))
        for name in PROPS:
            prop = find(f"#prop-{name}").attributes(hidden=name not in plan.props)
            if name in plan.props:
                place(prop, plan.props[name]._replace(tall=1))
        if "paw" in plan.props and scene.mover:
            find("#prop-paw").attributes(data_character=narrator.character(scene.mover))

    def _holder(self, name: str) -> Element:
        part, _, seat = name.rpartition(" ")
        if node := self._seats.nodes.get(seat):
            return {"": node.hand, "tray": node.tray, "tools": node.tools}[part]
        if name not in self._holders:
            if marked := document.querySelector(f'[data-holder="{name}"]'):
                self._holders[name] = Element(marked)
            else:
                self._holders[name] = self._zones[name] = make("div", data_zone=name)
        return self._holders[name]

    def _measure(self, layout: object) -> None:
        """Measure the boxes. That is slow, so only if the middle or the layout has changed."""
        frame = find("#table").node.getBoundingClientRect()
        left, top = frame.x, frame.y

        def box(element: Element, angle: float = 0) -> Box:
            rect = element.node.getBoundingClientRect()
            width, height = rect.width, rect.height
            x, y = rect.x - left + width / 2, rect.y - top + height / 2
            return Box(x, y, *((height, width) if angle % 180 else (width, height)), angle)

        boxes = {"middle": box(find("#center"))}
        state = boxes["middle"], frame.height, self._seats.bottom, layout
        if state != self._measured_for:
            for seat, node in self._seats.nodes.items():
                parts = {"hand": node.tray, "pile": node.pile, "figure": node.portrait}
                boxes |= {f"{name} {seat}": box(part, node.angle) for name, part in parts.items()}
            self._measured_for, self.boxes = state, boxes


def _write(scene: Scene, narrator: Narrator) -> None:
    text, number = narrator.text, scene.evening.game_number if scene.evening else 0
    find("#status").text(scene.status)
    find("#hint").text(scene.hint)
    find("#evening-game").text(text("evening.game", number=number) if number else "")
    is_picking = 0 < number < GAMES and scene.winners is not None
    find("#table").attributes(data_evening=bool(number), data_picking=is_picking)
    if scene.phase == "handover" and scene.mover:
        figure(narrator.character(scene.mover), find("#next-person"))
    find("#skip").attributes(hidden=not (scene.phase == "busy" and scene.can_skip))
