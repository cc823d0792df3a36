"""Where each card lies. The styles mark out boxes on the table, and this fits the cards in."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil, cos, degrees, radians, sin
from typing import NamedTuple

from ..engine.variants import Variant
from .card_looks import CURTAIN, Layout
from .card_paths import Spot
from .scene import Key, Scene

TALL = 1.4  # a card's height over its width
# Layers: each slot adds one, so that a card covers the one before it.
PILE, HAND, STAGE, TRAVELLING, OVER_CURTAIN = 1, 60, 110, 160, 320


class Box(NamedTuple):
    """Its centre and its size, as its owner sees it from their side of the table."""

    x: float
    y: float
    width: float
    height: float
    angle: float = 0

    def spot(self, x: float, y: float, width: float, tilt: float = 0, layer: int = 0) -> Spot:
        """`x` and `y` count from the centre, to the owner's right and toward the owner."""
        along, across = cos(radians(self.angle)), sin(radians(self.angle))
        x, y = self.x + x * along - y * across, self.y + x * across + y * along
        return Spot(round(x, 1), round(y, 1), round(width, 1), round(self.angle + tilt, 1), layer)


class Fan(NamedTuple):
    """In card widths: how much of a card must stay uncovered, and the widest step."""

    beside: float
    below: float
    widest: float
    curve: float = 0  # degrees from one card to the next, in a single row
    largest: float = 150  # pixels


Boxes = Mapping[str, Box]  # "stage", and "hand SEAT", "pile SEAT" and "figure SEAT"
HELD_OUT = Fan(1.06, 1.46, 1.14, largest=190)
BACKS = Fan(0.4, 0.56, 0.7, curve=1.6, largest=76)
SUITED = Fan(0.32, 0.66, 0.74, curve=1.6)
WRITTEN = Fan(1, 1.2, 1.05)
PICTURES = Fan(0.8, 1.1, 1.05, curve=1.2)


def spots(scene: Scene, looks: Layout, boxes: Boxes, variant: Variant) -> dict[Key, Spot]:
    stage, found = boxes["stage"], dict[Key, Spot]()
    for seat, hand in scene.view.hands.items():
        box, layer = (stage, STAGE) if seat == scene.staged else (boxes[f"hand {seat}"], HAND)
        faces = WRITTEN if variant.has_words else PICTURES if variant.has_pictures else SUITED
        style = HELD_OUT if seat == scene.staged else faces if any(hand) else BACKS
        for (key, look), spot in zip(
            looks[seat].items(), fan(box, len(hand), style, layer), strict=True
        ):
            if look.mark == "pick" and seat != scene.staged:
                spot = _raised(spot, 0.3, scale=max(1, min(1.5, 56 / spot.width)))
            found[key] = _raised(spot, 0.24) if look.bait else spot
    for slot, key in enumerate(looks[CURTAIN]):
        found[key] = found[scene.staged or "", slot]._replace(layer=OVER_CURTAIN + slot)
    for number, (key, look) in enumerate(looks["pairs"].items()):
        found[key] = _on_pile(boxes[f"pile {look.owner}"], number, look.newest)
    for key in found.keys() & scene.motion.leaders if scene.motion.kind != "pick" else ():
        found[key] = found[key]._replace(layer=TRAVELLING + found[key].layer % 50)
    held = scene.held or tuple(looks["odd"])
    style = HELD_OUT._replace(largest=230 if len(held) == 1 else 130, curve=6)
    room = stage._replace(height=stage.height * 0.9)
    return found | dict(
        zip(held, fan(room, len(held), style, TRAVELLING + 60, most_rows=1), strict=True)
    )


def deck(boxes: Boxes) -> Spot:
    """Where the cards are dealt from."""
    stage = boxes["stage"]
    return stage.spot(0, 0, min(80, stage.height / 2))


def props(scene: Scene, cards: Mapping[Key, Spot], boxes: Boxes) -> dict[str, Spot]:
    """The paw that picks a card, the finger that helps, and Peter when he is out of his card."""
    kind = scene.motion.kind
    if kind == "pick":
        card = cards[scene.marks[0]]
        size = min(max(card.width * 0.7, 34), 100)
        return {
            "paw": Spot(card.x + card.width * 0.1, card.y - card.width * 0.2 - size * 0.8, size)
        }
    if kind == "point":
        card = cards[scene.marks[-1]]
        size = max(card.width * 0.7, 40)
        return {"finger": Spot(card.x, card.y - card.width * 0.35 - size * 0.3, size)}
    if kind == "peter":
        card = cards[scene.held[0]]
        return {"peter": Spot(card.x, card.y - card.width * 0.3, card.width * 1.5)}
    if kind == "rid":
        card = cards[scene.motion.leaders[0]]
        return {"peter": Spot(card.x, card.y, card.width * 1.2)}
    if scene.view.lost and kind != "reveal":
        figure = boxes[f"figure {scene.view.lost.by}"]
        side = 1 if figure.x <= boxes["stage"].x + 1 or figure.angle else -1
        size = max(figure.width * 0.75, 36)
        return {
            "peter": figure.spot(
                side * (figure.width * 0.4 + size * 0.36), figure.height * 0.14, size
            )
        }
    return {}


@lru_cache(maxsize=64)
def fan(box: Box, count: int, style: Fan, layer: int, most_rows: int = 7) -> tuple[Spot, ...]:
    """The largest cards that fit, in rows that run like lines of text."""

    # The corners of tilted cards stick out.
    room_across, room_down = (
        side * (0.94 if style.curve else 1) for side in (box.width, box.height)
    )

    def width_in(rows: int) -> float:
        across, down = 1 + (ceil(count / rows) - 1) * style.beside, TALL + (rows - 1) * style.below
        return min(room_across / across, room_down / down, style.largest)

    if not count:
        return ()
    # Another row has to make the cards clearly larger.
    rows = max(range(1, min(count, most_rows) + 1), key=lambda rows: width_in(rows) * 0.96**rows)
    columns, width = ceil(count / rows), max(width_in(rows), 1)
    rows = ceil(count / columns)
    if style.curve and width > 48:  # in steps, since each new size has every face drawn again
        width -= width % 6
    step = min(style.widest * width, (room_across - width) / max(columns - 1, 1))
    drop = min(1.52 * width, (room_down - TALL * width) / max(rows - 1, 1))
    # A single row bends, but its ends drop by no more than a tenth of a card.
    reach = max((count - 1) / 2, 0.5)
    curve = min(style.curve, 5 / reach, degrees(0.2 * width / (reach**2 * max(step, 1)))) * (
        rows == 1
    )
    found = []
    for slot in range(count):
        row, column = divmod(slot, columns)
        off_centre = column - (min(columns, count - row * columns) - 1) / 2
        bend = (off_centre**2 - reach**2 / 2) * step * radians(curve) / 2
        y = (row - (rows - 1) / 2) * drop + bend
        found.append(box.spot(off_centre * step, y, width, off_centre * curve, layer + slot))
    return tuple(found)


def _raised(spot: Spot, widths: float, scale: float = 1) -> Spot:
    card = Box(spot.x, spot.y, 0, 0, spot.angle)
    return card.spot(
        0, -widths * spot.width, spot.width * scale, layer=spot.layer + 40 * (scale > 1)
    )


def _on_pile(box: Box, number: int, newest: bool) -> Spot:
    """The newest pair lies open on top, and the one before shows beneath it."""
    width, side = min(box.width / 1.7, box.height / 1.55), number % 2 - 0.5
    apart, tilt = (0.56, 12) if newest else (0.5, 44)
    return box.spot(side * apart * width, 0, width, side * tilt, PILE + number)
