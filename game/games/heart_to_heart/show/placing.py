"""Where the heart lies on the table, and how its cards travel."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ....display.paths import Route, Stop, Trip
from ....display.spots import HAND, MIDDLE, PILE, TALL, TRAVELLING, Box, Spot
from ..heart import PLACES

# The cloth under the cards, in columns and rows. It reaches a little beyond the 7 by 6 of them.
ACROSS, DOWN = 7.6, 6.9
MIDDLE_COLUMN, MIDDLE_ROW = 3, 2.55
SPACE = 0.07  # between two cards, as a share of a column
WIDEST = 118  # pixels for a column
ROOMY = 72  # a narrower column is widened, where there is room beside the heart


class Places(NamedTuple):
    cloth: Spot
    slots: tuple[Spot, ...]
    stock: Spot
    pile: Spot
    middle: Spot  # of the heart, and as large as a card that is held up there


@lru_cache(maxsize=4)
def places(box: Box) -> Places:
    """Fit the heart into the box. On a low screen cards are squarer, to stay easy to hit."""
    row = max(min(box.height / DOWN, box.width / ACROSS * TALL, WIDEST * TALL), 1)
    column = max(min(box.width / ACROSS, row, max(row / TALL, ROOMY)), 1)
    width = column * (1 - SPACE)
    tall = (row - column * SPACE) / width

    def at(down: float, across: float, scale: float = 1, layer: int = MIDDLE) -> Spot:
        x, y = (across - MIDDLE_COLUMN) * column, (down - MIDDLE_ROW) * row
        return box.spot(x, y, width * scale, layer=layer)._replace(tall=tall)

    return Places(
        box.spot(0, 0, column * ACROSS, layer=PILE)._replace(tall=row * DOWN / column / ACROSS),
        tuple(at(*place) for place in PLACES),
        at(5.1, 0.25, 1.25, HAND),
        at(5.2, 5.55, 0.85, TRAVELLING),  # a pair flies there over the other cards
        at(2.4, MIDDLE_COLUMN, 1.6),
    )


def side_by_side(spot: Spot, number: int, apart: float, tilt: float) -> Spot:
    """The spot of one of two cards that lean on each other. An even `number` is the left."""
    side = number % 2 - 0.5
    x = spot.x + side * apart * spot.width
    return spot._replace(x=x, angle=side * tilt, layer=spot.layer + number)


def meet(trip: Trip) -> list[Stop]:
    """Rise toward the other card of the pair, and leave with it."""
    one, other = trip.all_starts
    between = Spot((one.x + other.x) / 2, (one.y + other.y) / 2, one.width * 1.25)
    return [Stop(0, trip.start), Stop(0.4, side_by_side(between, trip.order, 0.6, 16))]


def in_file(new: Sequence[bool]) -> Route:
    """The route on which cards leave one by one. A `new` card turns over on its way."""

    def route(trip: Trip) -> list[Stop]:
        leaves = 0.55 * trip.order / len(new)
        turning = [Stop(leaves + 0.2, trip.at(0.5), turn=0.0)] if new[trip.order] else []
        waiting = Stop(0, trip.start), Stop(leaves, trip.start)
        return [*waiting, *turning, Stop(leaves + 0.45, trip.end)]

    return route
