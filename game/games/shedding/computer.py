"""Easy plays any card that fits, Normal keeps its hand playable, and Hard watches the others."""

from collections.abc import Callable, Sequence
from itertools import islice
from random import Random

from ...engine.cards import Card
from ...engine.dice import one_of, shuffled
from ...engine.moves import Event, Move, TableView
from ...engine.protocol import Computer
from .cousins import rank, suit
from .hard import Judgement
from .rules import RULES
from .table import Table

EASY_FORGETS = 0.25  # of its calls
CIRCLING = 12  # turns in a row


def choose(view: TableView[Table], legal: Sequence[Move], level: str, dice: Random) -> Move:
    """Return this level's move. No level draws while it has a card that fits."""
    table = view.table
    choices = [move for move in legal if move.kind in ("play", "wish")]
    keep, call = Move(table.turn, "keep"), Move(table.turn, "call")
    if table.step != "start" and not table.must_wish:  # the seat is free to keep its cards
        choices = [move for move in choices if not _strands(table, *move.what)]
    if not choices or (table.step == "drawn" and _goes_in_circles(view.events)):
        return keep if keep in legal else Move(table.turn, "draw")
    if call in legal and (level != "easy" or dice.random() >= EASY_FORGETS):
        return call
    if level == "easy" or len(choices) == 1:
        return one_of(choices, dice)
    worth = Judgement(view).worth if level == "hard" else _plain_worth(table)
    return max(shuffled(choices, dice), key=worth)


def _strands(table: Table, card: Card) -> bool:
    """Whether playing this card leaves only one other, which may not be played last."""
    rest = list(table.known_cards(table.turn))
    rest.remove(card)
    return len(rest) == 1 and not table.cousin.may_finish(rest[0])


def _goes_in_circles(events: Sequence[Event]) -> bool:
    """Whether every seat has long played only the card that it drew.

    When the stock is down to a few wild cards, that goes on until somebody keeps one.
    """
    moves = (event.kind for event in reversed(events) if event.kind in ("draw", "play"))
    return list(islice(moves, 2 * CIRCLING)) == ["draw", "play"] * CIRCLING


def _plain_worth(table: Table) -> Callable[[Move], float]:
    """Keep wild cards and a card to finish on, and play or wish for the longest suit."""
    cousin, hand = table.cousin, table.known_cards(table.turn)
    suits = [suit(card) for card in hand if not cousin.is_wild(rank(card))]
    finishers = list(filter(cousin.may_finish, hand))

    def worth(move: Move) -> float:
        (what,) = move.what
        if move.kind == "wish":
            return suits.count(what)
        if finishers == [what]:
            return -2
        return -1 if cousin.is_wild(rank(what)) else suits.count(suit(what))

    return worth


COMPUTER = Computer(RULES, choose)
