"""Where the hands, the two piles and the tokens lie."""

from collections.abc import Iterator

from ....display import hands
from ....display.scene import Key, Layout, Placing
from ....display.spots import MIDDLE, TRAVELLING, Box, Boxes, Spot, stack
from ....engine.seats import Order
from ..cousins import suit
from . import ring

# The row is straight: at the low ends of a curve, a card that fits would hardly stand higher.
HELD = hands.Style(gaps=2, suit=suit)
TOKENS = TRAVELLING + 100


def place(looks: Layout, seats: Order, boxes: Boxes) -> Placing:
    spots = dict(_middle(looks, boxes["middle"]))
    nearest = max(seats, key=lambda seat: boxes[f"hand {seat}"].y)
    for seat in seats:
        box, figure = boxes[f"hand {seat}"], boxes[f"figure {seat}"]
        hand = (hands.place if seat == nearest else hands.place_to_read)(looks[seat], box, HELD)
        last = next(reversed(hand.values()), box.spot(0, 0, 0))
        size, width = min(max(last.width * 0.6, 22), 40), figure.width
        corner = min(last.x + last.width / 2, box.x + (box.width - size) / 2)
        tokens = {
            "count": Spot(corner, last.y + last.width * 0.35, size, layer=MIDDLE),
            "skipped": figure.spot(0, 0, width * 0.9, layer=TOKENS),
            "star": figure.spot(width * 0.62, width * 0.2, width * 0.42, 12, MIDDLE),
            "bubble": box.spot(0, -box.height / 2, 1, layer=TOKENS),
        }
        spots |= hand
        for key, look in looks[f"tray {seat}"].items():
            spots[key] = tokens[look.thing]._replace(tall=1)
    return Placing(spots)


def place_ending(looks: Layout, seats: Order, boxes: Boxes) -> Placing:
    """Place the cards, and put Peter where the stock was, to cheer the last card."""
    spots = place(looks, seats, boxes).cards
    stock = spots["stock"]
    peter = Spot(stock.x - stock.width * 0.1, boxes["middle"].y, stock.width * 1.45)
    return Placing(spots, {"peter": peter})


def _middle(looks: Layout, middle: Box) -> Iterator[tuple[Key, Spot]]:
    """The spots of the stock and the discards, of the ring round them and a button beside them."""
    width = max(min(middle.height / (ring.HEIGHT + 0.05), middle.width / 4.1, 150), 1)
    side = min(middle.width / 2 - 1.2 * width, 1.2 * width + 30)  # the room beside the piles
    is_wishing, arrow = "wishes" in looks, looks["signs"].get("direction")
    away = -1 if arrow and arrow.attributes.get("data_reversed") else 1  # from the arrow
    stock = middle.spot(-0.6 * width, 0, width, layer=MIDDLE)
    discard = middle.spot(0 if is_wishing else 0.6 * width, 0, width, layer=MIDDLE + 10)
    pile = stack(stock, len(looks["stock"]))
    yield from zip(looks["stock"], pile, strict=True)
    for layer, (key, look) in enumerate(looks["discard"].items(), start=TRAVELLING):
        # Each card has its own tilt, so that the pile lies still while it grows.
        tilt = sum(map(ord, look.face or "")) * 7 % 17 - 8
        yield key, discard._replace(angle=tilt, layer=layer)
    round_spots: dict[Key, Spot] = {
        "direction": middle.spot(0, 0, ring.WIDTH * width),
        "penalty": pile[-1]._replace(width=width * 0.74, angle=-8, layer=TOKENS),
        "wish": discard._replace(width=width * 0.8, layer=TOKENS),
        "keep": middle.spot(away * (1.2 * width + side / 2), 0, min(side - 2, 96), layer=MIDDLE),
    }
    size = min((middle.width - width * 1.2) / 4.6, max(middle.height * 0.9, 44), 110)
    for key, nth in zip(looks.get("wishes", ()), (-2, -1, 1, 2), strict=False):
        x = (width * 0.6 + (abs(nth) - 0.5) * size * 1.15) * nth / abs(nth)
        yield key, middle.spot(x, 0, size, layer=TOKENS)._replace(tall=1)
    for key in looks["signs"]:
        spot = round_spots[key]
        tall = min(max(middle.height, 44) / spot.width, 0.8) if key == "keep" else 1
        yield key, spot._replace(tall=ring.HEIGHT / ring.WIDTH if key == "direction" else tall)
