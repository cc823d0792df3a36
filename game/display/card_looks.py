"""Which holder each card of a scene belongs to, and how it looks there."""

from collections import Counter
from typing import NamedTuple

from ..engine.cards import Card
from ..engine.seats import Seat
from .scene import Key, Scene, keys

CURTAIN = "curtain"  # holds stand-ins for the giver's backs, so that a draw can lift the curtain
PAIRS_IN_SIGHT = 2  # on each seat's pile; they cover the rest


class Look(NamedTuple):
    mark: str | None = None
    slot: int | None = None
    spotlight: bool = False
    offered: bool = False  # a back that may be drawn, or a face that may be paired
    newest: bool = False  # on its owner's pile
    buried: bool = False  # out of sight in the pile
    odd: bool = False
    owner: Seat | None = None  # of the pile
    bait: bool = False
    chosen: bool = False
    movable: bool = False  # its holder is arranging the hand
    number: int | None = None  # shown above a face


Layout = dict[str, dict[Key, Look]]  # the cards of each seat, of "pairs" and of "odd", in order


def layout(scene: Scene) -> Layout:
    marks, view, odd = dict.fromkeys(scene.marks, scene.motion.kind), scene.view, left_over(scene)
    holders: Layout = {
        seat: {
            key: Look(
                marks.get(key),
                slot,
                key == scene.spotlight,
                offered=seat == scene.staged and scene.phase in ("your-turn", "pairing"),
                bait=view.baits.get(seat) == slot,
                chosen=key == scene.chosen,
                movable=seat == scene.staged and scene.phase == "review",
                number=slot + 1 if key in scene.numbered else None,
            )
            for slot, key in enumerate(keys(view, seat))
        }
        for seat in view.hands
    }
    behind_curtain = holders[scene.staged] if scene.staged and scene.phase == "handover" else {}
    return holders | {
        "pairs": _piles(scene, marks),
        "odd": {card: Look(odd=card == odd[0]) for card in odd},
        CURTAIN: {
            (CURTAIN, slot): look._replace(offered=True, mark=marks.get((CURTAIN, slot)))
            for slot, look in enumerate(behind_curtain.values())
        },
    }


def left_over(scene: Scene) -> tuple[Card, ...]:
    """At the end: the losing card, and then any that was set aside."""
    lost = scene.view.lost
    return tuple(filter(None, (lost.card, lost.aside))) if lost else ()


def _piles(scene: Scene, marks: dict[Key, str]) -> dict[Key, Look]:
    looks: dict[Key, Look] = {}
    above = Counter(scene.view.laid_by)
    for number, owner in enumerate(scene.view.laid_by):
        above[owner] -= 1
        for card in scene.view.laid[2 * number : 2 * number + 2]:
            buried = above[owner] >= PAIRS_IN_SIGHT and card not in marks
            looks[card] = Look(marks.get(card), newest=not above[owner], buried=buried, owner=owner)
    return looks
