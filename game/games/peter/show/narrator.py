"""Puts Black Peter into words."""

from ....display import narrator
from ....display.narrator import Line, Paper
from ....engine.cards import PETER, Card
from ....engine.events import Baited, Dealt, Drew, Event, Lost, Paired, Shuffled, WentOut
from ....engine.seats import Seat
from ....engine.variants import Variant, ruleset
from ....engine.view import View, view_of

KINDS = {
    Drew: "draw",
    Paired: "pair",
    Shuffled: "shuffle",
    Baited: "bait",
    WentOut: "out",
    Lost: "lost",
}


class Narrator(narrator.Narrator):
    @property
    def variant(self) -> Variant:
        return ruleset(self.setup)

    def card(self, card: Card) -> str:
        return self.text(f"card.{self.variant.odd_name}") if card == PETER else super().card(card)

    def line(self, event: Event) -> Line:
        if isinstance(event, Dealt):
            return Line(self.sentence(event), {})
        facts: dict[str, object] = {"event": KINDS[type(event)], "by": event.by}
        match event:
            case Drew(_, giver, slot, card):
                facts |= {"from": giver, "slot": slot, "drawn": card}
            case Paired(_, cards, slot):
                facts |= {"cards": " ".join(cards), "slot": slot}
            case Baited(_, slot):
                facts["slot"] = slot
        return Line(self.sentence(event), facts)

    def recent(self, view: View, seat: Seat | None) -> tuple[Event, ...]:
        if self.setup.device == "flat" and len(view.eyes) == 1:
            view = view_of(view.events, ())  # the words would outlast a peek
        return view.since_draw_of(seat)

    def on_paper(self) -> Paper:
        keys = ("print.deal", f"rules.pair.{self.variant.pair_rule}", "print.draw", "rules.out")
        return Paper(self.variant.deck, (*(self.text(key) for key in keys), self.odd("rule")))

    def about_odd(self, key: str, **values: object) -> str:
        """A sentence in which the losing card's short name is the subject."""
        sentence = self.text(key, odd=self.odd("name"), **values)
        begins_with_it = self.text.catalogue[key].startswith("{{odd")
        return sentence[0].upper() + sentence[1:] if begins_with_it else sentence

    def odd(self, key: str, **values: object) -> str:
        """A sentence that names this variant's losing card."""
        return self.text(f"odd.{self.variant.odd_name}.{key}", **values)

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
            case Lost(by) if self.is_for_small_children:
                return self.about(by, "over.small")
            case Lost(by, card, aside):
                key = f"odd.{self.variant.odd_name}.lost"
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
