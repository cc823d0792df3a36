"""The shedding games in words: their events, their cards, and the rules as they are set."""

from collections.abc import Iterator, Sequence

from ....display import narrator
from ....display.narrator import Line, Section
from ....engine.cards import Card
from ....engine.moves import Event
from ..cousins import COLOURS, Cousin, cousin_of, rank, suit_and_rank
from ..rules import hand_size
from ..table import Table


class Narrator(narrator.Narrator):
    @property
    def cousin(self) -> Cousin:
        return cousin_of(self.setup)

    @property
    def call(self) -> str:
        return self.text(f"call.{self.setup.variant}")

    @property
    def has_colours(self) -> bool:
        return self.setup.variant == "last-card"

    def card(self, card: Card) -> str:
        if not self.has_colours:
            return self.text.card(card)
        colour, its_rank = suit_and_rank(card)
        name = self.rank(its_rank)
        return self.text("card.coloured", suit=self.suit(colour), rank=name) if colour else name

    def writing(self, card: Card) -> str:
        return rank(card) if self.has_colours else super().writing(card)

    def house_rules(self) -> Sequence[str]:
        return [rule for rule in super().house_rules() if rule in self.cousin.house_rules]

    def suit(self, suit: str) -> str:
        return self.text(f"suit.{suit}")

    def rank(self, its_rank: str) -> str:
        return self.text.catalogue.get(f"rank.{its_rank}", its_rank)

    def one(self, kind: str) -> str:
        """The words for any card of this suit or rank, as in "Play a heart or an 8"."""
        return self.text.catalogue.get(f"one.{kind}") or self.text("one.number", number=kind)

    def prompt(self, table: Table) -> str:
        """What the seat in turn has to do."""
        text, seat = self.text, table.turn
        can_play = not all(map(table.objection, table.known_cards(seat)))
        if table.must_wish:
            return text("ask.colour" if self.has_colours else "ask.suit")
        if table.penalty and table.can_draw:
            return text("ask.add" if can_play else "ask.take", number=table.penalty)
        if not can_play:
            return text("ask.draw" if table.can_draw else "ask.pass")
        return text("ask.keep") if table.has_drawn else self.about(seat, "ask.play")

    def why_not(self, table: Table, card: Card) -> str:
        reason = table.objection(card)
        return self.what_fits(table) if reason == "no-match" else self._because(reason, table)

    def what_fits(self, table: Table) -> str:
        return self._because("wished" if table.wish else "no-match", table)

    def _because(self, reason: str, table: Table) -> str:
        suit, top = self.one(table.asked_suit), self.one(rank(table.top))
        return self.text(f"why.{reason}", suit=suit, rank=top, number=table.penalty)

    def line(self, event: Event) -> Line | None:
        kind, seat, cards = event.kind, event.by, event.cards
        facts: dict[str, object] = {"event": kind, "by": seat or None}
        match kind:
            case "open":
                facts["cards"] = cards[0]
                sentence = self.text("told.open", card=self.card(str(cards[0])))
            case "play":
                facts["cards"] = cards[0]
                sentence = self.about(seat, "told.play", card=self.card(str(cards[0])))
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
            case "won" if event.number:
                points = self.text("table.points", count=event.number)
                sentence = self.about(seat, "told.scored", points=points)
            case "skip" | "pass" | "won":
                sentence = self.about(seat, f"told.{kind}")
            case "reverse" | "reshuffle":
                sentence = self.text(f"told.{kind}")
            case _:
                return None
        return Line(sentence, facts)

    def rules(self) -> Sequence[Section]:
        text, cousin = self.text, self.cousin
        easy = text("computers.easy")
        if cousin.call == "yourself":
            easy += f" {text('computers.forgets')}"
        levels = [easy, text("computers.normal"), text("computers.hard")]
        return (
            Section(text("rules.title"), [*self._how_to_play(), text("how.keys")]),
            Section(text("special.title"), list(self._special_cards())),
            Section(
                text("computers.title"), [text("computers.fair"), *levels, text("computers.hint")]
            ),
        )

    def _how_to_play(self) -> Iterator[str]:
        text, cousin = self.text, self.cousin
        yield text("how.deal", deck=len(cousin.deck), number=hand_size(self.setup))
        yield text("how.match.colours" if cousin.suits == COLOURS else "how.match")
        yield text("how.draw.until" if cousin.draws_until_fit else "how.draw")
        if cousin.call:
            yield text(f"how.call.{cousin.call}", call=self.call)
        yield text("how.opening.acts" if cousin.opening_acts else "how.opening")
        yield text("how.stock")
        if cousin.points:
            yield text("how.points")
        if cousin.goal:
            yield text("end.goal", number=cousin.goal)

    def _special_cards(self) -> Iterator[str]:
        cousin = self.cousin
        for its_rank in dict.fromkeys(map(rank, cousin.deck)):
            is_penalty, is_wild = its_rank in cousin.penalties, its_rank in cousin.wild
            skips_too = cousin.reverse_skips_at_two and self.setup.seats == 2
            effects = {
                "wild": is_wild,
                "not-on-itself": its_rank == cousin.not_on_itself,
                "last-resort": its_rank == cousin.last_resort,
                "wishing": its_rank in cousin.wishing,
                "penalty": is_penalty,
                "adds-up": is_penalty and cousin.penalties_add_up,
                "anything-follows": is_wild and its_rank not in cousin.wishing,
                "reverse": its_rank == cousin.reverse and not skips_too,
                "skip": its_rank == cousin.skip or (its_rank == cousin.reverse and skips_too),
                "again": its_rank == cousin.again,
                "not-last": its_rank == cousin.not_last,
            }
            number, name = cousin.penalties.get(its_rank), self.rank(its_rank)
            if said := [self.text(f"special.{e}", number=number) for e in effects if effects[e]]:
                name = name[0].upper() + name[1:]
                yield self.text("special.line", rank=name, effects=" ".join(said))
