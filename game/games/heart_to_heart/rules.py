"""The rules of Heart to Heart, after the solitaire Monte Carlo."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from ...engine import record
from ...engine.cards import Card, Hand
from ...engine.moves import Event, Faces, Move, TableView, after_all, read_move
from ...engine.protocol import Deal, IllegalActionError, Result, Rules
from ...engine.seats import Seat
from ...engine.setup import Setup
from . import heart
from .dealing import DECK, deal
from .heart import GAP, SLOTS, Layout, Pair

YOU = "you"
CLOSE_UP = Move(YOU, "close-up")


class Table(NamedTuple):
    grid: Layout = (GAP,) * SLOTS
    stock: Faces = ()  # from the top
    gone: Hand = ()
    close_ups: int = 0

    def after(self, event: Event) -> "Table":
        shown = cast(Hand, event.cards)  # only the stock is ever hidden
        match event.kind:
            case "stock":
                return self._replace(stock=event.cards)
            case "deal":
                return self._replace(grid=shown)
            case "pair":
                grid = heart.without(self.grid, cast(Pair, event.slots))
                return self._replace(grid=grid, gone=self.gone + shown)
            case "close-up":
                grid = heart.closed_up(self.grid + shown)
                return Table(grid, self.stock[len(shown) :], self.gone, self.close_ups + 1)
        return self

    @property
    def can_close_up(self) -> bool:
        return GAP in self.grid if self.stock else heart.closed_up(self.grid) != self.grid

    @property
    def is_won(self) -> bool:
        return len(self.gone) == len(DECK)

    @property
    def is_over(self) -> bool:
        return not self.can_close_up and not heart.pairs(self.grid)

    @property
    def moves(self) -> list[Move]:
        return [*map(take, heart.pairs(self.grid)), *([CLOSE_UP] if self.can_close_up else [])]


class State(NamedTuple):
    setup: Setup
    table: Table
    tick: int = 0
    actor: Seat = YOU

    @property
    def stock(self) -> Hand:
        return cast(Hand, self.table.stock)


Game = record.Game[State, Move, Event, TableView[Table]]


def take(pair: Pair) -> Move:
    return Move(YOU, "pair", tuple(map(str, pair)))


PAIR_OF = {take(pair): pair for pair in heart.TOUCHING}


def moves_in(events: Sequence[Event]) -> tuple[Move, ...]:
    """The moves that led to these events."""
    moved = (event for event in events if event.kind in ("pair", "close-up"))
    return tuple(take(cast(Pair, event.slots)) if event.slots else CLOSE_UP for event in moved)


def start(setup: Setup, dealt: Deal) -> tuple[State, tuple[Event, ...]]:
    dealt.check({"grid": SLOTS, "stock": len(DECK) - SLOTS}, DECK)
    events = (
        Event("stock", cards=dealt.hands["stock"], known_to=()),
        Event("deal", cards=dealt.hands["grid"]),
    )
    return State(setup, after_all(Table(), events)), events


def apply(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    event = _event_of(move, state.table)
    table = state.table.after(event)
    events = (event, Event("won", YOU)) if table.is_won else (event,)
    return State(state.setup, table, state.tick + 1), events


def _event_of(move: Move, table: Table) -> Event:
    if move == CLOSE_UP and table.can_close_up:
        return Event("close-up", YOU, table.stock[: table.grid.count(GAP)])
    if pair := PAIR_OF.get(move):
        one, other = (table.grid[slot] for slot in pair)
        if one == other != GAP:
            return Event("pair", YOU, (one, other), pair)
    raise IllegalActionError(f"{move.written()[:40]!r} cannot be played now.")


def result(state: State, events: Sequence[Event]) -> Result | None:
    """The result, once no move is left. It scores pairs, and its effort is the close-ups."""
    table = state.table
    if not table.is_over:
        return None
    scores = {YOU: len(table.gone) // 2}
    if table.is_won:
        return Result((YOU,), {YOU: 1}, scores, effort=table.close_ups)
    return Result((), {YOU: 1}, scores)


def cards(state: State, events: Sequence[Event]) -> list[Card]:
    return [*filter(None, state.table.grid), *state.stock, *state.table.gone]


RULES = Rules(
    deal=deal,
    start=start,
    apply=apply,
    legal_actions=lambda state, seat: state.table.moves,
    result=result,
    blank_view=lambda setup, eyes: TableView(eyes, Table()),
    cards=cards,
    write_action=Move.written,
    read_action=read_move,
)
