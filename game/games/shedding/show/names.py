"""What the cards, suits, ranks and the call are called."""

from collections.abc import Iterable

from ....display import narrator
from ....engine.cards import Card
from ..cousins import Cousin, rank, suit_and_rank
from ..house import cousin_of


class Names(narrator.Narrator):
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

    def suit(self, suit: str) -> str:
        return self.text(f"suit.{suit}")

    def rank(self, its_rank: str) -> str:
        return self.text.catalogue.get(f"rank.{its_rank}", its_rank)

    def one(self, kind: str) -> str:
        """The words for any card of this suit or rank, as in "Play a heart or an 8"."""
        return self.text.catalogue.get(f"one.{kind}") or self.text("one.number", number=kind)

    def one_of(self, kinds: Iterable[str]) -> str:
        """The words for any card of these suits or ranks, as in "a heart, a 9 or a jack"."""
        *some, last = map(self.one, dict.fromkeys(kinds))
        return self.text("one.or", some=", ".join(some), last=last) if some else last

    def about_rank(self, its_rank: str, *sentences: str) -> str:
        """These sentences, after the rank's name and a colon."""
        return self.text("special.line", rank=self.heading(its_rank), effects=" ".join(sentences))

    def heading(self, its_rank: str) -> str:
        name = self.rank(its_rank)
        return name[0].upper() + name[1:]
