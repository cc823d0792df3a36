"""One picture of the table, as data: all that the page needs to draw it."""

from collections.abc import Mapping
from typing import NamedTuple

from ..engine.cards import Card
from ..engine.seats import Seat
from ..engine.view import View

# A face is known by its card. A back is known only by where it lies.
Key = Card | tuple[Seat, int]


class Motion(NamedTuple):
    kind: str
    milliseconds: int
    origins: Mapping[Key, Key] = {}  # what each card that may move was in the last scene, if any
    groups: tuple[tuple[Key, ...], ...] = ()  # the cards that it is about, as they move together

    @property
    def leaders(self) -> tuple[Key, ...]:
        return sum(self.groups, ())

    @property
    def followers(self) -> set[Key]:
        """The cards that only close or open a gap."""
        return self.origins.keys() - self.leaders


class Scene(NamedTuple):
    view: View
    phase: str
    status: str
    hint: str = ""
    mover: Seat | None = None
    giver: Seat | None = None
    marks: tuple[Key, ...] = ()  # the cards to look at
    odds: tuple[float, ...] = ()  # for the giver's slots
    taken: tuple[Card, ...] = ()  # from this person, while they did not have the device
    spotlight: Card | None = None
    motion: Motion = Motion("rest", 0)


def keys(view: View, seat: Seat) -> tuple[Key, ...]:
    return tuple(card or (seat, slot) for slot, card in enumerate(view.hands[seat]))
