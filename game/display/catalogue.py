"""Sentences from one language's catalogue (i18next JSON v4)."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple

from ..engine import cards
from ..engine.cards import Card
from ..engine.setup import Setup


@cache
def _as_format(sentence: str) -> str:
    return sentence.replace("{{", "{").replace("}}", "}")


class Text(NamedTuple):
    catalogue: Mapping[str, str]
    plural_form: Callable[[int], str]  # a CLDR category: "one", "other", ...
    percentage: Callable[[float], str]  # 0.25 as "25%"
    listed: Callable[[Iterable[str]], str]  # "Rosa, Leo and Otto"

    def __call__(self, key: str, **values: object) -> str:
        if isinstance(count := values.get("count"), int):
            form = f"{key}_{self.plural_form(count)}"
            key = form if form in self.catalogue else f"{key}_other"
        return _as_format(self.catalogue[key]).format_map(values)

    def card(self, card: Card) -> str:
        if card in (cards.PETER, cards.JOKER):
            return self("card.peter" if card == cards.PETER else "card.joker")
        if suit := cards.suit(card):
            rank = cards.rank(card)
            name = self.catalogue.get(f"rank.{rank}", rank)
            key = "card.court" if f"rank.{rank}" in self.catalogue else "card.suited"
            return self(key, rank=name, suit=self(f"suit.{suit}"))
        subject, _, side = card.partition("-")
        match side:
            case "numeral":
                return subject
            case "dots":
                return self("card.dots", count=int(subject))
            case "capital":
                return self("card.capital", letter=subject.upper())
            case "small":
                return self("card.small", letter=subject)
            case "word":
                return self("card.word", word=self.corner(card))
        return self(f"paint.{subject}" if subject in cards.PAINTS else f"animal.{subject}")

    def variant_of(self, setup: Setup) -> str:
        """The name of the setup's variant or deck. Empty where the game's title says it all."""
        if setup.deck_name:
            return setup.deck_name
        name = self(f"variant.{setup.variant}") if len(setup.listing.variants) > 1 else ""
        return "" if name == self(setup.title_key) else name

    def corner(self, card: Card) -> str:
        """What a card shows in its corner, or the word of a word card."""
        if card.endswith("-word"):
            return self(f"animal.{cards.picture(card)}")
        return self.catalogue.get(f"index.{cards.rank(card)}", cards.rank(card))

    def percent(self, share: float) -> str:
        """The share as a whole percentage. A doubt is never rounded to 0% or 100%."""
        rounded = round(share * 100) / 100
        return self.percentage(min(max(rounded, 0.01), 0.99) if 0 < share < 1 else rounded)
