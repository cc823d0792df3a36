"""Ready-made actions, events and views, for a game that needs none of its own.

Such a game has one `Table`, which only events change. The state is the table after the true
events, and a view is the table after the events as some eyes saw them, with None for each card
that they did not see. So a view cannot hold what its seat was never shown.
"""

from collections.abc import Iterable
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

from .cards import Card
from .seats import Eyes, Order, Seat

Faces = tuple[Card | None, ...]


class Move(NamedTuple):
    by: Seat
    kind: str
    what: tuple[str, ...] = ()  # cards, a suit or slots

    def written(self) -> str:
        """The move as a line of the record.

        >>> Move("you", "play", ("7C",)).written()
        'you play 7C'
        """
        return " ".join((self.by, self.kind, *self.what))


def read_move(line: str) -> Move:
    """The move that a line of the record names. The rules refuse it if it is nonsense."""
    by, _, rest = line.partition(" ")
    kind, *what = rest.split(" ")
    return Move(by, kind, tuple(what))


class Event(NamedTuple):
    kind: str
    by: Seat = ""
    cards: Faces = ()
    slots: tuple[int, ...] = ()
    number: int = 0
    suit: str = ""
    to: Seat = ""
    known_to: Order | None = None  # who sees the cards, unless everyone does

    def seen_by(self, eyes: Eyes) -> "Event":
        if self.known_to is None or any(seat in eyes for seat in self.known_to):
            return self
        return self._replace(cards=(None,) * len(self.cards))


class Table(Protocol):
    def after(self, event: Event) -> Self: ...


T = TypeVar("T", bound=Table)


def after_all(table: T, events: Iterable[Event]) -> T:
    for event in events:
        table = table.after(event)
    return table


class TableView(NamedTuple, Generic[T]):
    eyes: Eyes
    table: T
    events: tuple[Event, ...] = ()

    def after_all(self, events: Iterable[Event]) -> "TableView[T]":
        seen = tuple(event.seen_by(self.eyes) for event in events)
        return TableView(self.eyes, after_all(self.table, seen), self.events + seen)
