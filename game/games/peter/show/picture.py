"""What Black Peter's table shows, in the game's own terms. `scenes.py` makes a scene of it."""

from collections.abc import Mapping
from typing import NamedTuple

from ....display import hands
from ....display.scene import Key, Mood, Motion, Phase
from ....engine.cards import Card
from ....engine.seats import Seat
from ....engine.view import View

CURTAIN = "curtain"  # holds stand-ins for the giver's backs, so that a draw can lift the curtain


class Picture(NamedTuple):
    view: View
    phase: Phase
    status: str
    hint: str = ""
    mover: Seat | None = None
    giver: Seat | None = None
    marks: tuple[Key, ...] = ()  # the cards to look at
    odds: tuple[float, ...] = ()  # for the giver's slots
    taken: tuple[Card, ...] = ()  # from this person, while they did not have the device
    spotlight: Card | None = None
    motion: Motion = Motion()
    held_out: Seat | None = None  # whose hand is held out in the middle
    enlarged: tuple[Key, ...] = ()  # the cards that are shown large in the middle
    moods: Mapping[Seat, Mood] = {}
    chosen: Card | None = None  # the first card of a pair that is being looked for
    solved: bool | None = None  # a puzzle's outcome
    trail: tuple[tuple[Seat, int], ...] = ()  # the slots that Peter went through
    numbered: tuple[Key, ...] = ()  # the faces that show their slot, because the words count it

    @property
    def is_duel(self) -> bool:
        """Whether the last three cards are in play, and the choice is between two of them."""
        sizes = sorted(filter(None, map(len, self.view.hands.values())))
        return sizes == [1, 2] and self.giver is not None and len(self.view.hands[self.giver]) == 2

    @property
    def left_over(self) -> tuple[Card, ...]:
        """At the end: the losing card, and then any that was set aside."""
        lost = self.view.lost
        return tuple(filter(None, (lost.card, lost.aside))) if lost else ()

    def mood_of(self, seat: Seat) -> Mood:
        if lost := self.view.lost:
            return "rueful" if seat == lost.by else "cheering"
        return self.moods.get(seat, "pleased" if seat in self.view.out else "calm")


def keys(view: View, seat: Seat) -> tuple[Key, ...]:
    return hands.keys(seat, view.hands[seat])
