"""Where each card of a scene lies, and how."""

from typing import NamedTuple

from ..engine.cards import Card
from ..engine.seats import SEATS
from .scene import Key, Scene, keys

PILE_IN_SIGHT = 10  # cards; the pile is strewn at seven angles, so these cover the rest


class Look(NamedTuple):
    mark: str | None = None
    slot: int | None = None
    spotlight: bool = False
    offered: bool = False  # a back that may be drawn
    newest: bool = False  # on the pile
    buried: bool = False  # out of sight in the pile
    odd: bool = False

    @property
    def number(self) -> int | None:
        """Shown on a face that a replay points at, since its sentence counts the slots."""
        return self.slot + 1 if self.mark == "rest" and self.slot is not None else None


Layout = dict[str, dict[Key, Look]]  # the cards of each seat, of "pairs" and of "odd", in order


def layout(scene: Scene) -> Layout:
    marks = dict.fromkeys(scene.marks, scene.motion.kind)
    offering = scene.giver if scene.phase == "your-turn" else None
    laid, odd = scene.view.laid, left_over(scene)
    on_top = 0 if scene.motion.kind == "match" else 2  # the last pair makes way for the next
    hands: Layout = {
        seat: {
            key: Look(marks.get(key), slot, key == scene.spotlight, offered=seat == offering)
            for slot, key in enumerate(keys(scene.view, seat))
        }
        for seat in SEATS
    }
    return hands | {
        "pairs": {
            card: Look(marks.get(card), newest=depth <= on_top, buried=depth > PILE_IN_SIGHT)
            for depth, card in zip(range(len(laid), 0, -1), laid, strict=True)
        },
        "odd": {card: Look(odd=card == odd[0]) for card in odd},
    }


def left_over(scene: Scene) -> tuple[Card, ...]:
    """At the end: the losing card, and then any that was set aside."""
    lost = scene.view.lost
    return tuple(filter(None, (lost.card, lost.aside))) if lost else ()
