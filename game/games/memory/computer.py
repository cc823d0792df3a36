"""A computer takes a pair that it knows, or else turns up a card that it does not remember."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from random import Random

from ...engine.cards import Card
from ...engine.dice import one_of
from ...engine.moves import Move, TableView
from ...engine.protocol import Computer
from .rules import RULES, Table, belong_together, flip

REMEMBERS = {"easy": 2, "normal": 7, "hard": 1000}  # the last cards seen


def choose(view: TableView[Table], legal: Sequence[Move], level: str, dice: Random) -> Move:
    table = view.table
    known = remembered(table, level)
    if table.up is None:
        pairs = combinations(known, 2)
        sure = [one for one, other in pairs if belong_together(known[one], known[other])]
    else:
        sure = [slot for slot in known if belong_together(known[slot], table.seen[table.up])]
    unknown = [slot for slot in table.slots if slot not in known and slot != table.up]
    return flip(legal[0].by, one_of(sure or unknown, dice))


def remembered(table: Table, level: str) -> dict[int, Card]:
    """The cards that this level remembers, by slot. The card that is up pushes none out."""
    latest = [slot for slot in table.seen if slot != table.up][-REMEMBERS[level] :]
    return {slot: table.seen[slot] for slot in latest if slot in table.slots}


@cache
def perfect_turns(pairs: int, singles: int = 0) -> float:
    """The mean turns that Hard needs alone, for unseen pairs and pairs with one card seen.

    >>> round(perfect_turns(8), 2)
    12.39
    """
    if pairs <= 0:
        return singles
    unseen = 2 * pairs + singles
    # The first card is the partner of a seen one, or it is new and the second card decides.
    partner_seen = singles and singles * perfect_turns(pairs, singles - 1)
    lucky = perfect_turns(pairs - 1, singles)
    pair_for_next_turn = singles * (1 + lucky)
    two_new = (2 * pairs - 2) * perfect_turns(pairs - 2, singles + 2)
    new = 2 * pairs * (lucky + pair_for_next_turn + two_new) / (unseen - 1)
    return 1 + (partner_seen + new) / unseen


COMPUTER = Computer(RULES, choose)
