"""Where the cards of Hearts lie: in the hands, in the trick, or laid out to be passed."""

from collections.abc import Sequence

from ....display import hands
from ....display.scene import Key, Layout, Placing
from ....display.spots import HAND, MIDDLE, TALL, TRAVELLING, Box, Boxes, Spot, raised
from ....engine.cards import suit
from ....engine.seats import Order, Seat, circle_from
from ..rules import HAND_SIZE, PASS_SIZE

LARGEST = 150  # pixels across a card in the middle
HELD = hands.Style(gaps=1, suit=suit)
SHOWN = hands.Style(below=1, suit=suit)  # after the deal, with room for the tags
# For the bottom, left, far and right seat: card widths from the middle, the tilt and the layer.
# The layers leave the corner of every card uncovered, whoever has led.
CROSS = ((0, 0.6, 2, 3), (-0.76, 0, -5, 1), (0, -0.6, -2, 0), (0.76, -0.04, 5, 2))


def place(
    looks: Layout, order: Order, laid_out: Sequence[Key], taker: Seat, boxes: Boxes
) -> Placing:
    """Place all cards. Those `laid_out` lie in the middle, and leaving ones go to the `taker`."""
    middle, spots = boxes["middle"], dict[Key, Spot]()
    nearest = max(order, key=lambda seat: boxes[f"hand {seat}"].y)
    for seat in order:
        box = boxes[f"hand {seat}"]
        if "trick" in looks and seat == nearest:
            spots |= hands.place(looks[seat], box, HELD)
        elif "trick" in looks:
            spots |= hands.place_to_read(looks[seat], box, HELD)
        else:  # the four hands lie one above the other, and need room between them
            spots |= hands.place(looks[seat], box._replace(height=box.height * 0.88), SHOWN)
    *row, button = _passing(middle)
    spots.update(zip(looks.get("passing", ()), (*row, button), strict=False))
    spots.update(zip(laid_out, (spot._replace(layer=TRAVELLING) for spot in row), strict=False))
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
        y, width = figure.height / 4, figure.width * 0.45
        spots[key] = figure.spot(0, y, width, n * 7 - 10, TRAVELLING + n)
    return Placing(spots)


def place_review(looks: Layout, order: Order, boxes: Boxes) -> Placing:
    """Place each open hand in one row. What it has just passed or played lies apart, at the right.

    Nobody taps these cards, so only their corners need room. They keep their size in every step.
    """
    spots, strip = dict[Key, Spot](), SHOWN.beside
    for seat in order:
        box = boxes[f"hand {seat}"]
        held = [key for key, look in looks[seat].items() if "data_passed_on" not in look.attributes]
        gone = [key for key in looks[seat] if key not in held]
        gone += [key for key, look in looks["trick"].items() if look.attributes["data_by"] == seat]
        width = min(box.width / (2.5 + (HAND_SIZE - 2) * strip), box.height * 0.85 / TALL, LARGEST)
        step = min((box.width - 2.5 * width) / (HAND_SIZE - 2), 0.6 * width)
        edge = (box.width - width) / 2
        for n, key in enumerate(held):
            spots[key] = box.spot(n * step - edge, 0, width, layer=HAND + n)
        for n, key in enumerate(gone):
            x = edge - 0.1 * width - (len(gone) - 1 - n) * step
            spots[key] = box.spot(x, 0, width, layer=HAND + HAND_SIZE + n)
        for key in (key for key, look in looks[seat].items() if "data_hint" in look.attributes):
            spots[key] = raised(spots[key], hands.LIFT)
    return Placing(spots)


def _passing(middle: Box) -> list[Spot]:
    """Three places for cards, and one for the button below them."""
    button = min(max(middle.height * 0.16, hands.FINGER), 56)
    width = max(min(middle.width / 3.3, (middle.height - button - 8) / TALL, LARGEST), 1)
    y = -button / 2 - 4
    row = [middle.spot((n - 1) * width * 1.08, y, width, layer=MIDDLE) for n in range(PASS_SIZE)]
    length = min(max(width * 2.4, 170), middle.width, 300)
    below = middle.spot(0, width * TALL / 2 + 4, length, layer=MIDDLE)
    return [*row, below._replace(tall=button / max(length, 1))]
