"""Puts a game into words."""

from typing import NamedTuple

from ..engine.cards import Card
from ..engine.events import Baited, Dealt, Drew, Event, Lost, Paired, Shuffled, WentOut
from ..engine.rules import Setup
from ..engine.seats import SEATS, Seat
from .catalogue import Text


class Narrator(NamedTuple):
    text: Text
    setup: Setup
    names: tuple[str, ...] = ("", "", "")  # as typed, by seat
    spectating: bool = False

    @property
    def listener(self) -> Seat | None:
        """The seat that is called "you". With several people, everyone goes by name."""
        return SEATS[0] if self.setup.players == 1 and not self.spectating else None

    def name(self, seat: Seat) -> str:
        if seat == self.listener or seat not in self.setup.people:
            return self.text(f"seat.{seat}")
        index = SEATS.index(seat)
        return self.names[index] or self.text("seat.player", number=index + 1)

    def card(self, card: Card) -> str:
        return self.text.card(card, self.setup.ruleset.odd_name)

    def odd(self, key: str, **values: object) -> str:
        """A sentence that names this variant's losing card."""
        return self.text(f"odd.{self.setup.ruleset.odd_name}.{key}", **values)

    def about(self, seat: Seat, key: str, **values: object) -> str:
        person = "you" if seat == self.listener else "other"
        return self.text(f"{key}.{person}", name=self.name(seat), **values)

    def caption(self, event: Event) -> str:
        """The few words shown while the event plays."""
        match event:
            case Dealt():
                return self.text("caption.deal")
            case Drew(by, giver) if giver == self.listener:
                return self.text("caption.draw.from-you", name=self.name(by))
            case Drew(by, giver):
                return self.about(by, "caption.draw", giver=self.name(giver))
            case Paired(by):
                return self.about(by, "caption.pair")
        return self.sentence(event)

    def sentence(self, event: Event) -> str:
        """The whole event, so that a player who only listens can follow Peter too."""
        match event:
            case Dealt():
                return self.text("event.deal")
            case Drew():
                return self._draw(event)
            case Paired(by, cards, slot):
                faces = {"first": self.card(cards[0]), "second": self.card(cards[1])}
                if slot is None:
                    return self.about(by, "event.opening", **faces)
                return self.about(by, "event.pair", slot=slot + 1, **faces)
            case Shuffled(by):
                return self.text("event.shuffle", name=self.name(by))
            case Baited(by, slot):
                return self.text("event.bait", name=self.name(by), slot=slot + 1)
            case WentOut(by):
                return self.about(by, "event.out")
            case Lost(by, card, aside):
                key = f"odd.{self.setup.ruleset.odd_name}.lost"
                return self.about(by, key, card=self.card(card), aside=aside and self.card(aside))

    def _draw(self, draw: Drew) -> str:
        roles = {draw.by: "you", draw.giver: "from-you"}
        role = roles.get(self.listener or "", "seen" if draw.card else "unseen")
        return self.text(
            f"event.draw.{role}",
            name=self.name(draw.by),
            giver=self.name(draw.giver),
            slot=draw.slot + 1,
            lands=draw.lands + 1,
            card=draw.card and self.card(draw.card),
        )
