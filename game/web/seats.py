"""The seats round the table: a name card, a character, and room for a hand and a pile."""

from ..display import evening
from ..display.narrator import Narrator
from ..display.scene import Plate, Scene
from ..engine.seats import ORDERS, Seat
from ..engine.setup import Setup
from .dom import Element, figure, find


class SeatNode:
    def __init__(self, seat: Seat, root: Element) -> None:
        self.seat, self.root = seat, root.attributes(data_seat=seat)
        self.plate, self.portrait, self.hand = map(root.query, ("h2", ".portrait", ".hand"))
        self.tray, self.pile, self.tools = map(root.query, (".tray", ".pile", ".tools"))
        self._name, self._badge = map(root.query, (".name", ".badge"))
        self._safe, self._print, self._stars = map(root.query, (".safe", ".prints", ".stars"))
        self.tray.node.replaceChildren()  # the cards that were dealt while Python loaded
        self.angle = 0

    def draw(self, scene: Scene, narrator: Narrator) -> None:
        seat, text = self.seat, narrator.text
        plate = scene.plates.get(seat, Plate())
        self.angle = plate.angle
        self.root.attributes(
            aria_label=plate.label or narrator.name(seat),
            data_out=plate.is_out,
            data_open_hand=narrator.setup.has_open_hands and seat in narrator.setup.people,
            data_score=plate.score,
        )
        self.plate.attributes(
            data_turn=seat == scene.mover,
            data_under_crown=plate.wears_crown,
            data_winner=seat in (scene.winners or ()) and not plate.is_out,
        )
        self._name.attributes(data_text=None).text(narrator.plain_name(seat))
        self._badge.attributes(hidden=not plate.badge).text(plate.badge)
        self._safe.attributes(hidden=not plate.is_out, aria_label=text("seat.safe"))
        self._print.attributes(hidden=not plate.gets_print, aria_label=text("seat.print"))
        stars = plate.stars
        self._stars.attributes(hidden=not stars, aria_label=evening.stars_in_words(stars, text))
        self._stars.text(evening.figure(stars))
        figure(narrator.character(seat), self.portrait)
        self.portrait.attributes(data_mood=plate.mood, data_crowned=plate.wears_crown)


class Seats:
    def __init__(self) -> None:
        self._blank = find("[data-seat=right]").node.cloneNode(True)
        self._parent = find("#seats")
        self._known = {
            seat: SeatNode(seat, find(f"[data-seat={seat}]")) for seat in ("left", "right", "you")
        }
        self._game = ""
        self.nodes: dict[Seat, SeatNode] = {}
        self.bottom: Seat = "you"

    def sit(self, scene: Scene, setup: Setup) -> None:
        """Put the seats in their places, with whoever has the device at the bottom."""
        eyes = scene.view.eyes
        if len(eyes) > 1 or self.bottom not in setup.order or setup.game != self._game:
            self.bottom, self._game = "you", setup.game
        has_viewer = len(eyes) == 1 or (eyes and setup.has_open_hands)
        viewer = scene.mover if scene.phase == "handover" else eyes[0] if has_viewer else None
        self.bottom = scene.bottom or viewer or self.bottom
        reading_order = reversed(ORDERS[setup.seats])
        self.nodes = {seat: self._node(seat) for seat in reading_order}
        places = ("bottom", *setup.order[1:])
        for place, seat in zip(places, setup.circle_from(self.bottom), strict=True):
            self.nodes[seat].root.attributes(data_place=place)
        self._parent.children(*(node.root for node in self.nodes.values()))

    def _node(self, seat: Seat) -> SeatNode:
        if seat not in self._known:
            self._known[seat] = SeatNode(seat, Element(self._blank.cloneNode(True)))
        return self._known[seat]
