"""Where the cards of Hearts lie: in the hands, in the trick, or laid out to be passed."""

from collections.abc import Iterator, Mapping, Sequence

from ....display.scene import Key, Layout, Look, Placing
from ....display.spots import HAND, MIDDLE, TALL, TRAVELLING, Box, Boxes, Fan, Spot, fan, raised
from ....engine.seats import Order, Seat, circle_from
from ..rules import HAND_SIZE, PASS_SIZE

FINGER = 40  # pixels of each card that stay uncovered in your own hand
LARGEST = 150  # pixels
# In card widths: how far a card stands out, and how much of the upper row stays uncovered.
LIFT, UPPER_ROW = 0.13, 0.8
BACKS = Fan(0.1, 0.5, 0.3, curve=1.6, largest=70)
SHOWN = Fan(0.36, UPPER_ROW, 0.7, largest=90)
# For the bottom, left, far and right seat: card widths from the middle, the tilt and the layer.
# The layers leave the corner of every card uncovered, whoever has led.
CROSS = ((0, 0.6, 2, 3), (-0.76, 0, -5, 1), (0, -0.6, -2, 0), (0.76, -0.04, 5, 2))


def place(
    looks: Layout, order: Order, laid_out: Sequence[Key], taker: Seat, boxes: Boxes
) -> Placing:
    """Place all cards. Those `laid_out` lie in the middle, and leaving ones go to the `taker`."""
    middle, spots = boxes["middle"], dict[Key, Spot]()
    for seat in order:
        spots.update(_hand(looks[seat], boxes[f"hand {seat}"]))
    *row, button = _passing(middle)
    spots.update(zip(looks.get("passing", ()), (*row, button), strict=False))
    spots.update(zip(laid_out, (spot._replace(layer=TRAVELLING) for spot in row), strict=False))
    nearest = max(order, key=lambda seat: boxes[f"hand {seat}"].y)
    places = dict(zip(circle_from(nearest, order), CROSS, strict=True))
    width = max(min(middle.width / 2.66, middle.height / 2.66, LARGEST), 1)
    for key, look in {**looks.get("trick", {}), **looks.get("last-trick", {})}.items():
        x, y, tilt, layer = places[str(look.attributes["data_by"])]
        layer += len(CROSS) if look.mark == "queen" else 0
        spots[key] = middle.spot(x * width, y * width, width, tilt, TRAVELLING + layer)
    for key in looks.get("skipping", ()):  # in the place that your card would take
        height, length = button.width * button.tall, min(max(2 * width, 136), button.width)
        y, layer = min(1.2 * width, (middle.height - height) / 2), TRAVELLING + len(CROSS)
        spots[key] = middle.spot(0, y, length, layer=layer)._replace(tall=height / max(length, 1))
    for n, key in enumerate(looks.get("leaving", ())):
        figure = boxes[f"figure {taker}"]
        spots[key] = figure.spot(
            0, figure.height / 4, figure.width * 0.45, n * 7 - 10, TRAVELLING + n
        )
    return Placing(spots)


def _hand(cards: Mapping[Key, Look], box: Box) -> Iterator[tuple[Key, Spot]]:
    if any(look.stays_button for look in cards.values()):
        spots = _held(box, len(cards))
    elif any(look.face for look in cards.values()):
        spots = fan(_below(box, box.height * 0.12), len(cards), SHOWN, HAND, 2)
    else:
        spots = fan(box, len(cards), BACKS, HAND, 1)
    for (key, look), spot in zip(cards.items(), spots, strict=True):
        marks = look.attributes
        stands_out = marks.get("data_fits") == "yes" or marks.get("data_passed_on")
        yield key, raised(spot, LIFT) if stands_out else spot


def _held(box: Box, count: int) -> tuple[Spot, ...]:
    """One row if it leaves room for a finger, else two. The cards keep their size all deal."""
    fits_one_row = box.width >= (HAND_SIZE + 0.5) * FINGER or box.height < 2.5 * FINGER
    rows = 1 if fits_one_row else 2
    covered = (HAND_SIZE - 1) // rows  # in the longest row
    finger = min(FINGER, box.width / (covered + 1.5))
    width = min(
        box.height / (LIFT + TALL + (rows - 1) * UPPER_ROW),
        box.width - covered * finger,
        box.width / (1 + covered * 0.4),
        LARGEST,
    )
    style = Fan(min(finger / max(width, 1), 0.8), UPPER_ROW, 0.86, largest=width)
    return fan(_below(box, width * LIFT), count, style, HAND, rows)


def _below(box: Box, headroom: float) -> Box:
    return box._replace(y=box.y + headroom / 2, height=box.height - headroom)


def _passing(middle: Box) -> list[Spot]:
    """Three places for cards, and one for the button below them."""
    button = min(max(middle.height * 0.16, FINGER), 56)
    width = max(min(middle.width / 3.3, (middle.height - button - 8) / TALL, LARGEST), 1)
    row = [
        middle.spot((n - 1) * width * 1.08, -button / 2 - 4, width, layer=MIDDLE)
        for n in range(PASS_SIZE)
    ]
    length = min(max(width * 2.4, 170), middle.width, 300)
    below = middle.spot(0, width * TALL / 2 + 4, length, layer=MIDDLE)
    return [*row, below._replace(tall=button / max(length, 1))]
