"""The ring round the two piles, with an arrow from whoever is to play towards the next seat.

A bearing is a place on the ring, in degrees clockwise from the bottom of the screen.
"""

from functools import cache
from math import atan2, copysign, cos, degrees, radians, sin

from ....engine.seats import Order, Seat, circle_from

WIDTH, HEIGHT = 3.1, 1.8  # in card widths. The drawing's unit is a hundredth of one.
BOXINESS = 0.62  # 1 would be an ellipse, which cuts the corners of the piles
STEP = 5  # degrees between the points of a line


def bearings(order: Order, bottom: Seat) -> dict[Seat, int]:
    """Each seat's bearing. The others sit from left to right, in a clockwise `order`."""
    _, *others = circle_from(bottom, order)
    step = 180 // (len(others) - 1)
    return {bottom: 0} | {seat: 90 + place * step for place, seat in enumerate(others)}


@cache
def drawing(start: int = 0, end: int = 0, *, is_clockwise: bool = True) -> str:
    """The ring as SVG, with an arrow between two bearings unless they are the same."""
    parts = f'<path class="track" d="{_line(range(0, 360, STEP))}z"/>'
    if start != end:
        way = 1 if is_clockwise else -1
        length = (end - start) * way % 360
        (x, y), (from_x, from_y) = _point(end), _point(end - way)
        turn = degrees(atan2(y - from_y, x - from_x))
        shaft = _line(range(start, start + way * (length + 1), way * STEP))
        parts += (
            f'<path class="shaft" d="{shaft}"/><path class="head" d="M-14-13 12 0-14 13z"'
            f' transform="translate({x:.0f} {y:.0f}) rotate({turn:.0f})"/>'
        )
    box = f"{-WIDTH * 50:.0f} {-HEIGHT * 50:.0f} {WIDTH * 100:.0f} {HEIGHT * 100:.0f}"
    return f'<svg viewBox="{box}" aria-hidden="true">{parts}</svg>'


def _line(along: range) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in map(_point, along))


def _point(bearing: int) -> tuple[float, float]:
    across, down = -sin(radians(bearing)), cos(radians(bearing))
    x, y = (copysign(abs(part) ** BOXINESS, part) for part in (across, down))
    return x * WIDTH * 50, y * HEIGHT * 50
