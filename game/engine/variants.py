"""Black Peter's variants, levels and what makes a pair, as data."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from . import cards
from .cards import FULL_DECK, JOKER, PETER, SKAT_DECK, Card, Hand, paired, without
from .setup import OWN, Setup


class Level(NamedTuple):
    shuffle_every: int  # turns of the person who draws from a computer; 0 is never
    odd_to_you: float  # at three seats

    def odd_to_you_at(self, seats: int) -> float:
        return self.odd_to_you * (3 / seats)


LEVELS = {"easy": Level(0, 1 / 6), "normal": Level(2, 1 / 3), "hard": Level(1, 1 / 2)}


@cache
def rank_and_colour(card: Card) -> str:
    return cards.rank(card) + cards.COLOURS.get(cards.suit(card), "")


# Two cards pair when the rule gives both the same key.
PAIR_RULES: dict[str, Callable[[Card], str]] = {
    "colour": rank_and_colour,
    "rank": cards.rank,
    **dict.fromkeys(("picture", "paint", "number", "letter", "word", "own"), cards.picture),
}


class Variant(NamedTuple):
    deck: Hand
    pair_rule: str
    odd_name: str  # selects the sentences that name the losing card
    odd: Card | None = None  # None where only play decides which card is left
    sets_one_aside: bool = False

    @property
    def pair_key(self) -> Callable[[Card], str]:
        return PAIR_RULES[self.pair_rule]

    @property
    def has_single_partners(self) -> bool:
        return max(Counter(map(self.pair_key, self.deck)).values()) == 2

    @property
    def has_pictures(self) -> bool:
        return self.pair_rule not in ("colour", "rank")

    @property
    def has_words(self) -> bool:
        return self.pair_rule in ("word", "own")


def _with_cat(deck: Hand, pair_rule: str) -> Variant:
    return Variant((*deck, PETER), pair_rule, "cat", PETER)


@cache
def own_variant(pairs: int) -> Variant:
    return _with_cat(paired(f"p{number + 1}" for number in range(pairs)), "own")


VARIANTS = {
    "classic": Variant((*SKAT_DECK, PETER), "colour", "peter", PETER),
    "jack": Variant(without(SKAT_DECK, "JC", "JD", "JH"), "colour", "jack", "JS"),
    "vieux-garcon": Variant(without(FULL_DECK, "JC"), "colour", "jack", "JS"),
    "old-maid": Variant(without(FULL_DECK, "QC"), "rank", "queen"),
    "babanuki": Variant((*FULL_DECK, JOKER), "rank", "joker", JOKER),
    "jijinuki": Variant(FULL_DECK, "rank", "unknown", sets_one_aside=True),
    "animals": _with_cat(paired(cards.ANIMALS[:15]), "picture"),
    "animals-small": _with_cat(paired(cards.ANIMALS[:8]), "picture"),
    "colours": _with_cat(paired(cards.PAINTS), "paint"),
    "numbers": _with_cat(paired(cards.NUMBERS, "numeral", "dots"), "number"),
    "letters": _with_cat(paired(cards.LETTERS, "capital", "small"), "letter"),
    "words": _with_cat(paired(cards.WORDS, "1", "word"), "word"),
}


def ruleset(setup: Setup) -> Variant:
    return own_variant(len(setup.own_deck)) if setup.variant == OWN else VARIANTS[setup.variant]
