"""Easy plays any card that fits, Normal keeps its hand playable, and Hard watches the others."""

from collections.abc import Callable, Sequence
from random import Random

from ...engine.dice import one_of, shuffled
from ...engine.moves import Move, TableView
from ...engine.protocol import Computer
from .cousins import rank, suit
from .hard import Judgement
from .rules import RULES
from .table import Table

EASY_FORGETS = 0.25  # of its calls


def choose(view: TableView[Table], legal: Sequence[Move], level: str, dice: Random) -> Move:
    """No level draws while it has a card that fits."""
    choices = [move for move in legal if move.kind in ("play", "wish")]
    if not choices:
        return next(move for move in legal if move.kind in ("draw", "keep"))
    call = Move(view.table.turn, "call")
    if call in legal and (level != "easy" or dice.random() >= EASY_FORGETS):
        return call
    if level == "easy" or len(choices) == 1:
        return one_of(choices, dice)
    worth = Judgement(view).worth if level == "hard" else _plain_worth(view.table)
    return max(shuffled(choices, dice), key=worth)


def _plain_worth(table: Table) -> Callable[[Move], float]:
    """Keep wild cards for last, and play or wish for the longest suit."""
    wild = table.cousin.wild
    suits = [suit(card) for card in table.known_cards(table.turn) if rank(card) not in wild]

    def worth(move: Move) -> float:
        (what,) = move.what
        if move.kind == "wish":
            return suits.count(what)
        return -1 if rank(what) in wild else suits.count(suit(what))

    return worth


COMPUTER = Computer(RULES, choose)
