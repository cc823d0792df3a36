"""Where the cards lie. Rows and columns follow from the number of cards, if a finger fits them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from math import ceil, sqrt

from ....display.scene import Key, Placing
from ....display.spots import MIDDLE, PILE, TALL, Box, Boxes, Spot, pair_on_pile
from ....engine.seats import Seat

Cell = tuple[int, int]  # a row and a column, from 0

GAP = 0.06  # card widths
# The width in pixels that cards reach for on a low screen, by becoming squat or even square.
# Pictures want to be ROOMY. A playing card gains nothing by that, and only needs room for a FINGER.
ROOMY, FINGER = 130, 52
LARGEST = 210
# From so many cards on, a wide box has longer rows rather than cards under so many pixels.
CROWDED, SMALLEST = 38, 44
# Pixels across a card in the review. The pairs scroll before they get smaller than these.
LEGIBLE_PICTURE, LEGIBLE_WORD = 40, 62
HOST = "host"


@cache
def cells(count: int) -> tuple[Cell, ...]:
    """Each slot's row and column, in a symmetrical near-square that suits a phone either way.

    >>> [f"{row}{column}" for row, column in cells(10)]
    ['00', '01', '02', '10', '11', '12', '20', '21', '22', '31']
    >>> (1, 1) in cells(8)
    False
    """
    columns, rows = _shape(count)
    spare = [(rows - 1, n) for n in range((columns * rows - count) // 2)]
    spare += [(row, columns - 1 - column) for row, column in spare]
    spare += [(rows // 2, columns // 2)] if has_free_middle(count) else []
    return tuple(cell for n in range(rows * columns) if (cell := divmod(n, columns)) not in spare)


def has_free_middle(count: int) -> bool:
    columns, rows = _shape(count)
    return columns * rows % 2 == 1


def place(
    count: int, piles: Mapping[Seat, Sequence[Key]], boxes: Boxes, wanted: float = ROOMY
) -> Placing:
    """A spot for every slot and for its mark on the felt, unless its card is on a pile."""
    grid = _grid(boxes["middle"], count, wanted)
    spots: dict[Key, Spot] = {}
    for slot, spot in enumerate(grid):
        spots["grid", slot], spots["empty", slot] = spot, spot._replace(layer=PILE)
    spots[HOST] = boxes["middle"].spot(0, 0, grid[0].width, layer=PILE)._replace(tall=grid[0].tall)
    for seat, pile in piles.items():
        for number, key in enumerate(pile):
            is_newest = number >= len(pile) - 2
            spots[key] = pair_on_pile(boxes[f"pile {seat}"], number, is_newest=is_newest)
    return Placing(spots)


def side_by_side(pairs: int, box: Box, *, has_words: bool) -> Iterator[tuple[Spot, Spot]]:
    """The two spots of each pair, counted from the box's top left, since they scroll in it."""
    smallest, tall = (LEGIBLE_WORD, 1.05) if has_words else (LEGIBLE_PICTURE, TALL)
    across, down = 2.3, tall + 0.3  # the room for one pair, in card widths

    def width_in(columns: int) -> float:
        fitting = max(box.height / (ceil(pairs / columns) * down), smallest)
        return min(box.width / (columns * across), fitting, ROOMY)

    # Another column is worth slightly smaller cards, since it saves scrolling.
    columns = max(range(1, pairs + 1), key=lambda columns: width_in(columns) * 1.04**columns)
    width, rows = max(width_in(columns), 1), ceil(pairs / columns)
    if rows > (in_sight := box.height / (down * width)) + 0.01 > 1.5:
        down = box.height / ((round(in_sight) - 0.5) * width)  # half a row shows that more follow
        tall = min(down - 0.3, TALL)
    top = max((box.height - rows * down * width) / 2, 0)
    for number in range(pairs):
        row, column = divmod(number, columns)
        off_centre = column - (min(columns, pairs - row * columns) - 1) / 2
        x, y = box.width / 2 + off_centre * across * width, top + (row + 0.56) * down * width
        left, right = (Spot(x + side * 0.52 * width, y, width, 0, MIDDLE, tall) for side in (-1, 1))
        yield left, right


def _shape(count: int) -> tuple[int, int]:
    columns = round(sqrt(count))
    return columns, ceil(count / columns)


def _width(box: Box, columns: int, rows: int, tall: float) -> float:
    """The width of the largest cards of this shape that fit."""
    across, down = columns + (columns - 1) * GAP, rows * tall + (rows - 1) * GAP
    return max(min(box.width / across, box.height / down, LARGEST), 1)


def _cells_in(box: Box, count: int) -> Sequence[Cell]:
    """The usual cells, or longer rows for a large grid on a phone that is held sideways."""
    columns, rows = _shape(count)
    is_cramped = count >= CROWDED and _width(box, columns, rows, 1) < SMALLEST
    if not (is_cramped and box.width > box.height * 1.25):
        return cells(count)
    columns = max(range(columns, count), key=lambda n: _width(box, n, ceil(count / n), 1))
    return [divmod(slot, columns) for slot in range(count)]


@lru_cache(maxsize=4)
def _grid(box: Box, count: int, wanted: float) -> tuple[Spot, ...]:
    places = _cells_in(box, count)
    rows, columns = (max(numbers) + 1 for numbers in zip(*places, strict=True))
    width = max(_width(box, columns, rows, TALL), min(_width(box, columns, rows, 1), wanted))
    tall = max(min((box.height / width - (rows - 1) * GAP) / rows, TALL), 1)
    across, down = (1 + GAP) * width, (tall + GAP) * width
    xys = ((across * (x - (columns - 1) / 2), down * (y - (rows - 1) / 2)) for y, x in places)
    return tuple(box.spot(x, y, width, layer=MIDDLE)._replace(tall=tall) for x, y in xys)
