"""Puts a game into words. Each game has a subclass for its own events, cards and rules."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from ..engine.cards import Card, Hand
from ..engine.protocol import Event
from ..engine.seats import Order, Seat
from ..engine.setup import OWN_CARD, Setup
from ..player import chairs
from ..player.chairs import USUAL_CHARACTERS, Chair
from ..typed_text import isolated
from .catalogue import Text


class Line(NamedTuple):
    """An event in the history."""

    sentence: str
    facts: dict[str, object]  # `data-event`, `data-by` and so on; with none, it is only spoken


class Section(NamedTuple):
    """A section of the rules below the table."""

    title: str
    points: Sequence[str]


class Paper(NamedTuple):
    """A deck to print."""

    cards: Hand
    rules: Sequence[str]


class PadStyle(NamedTuple):
    """What the scorepad needs to know of a game."""

    goal: int = 0  # the points that end a match; 0 for a single deal
    lowest_wins: bool = False
    marks: Mapping[str, str] = {}  # the markup for each of `PadRow.marks`


class Narrator(NamedTuple):
    text: Text
    setup: Setup
    spectating: bool = False
    cast: tuple[Chair, ...] = ()  # every seat's character and name; see `seating`
    is_for_small_children: bool = False  # then no ending is sad
    helped: Order = ()  # the people who have a small child's help at any table

    def helps(self, seat: Seat | None) -> bool:
        """Whether prompts for this seat are spoken, and a finger points for it."""
        return self.is_for_small_children or seat in self.helped

    def line(self, event: Event) -> Line | None:
        """The event's line in the history, or None if it goes unsaid, as the deal does."""
        return None

    def rules(self) -> Sequence[Section]:
        """The rules of the game as it is set up."""
        return ()

    def section(self, title: str, *points: str, **values: object) -> Section:
        """A section of the rules, from the keys of its sentences."""
        return Section(self.text(title), [self.text(key, **values) for key in points])

    def house_rules(self) -> Sequence[str]:
        """The house rules that this variant offers. Each has the sentence `house.RULE`."""
        return self.setup.listing.house_rules

    def recent(self, view: Any, seat: Seat | None) -> Sequence[Event]:
        """The events of the seat's last turn, and all that followed."""
        is_own = [event.by == seat for event in view.events]
        starts = [at for at, own in enumerate(is_own) if own and not (at and is_own[at - 1])]
        events: Sequence[Event] = view.events[max(starts, default=0) :]
        return events

    def missed(self, view: Any, seat: Seat) -> Sequence[Event]:
        """The events to tell a seat that takes the device, unless the game tells its own news."""
        return ()

    def on_paper(self) -> Paper:
        return Paper((), ())

    @property
    def pad_style(self) -> PadStyle:
        return PadStyle()

    @property
    def reads_aloud(self) -> bool:
        """Whether the cards are meant to be heard, so that the sound starts switched on."""
        return False

    @property
    def listener(self) -> Seat | None:
        """The seat that is called "you". On a shared device, everyone goes by name."""
        is_alone = self.setup.players == 1 and self.setup.device != "flat"
        return "you" if is_alone and not self.spectating else None

    def seating(self, remembered: Sequence[Chair]) -> Self:
        """The same narrator with the remembered people seated, and no two names alike."""
        narrator = self._replace(cast=chairs.seated(self.setup, remembered))
        cast = list(narrator.cast)
        # A typed name is kept before one that the game made up.
        places = sorted(range(len(cast)), key=lambda place: place > 0 and not cast[place].name)
        names = chairs.distinct([narrator.plain_name(self.setup.order[place]) for place in places])
        for place, name in zip(places, names, strict=True):
            cast[place] = cast[place]._replace(name=name)
        return self._replace(cast=tuple(cast))

    def character(self, seat: Seat) -> str:
        if self.cast:
            return self.cast[self.setup.order.index(seat)].character
        return USUAL_CHARACTERS[seat]

    def name(self, seat: Seat) -> str:
        """The seat's name, wrapped so that its writing direction cannot upset a sentence."""
        return isolated(self.plain_name(seat))

    def plain_name(self, seat: Seat) -> str:
        place, people = self.setup.order.index(seat), self.setup.people
        if seat == self.listener:
            return self.text("seat.you")
        if self.cast and self.cast[place].name:
            return self.cast[place].name
        if seat not in people:
            return self.text(f"character.{self.character(seat)}")
        return self.text("seat.player", number=people.index(seat) + 1)

    def about(self, seat: Seat, key: str, **values: object) -> str:
        """The sentence `KEY.you` if the seat is the listener, and otherwise `KEY.other`."""
        person = "you" if seat == self.listener else "other"
        return self.text(f"{key}.{person}", name=self.name(seat), **values)

    def card(self, card: Card) -> str:
        return isolated(self.writing(card)) if OWN_CARD.fullmatch(card) else self.text.card(card)

    def writing(self, card: Card) -> str:
        """What is written on a card: its corner, its word, or an own deck's text."""
        if OWN_CARD.fullmatch(card):
            pair, _, side = card.removeprefix("p").partition("-")
            return self.setup.own_deck[int(pair) - 1][int(side) - 1]
        return self.text.corner(card)
