"""Mau-Mau, its cousins and Last Card, which went against the clock in format 3.

A game goes on as its mirror image: each place in the order of play keeps its person and its cards,
and gets the name of the seat opposite. Chairs, scores and an address's `people` go by place, so
they stay. So does an address's `first`, or the link that began a game would no longer resume it.
"""

import re
from typing import Any

from ... import json_checks
from ...engine.seats import CLOCKWISE, ORDERS

GAMES = ("mau-mau", "last-card")
SEAT = re.compile(r"left|right|across-[1-3]")
# The house rules that each of Mau-Mau's variants heeded, where it ignored some.
HEEDED = {"pesten": ("no-stacking", "no-jack-finish", "auto-call"), "crazy-eights": ()}


def mirrored(text: str, seats: int) -> str:
    """The text with each seat's name changed to that of the same place at a clockwise table.

    >>> mirrored("you,right across-1", 5)
    'you,left across-2'
    """
    names = dict(zip(ORDERS[seats], CLOCKWISE[seats], strict=True))
    return SEAT.sub(lambda seat: names.get(seat[0], seat[0]), text)


def record_changes(record: dict[str, Any]) -> dict[str, object]:
    """The fields of a record or a save that change."""
    seats = json_checks.choice(record, "seats", ORDERS, int)
    variant, house = (json_checks.field(record, name, str) for name in ("variant", "house"))
    naming = record.keys() & {"first", "people", "evening", "ended_evening"}
    dealt = json_checks.field(record, "deal", dict)
    actions = json_checks.texts(record, "actions", 2000)
    return {
        **{name: mirrored(json_checks.field(record, name, str), seats) for name in naming},
        "deal": {mirrored(pile, seats): cards for pile, cards in dealt.items()},
        "actions": [mirrored(action, seats) for action in actions],
        "house": " ".join(_rules_as_begun(variant, seats, house.split())),
    }


def choices(game: object, chosen: dict[str, Any]) -> dict[str, Any]:
    """A game's remembered choices. Mau-Mau's variants shared their house rules."""
    if game != "mau-mau":
        return chosen
    house = (json_checks.optional(chosen, "house", str) or "").split(",")
    return chosen | {f"house:{variant}": ",".join(_heeded(variant, house)) for variant in HEEDED}


def _heeded(variant: str, house: list[str]) -> list[str]:
    return [rule for rule in house if rule in HEEDED.get(variant, house)]


def _rules_as_begun(variant: str, seats: int, house: list[str]) -> list[str]:
    """Today's house rules for the game that format 3 played."""
    rules = _heeded(variant, house)
    if variant == "pesten":
        # Between two, an ace's reverse changed nothing.
        rules += ["any-finish", "ace-plain"] if seats == 2 else ["any-finish"]
    if "stacking" in rules and "free-draw-four" not in rules:
        rules.append("strict-draw-four")
    return rules
