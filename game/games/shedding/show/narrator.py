"""The shedding games in words: their events, and the rules as they are set."""

from collections.abc import Sequence

from ....display.narrator import Line, PadStyle, Paper, Section
from ....engine.cards import JOKER
from ....engine.moves import Event, TableView
from ....engine.seats import Seat
from ..table import Table
from . import rulebook
from .names import Names

MOVES = ("play", "draw", "wish", "call", "pass")


class Narrator(Names):
    def house_rules(self) -> Sequence[str]:
        """Offer no house rules in the shared list of switches: "Our rules" takes its place."""
        return ()

    @property
    def pad_style(self) -> PadStyle:
        return PadStyle(self.cousin.goal)

    def line(self, event: Event) -> Line | None:
        kind, seat, cards = event.kind, event.by, event.cards
        facts: dict[str, object] = {"event": kind, "by": seat or None}
        match kind:
            case "open":
                facts["cards"] = cards[0]
                sentence = self.text("told.open", card=self.card(str(cards[0])))
            case "play":
                facts["cards"] = cards[0]
                key, card = "told.add" if event.number else "told.play", str(cards[0])
                sentence = self.about(seat, key, card=self.card(card))
                if card == JOKER and not self.cousin.effect(JOKER).wishes:
                    sentence += f" {self.text('why.joker')}"
            case "draw" | "take":
                facts |= {"event": "take", "count": len(cards)}
                if len(cards) == 1 and cards[0]:
                    sentence = self.about(seat, "told.seen", card=self.card(cards[0]))
                else:
                    sentence = self.about(seat, "told.take", count=len(cards))
            case "wish":
                facts["suit"] = event.suit
                sentence = self.about(seat, "told.wish", suit=self.suit(event.suit))
            case "call" | "forgot":
                sentence = self.about(seat, f"told.{kind}", call=self.call)
            case "won" if event.number and self.cousin.goal:
                points = self.text("table.points", count=event.number)
                sentence = self.about(seat, "told.scored", points=points)
            case "skip" | "again" | "pass" | "won":
                sentence = self.about(seat, f"told.{kind}")
            case "reverse" | "reshuffle":
                sentence = self.text(f"told.{kind}")
            case _:
                return None
        return Line(sentence, facts)

    def missed(self, view: TableView[Table], seat: Seat) -> Sequence[Event]:
        """The events after the seat's last move, which include a penalty or a skip of its own."""
        moves = (at for at, one in enumerate(view.events) if one.by == seat and one.kind in MOVES)
        return view.events[max(moves, default=-1) + 1 :]

    def rules(self) -> Sequence[Section]:
        text, easy = self.text, self.text("computers.easy")
        if self.cousin.call == "yourself":
            easy += f" {text('computers.forgets')}"
        others = (text(f"computers.{key}") for key in ("normal", "hard", "hint"))
        return (
            Section(text("rules.title"), [*rulebook.how_to_play(self), text("how.keys")]),
            Section(text("special.title"), rulebook.special_cards(self)),
            Section(text("computers.title"), [text("computers.fair"), easy, *others]),
        )

    def on_paper(self) -> Paper:
        """The rules alone, for a family's own cards."""
        rules = (*rulebook.how_to_play(self, on_paper=True), *rulebook.special_cards(self))
        return Paper((), rules)
