"""The table as it looks at any moment, whether or not it waits for a press."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ....display.card_svg import SUIT_SHAPES
from ....display.markup import icon
from ....display.scene import Key, Look, Placing, Plate, Scene
from ....display.spots import TRAVELLING, Boxes, Spot
from ....engine.cards import Card
from ....engine.moves import Event, TableView
from .. import heart
from ..heart import GAP, Layout
from ..rules import YOU, Table
from .narrator import Narrator
from .placing import places, side_by_side

View = TableView[Table]

STOCK = "stock"
PAIRS_IN_SIGHT = 2  # on the pile
OUTLINE = (
    "M35 4C33-1 28-3.2 19-3.2C5-3.2-2.2 5-2.2 16C-2.2 35 14 51 35 64.6"
    "C56 51 72.2 35 72.2 16C72.2 5 65-3.2 51-3.2C42-3.2 37-1 35 4Z"
)
PIP = '<svg viewBox="-10 -9 20 19"><path d="{H}"/></svg>'.format_map(SUIT_SHAPES)
# On the cloth, a column and a row are ten units each. A mark under each card shows in a gap.
MARKS = "".join(
    f'<rect x="{10 * column + 1}" y="{10 * row + 0.9}" width="8" height="8.2" rx=".8"/>'
    for row, column in heart.PLACES
)
CLOTH = Look(
    thing="cloth",
    drawing='<svg viewBox="-3 -4 76 69" preserveAspectRatio="none" aria-hidden="true">'
    f'<path class="lace" d="{OUTLINE}"/><path d="{OUTLINE}"/><g>{MARKS}</g></svg>',
)
SLUMP = (-5, 3, -2, 6, -4, 2, 5)  # degrees by which the cards of a stuck game hang askew


class Keys(NamedTuple):
    """The cards' keys. Equal cards are numbered as they turn up, so nodes serve the next deal."""

    grid: Layout = ()
    gone: tuple[str, ...] = ()


def keys_after(events: Iterable[Event]) -> Keys:
    grid: Layout = ()
    gone: tuple[str, ...] = ()
    turned = Counter[Card | None]()
    for event in events:
        if event.kind == "pair":
            one, other = event.slots
            grid, gone = heart.without(grid, (one, other)), (*gone, grid[one], grid[other])
        elif event.kind in ("deal", "close-up"):
            for card in event.cards:
                turned[card] += 1
                grid += (f"{card}-{turned[card]}",)
            grid = heart.closed_up(grid)
    return Keys(grid, gone)


def scene_of(view: View, narrator: Narrator) -> Scene:
    """The table as it lies, taking no press."""
    table, keys, text = view.table, keys_after(view.events), narrator.text
    in_sight = 2 if table.is_won else 2 * PAIRS_IN_SIGHT
    pile = dict(zip(keys.gone[-in_sight:], table.gone[-in_sight:], strict=True))
    slots = {key: slot for slot, key in enumerate(keys.grid) if key != GAP}

    def place(boxes: Boxes) -> Placing:
        found = places(boxes["middle"])
        spots: dict[Key, Spot] = {key: found.slots[slot] for key, slot in slots.items()}
        for key, slot in slots.items() if table.is_over else ():
            spots[key] = spots[key]._replace(angle=SLUMP[slot % len(SLUMP)])
        spots["cloth"] = found.cloth
        if table.is_won:
            middle = found.middle
            held_up = middle._replace(y=middle.y + middle.width * middle.tall * 0.42)
            spots |= {key: side_by_side(held_up, n, 0.85, 20) for n, key in enumerate(pile)}
            size = middle.width * middle.tall * 1.2
            peter = Spot(middle.x, middle.y - size * 0.5, size, layer=TRAVELLING)
            return Placing(spots, {"peter": peter})
        for number, key in enumerate(pile):
            is_newest = number >= len(pile) - 2
            spots[key] = side_by_side(found.pile, number, 0.78, 12 if is_newest else 36)
        return Placing({**spots, STOCK: found.stock})

    def in_heart(slot: int) -> Look:
        look = _face(table.grid[slot], narrator)
        return look._replace(label=narrator.card_at(slot, table), slot=slot)

    pairs = len(table.gone) // 2
    looks: dict[str, dict[Key, Look]] = {
        "cloth": {"cloth": CLOTH},
        "grid": {key: in_heart(slot) for key, slot in slots.items()},
        "stock": {} if table.is_won else {STOCK: _stock(len(table.stock), narrator)},
        "discard": {
            key: _face(card, narrator)._replace(attributes={"aria_hidden": True})
            for key, card in pile.items()
        },
    }
    plate = Plate(text("heart.pairs", pairs=pairs), score=pairs, badge=f"{pairs} / 26")
    return Scene(view, looks, place, mover=YOU, plates={YOU: plate})


def _face(card: Card, narrator: Narrator) -> Look:
    """The look of a card, with a large rank that the styles may show in place of its face."""
    large = f'<b class="rank" aria-hidden="true">{narrator.writing(card)}{PIP}</b>'
    return Look(card, drawing=large, stays_button=True, gesture="tap")


def _stock(count: int, narrator: Narrator) -> Look:
    return Look(
        label=narrator.text("heart.stock", count=count),
        attributes={"data_count": count},
        drawing=icon("arrow") + (f"<b>{count}</b>" if count else ""),
        thing="card back heart-stock",
        stays_button=True,
    )
