"""Where cards lie. The styles mark out boxes on the table, and these helpers fit cards in."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import ceil, cos, degrees, radians, sin
from typing import NamedTuple

TALL = 1.4  # a card's height over its width
# Layers: each slot adds one, so that a card covers the one before it.
PILE, HAND, MIDDLE, TRAVELLING, OVER_CURTAIN = 1, 60, 110, 160, 320


class Spot(NamedTuple):
    """A card's centre, width and angle, in pixels and degrees."""

    x: float
    y: float
    width: float
    angle: float = 0
    layer: int = 0
    tall: float = TALL


class Box(NamedTuple):
    """A rectangle of the table, by its centre and its size as its owner sees it."""

    x: float
    y: float
    width: float
    height: float
    angle: float = 0

    def spot(self, x: float, y: float, width: float, tilt: float = 0, layer: int = 0) -> Spot:
        """The spot that is `x` to the owner's right of the centre, and `y` toward the owner."""
        along, across = cos(radians(self.angle)), sin(radians(self.angle))
        x, y = self.x + x * along - y * across, self.y + x * across + y * along
        return Spot(round(x, 1), round(y, 1), round(width, 1), round(self.angle + tilt, 1), layer)


class Fan(NamedTuple):
    """How a fan is spread, in card widths: the least to leave uncovered, and the widest step."""

    beside: float
    below: float
    widest: float
    curve: float = 0  # degrees from one card to the next, in a single row
    largest: float = 150  # pixels


Boxes = Mapping[str, Box]  # "middle", and "hand SEAT", "pile SEAT" and "figure SEAT"


@lru_cache(maxsize=64)
def fan(box: Box, count: int, style: Fan, layer: int, most_rows: int = 7) -> tuple[Spot, ...]:
    """The spots of the largest cards that fit, in rows that run like lines of text."""

    # The corners of tilted cards stick out.
    usable = 0.94 if style.curve else 1
    room_across, room_down = box.width * usable, box.height * usable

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
    found: list[Spot] = []
    for row in range(rows):
        xs = [column * step for column in range(min(columns, count - row * columns))]
        for x, dy, tilt in curved_row(xs, width, style.curve if rows == 1 else 0):
            y = (row - (rows - 1) / 2) * drop + dy
            found.append(box.spot(x, y, width, tilt, layer + len(found)))
    return tuple(found)


def curved_row(xs: Sequence[float], width: float, curve: float) -> list[tuple[float, float, float]]:
    """Centre a row whose `xs` count from 0, bend it, and return each x, y and tilt.

    Its ends tilt by no more than five degrees, and drop by no more than a tenth of a card.
    """
    reach = xs[-1] / 2
    if not reach:
        return [(0, 0, 0)] * len(xs)
    tilt = min(curve * (len(xs) - 1) / 2, 5, degrees(0.2 * width / reach))
    sag = reach * radians(tilt) / 2
    return [(x - reach, ((x / reach - 1) ** 2 - 0.5) * sag, (x / reach - 1) * tilt) for x in xs]


def stack(bottom: Spot, count: int) -> tuple[Spot, ...]:
    """The spots of a pile from the bottom up, each a little above the one before."""
    step = min(bottom.width * 0.02, bottom.width * 0.12 / max(count, 1))
    return tuple(
        bottom._replace(x=bottom.x - n * step, y=bottom.y - n * step, layer=bottom.layer + n)
        for n in range(count)
    )


def pair_on_pile(box: Box, number: int, *, is_newest: bool) -> Spot:
    """The spot of a card on a pile of pairs. The newest pair lies open, over the one before."""
    width, side = min(box.width / 1.7, box.height / 1.55), number % 2 - 0.5
    apart, tilt = (0.56, 12) if is_newest else (0.5, 44)
    return box.spot(side * apart * width, 0, width, side * tilt, PILE + number)


def raised(spot: Spot, widths: float, scale: float = 1) -> Spot:
    card, layer = Box(spot.x, spot.y, 0, 0, spot.angle), spot.layer + (40 if scale > 1 else 0)
    return card.spot(0, -widths * spot.width, spot.width * scale, layer=layer)


def deck(boxes: Boxes) -> Spot:
    """Where a card comes from that was not on the table before."""
    middle = boxes["middle"]
    return middle.spot(0, 0, min(80, middle.height / 2))
