"""The three computers of Hearts. Each chooses from its own seat's view, and from nothing else."""

from collections.abc import Callable, Sequence
from random import Random

from ...engine.dice import one_of
from ...engine.moves import Move, TableView
from ...engine.protocol import Computer
from ...engine.seats import Seat
from . import bits
from .ducking import duck
from .network import trained
from .position import Position, moon_seat, position_of
from .rules import RULES
from .table import Table

CARELESSNESS = 0.75  # how often Easy takes just any card

Player = Callable[[Position, Random], int]  # gives a card


def any_card(at: Position, dice: Random) -> int:
    return one_of([card for card in range(52) if at.options >> card & 1], dice)


def easy(at: Position, dice: Random) -> int:
    return any_card(at, dice) if dice.random() < CARELESSNESS else duck(at)


def normal(at: Position, dice: Random) -> int:
    """Duck, but play as Hard does while one other seat has all the points so far."""
    return hard(at, dice) if moon_seat(at) > 0 else duck(at)


def hard(at: Position, dice: Random) -> int:
    return trained().best_card(at)


PLAYERS: dict[str, Player] = {"easy": easy, "normal": normal, "hard": hard}


def choose(view: TableView[Table], legal: Sequence[Move], level: str, dice: Random) -> Move:
    """The level's move. It never skips the rest of a deal: that is for a person to decide."""
    return move_of(PLAYERS[level], view.table, legal[0].by, dice)


def move_of(player: Player, table: Table, seat: Seat, dice: Random) -> Move:
    if not table.is_passing:
        return Move(seat, "play", (bits.DECK[player(position(table, seat), dice)],))
    chosen: list[int] = []
    for _ in range(3):
        chosen.append(player(position(table, seat, chosen), dice))
    return Move(seat, "pass", tuple(bits.DECK[card] for card in sorted(chosen)))


def position(table: Table, seat: Seat, chosen: Sequence[int] = ()) -> Position:
    """The position as the seat knows it. `chosen` are the cards picked so far for passing."""
    circle, picked = table.setup.circle_from(seat), sum(1 << card for card in chosen)
    first = table.tricks[0].leader if table.tricks else table.leader or seat
    plays = [card for trick in table.tricks for card in trick.cards] + list(table.trick)
    totals = table.totals
    own, left, across, right = (table.goal - totals[other] for other in circle)
    return position_of(
        hand=bits.set_of(table.hands[seat]) ^ picked,
        passed=bits.set_of(table.passed.get(seat, ())) | picked,
        received=bits.set_of(table.received.get(seat, ())),
        direction=circle.index(table.receiver(seat)),
        first=circle.index(first),
        plays=[bits.NUMBER[card] for card in plays],
        jack=table.jack,
        breakers=table.breakers,
        rooms=(own, left, across, right),
        moon_subtracts=table.moon_subtracts,
    )


COMPUTER = Computer(RULES, choose)
