"""Where Black Peter's cards lie, and where the paw and Peter himself are."""

from ....display import hands, spots
from ....display.scene import Key, Placing, Spots
from ....display.spots import HAND, MIDDLE, OVER_CURTAIN, TRAVELLING, Boxes, Fan, Spot, fan, raised
from ....engine.variants import Variant
from .picture import CURTAIN, Picture, keys

HELD_OUT = Fan(1.06, 1.46, 1.14, largest=190)
BACKS = Fan(0.4, 0.56, 0.7, curve=1.6, largest=76)  # spread wide enough to follow one by eye
SUITED = hands.Style(curve=1.6)
PICTURES = hands.Style(0.8, 1.1, curve=1.2)
WRITTEN = hands.Style(1, 1.2)


def place(picture: Picture, variant: Variant, boxes: Boxes) -> Placing:
    cards = _cards(picture, variant, boxes)
    return Placing(cards, _props(picture, cards, boxes))


def _cards(picture: Picture, variant: Variant, boxes: Boxes) -> Spots:
    view, motion, middle, found = picture.view, picture.motion, boxes["middle"], dict[Key, Spot]()
    faces = WRITTEN if variant.has_words else PICTURES if variant.has_pictures else SUITED
    picked = picture.marks if motion.kind == "pick" else ()
    for seat, hand in view.hands.items():
        is_held_out = seat == picture.held_out
        box, layer = (middle, MIDDLE) if is_held_out else (boxes[f"hand {seat}"], HAND)
        if any(hand) and not is_held_out:
            row = tuple(hands.place(hands.looks(seat, hand), box, faces).values())
        else:
            row = fan(box, len(hand), HELD_OUT if is_held_out else BACKS, layer)
        for slot, (key, spot) in enumerate(zip(keys(view, seat), row, strict=True)):
            if key in picked and not is_held_out:
                spot = raised(spot, 0.3, scale=max(1, min(1.5, 56 / spot.width)))
            found[key] = raised(spot, 0.24) if view.baits.get(seat) == slot else spot
            if is_held_out and picture.phase == "handover":
                found[CURTAIN, slot] = found[key]._replace(layer=OVER_CURTAIN + slot)
    newest = {owner: pair for pair, owner in enumerate(view.laid_by)}
    for number, card in enumerate(view.laid):
        owner = view.laid_by[number // 2]
        is_newest = newest[owner] == number // 2
        found[card] = spots.pair_on_pile(boxes[f"pile {owner}"], number, is_newest=is_newest)
    for key in found.keys() & motion.leaders if motion.kind != "pick" else ():
        found[key] = found[key]._replace(layer=TRAVELLING + found[key].layer % 50)
    held = picture.enlarged or picture.left_over
    style = HELD_OUT._replace(largest=230 if len(held) == 1 else 130, curve=6)
    room = middle._replace(height=middle.height * 0.9)
    row = fan(room, len(held), style, TRAVELLING + 60, most_rows=1)
    return found | dict(zip(held, row, strict=True))


def _props(picture: Picture, cards: Spots, boxes: Boxes) -> dict[str, Spot]:
    """The spots of the paw that picks a card, and of Peter when he is out of his card."""
    kind = picture.motion.kind
    if kind == "pick":
        card = cards[picture.marks[0]]
        size = min(max(card.width * 0.7, 34), 100)
        y = card.y - card.width * 0.2 - size * 0.8
        return {"paw": Spot(card.x + card.width * 0.1, y, size)}
    if kind == "peter":
        card = cards[picture.enlarged[0]]
        return {"peter": Spot(card.x, card.y - card.width * 0.3, card.width * 1.5)}
    if kind == "rid":
        card = cards[picture.motion.leaders[0]]
        return {"peter": Spot(card.x, card.y, card.width * 1.2)}
    # In a replay the seats stay small and close together, so he would cover somebody.
    if picture.view.lost and kind != "reveal" and picture.phase != "replay":
        figure = boxes[f"figure {picture.view.lost.by}"]
        side = 1 if figure.x <= boxes["middle"].x + 1 or figure.angle else -1
        size = max(figure.width * 0.75, 36)
        x = side * (figure.width * 0.4 + size * 0.36)
        return {"peter": figure.spot(x, figure.height * 0.14, size)}
    return {}
