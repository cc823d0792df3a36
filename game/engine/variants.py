"""The family of games and the levels, as data."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from .cards import FULL_DECK, JOKER, PAIR_RULES, PETER, SKAT_DECK, Card, Hand, picture_deck, without


class Level(NamedTuple):
    shuffle_every: int  # turns of the person who draws from a computer; 0 is never
    odd_to_you: float


LEVELS = {"easy": Level(0, 1 / 6), "normal": Level(2, 1 / 3), "hard": Level(1, 1 / 2)}


class Variant(NamedTuple):
    deck: Hand
    pair_rule: str
    odd_name: str  # selects the sentences that name the losing card
    cover: Hand  # the picture in the list of games
    odd: Card | None = None  # None where only play decides which card is left
    # How often blind play leaves the odd card where it was dealt: `python -m bench.luck`.
    holder_loses: float = 1 / 3
    sets_one_aside: bool = False

    @property
    def pair_key(self) -> Callable[[Card], str]:
        return PAIR_RULES[self.pair_rule]

    @property
    def has_single_partners(self) -> bool:
        return max(Counter(map(self.pair_key, self.deck)).values()) == 2

    def blind_loss(self, level: str) -> float:
        """Your chance to lose by luck alone, with the first move rotating."""
        dealt = LEVELS[level].odd_to_you if self.odd else 1 / 3
        return dealt * self.holder_loses + (1 - dealt) * (1 - self.holder_loses) / 2


VARIANTS = {
    "classic": Variant(
        deck=(*SKAT_DECK, PETER),
        pair_rule="colour",
        odd_name="peter",
        cover=("KH", "KD", PETER),
        odd=PETER,
        holder_loses=0.367,
    ),
    "jack": Variant(
        deck=without(SKAT_DECK, "JC", "JD", "JH"),
        pair_rule="colour",
        odd_name="jack",
        cover=("7H", "7D", "JS"),
        odd="JS",
        holder_loses=0.404,
    ),
    "vieux-garcon": Variant(
        deck=without(FULL_DECK, "JC"),
        pair_rule="colour",
        odd_name="jack",
        cover=("2C", "2S", "JS"),
        odd="JS",
        holder_loses=0.349,
    ),
    "old-maid": Variant(
        deck=without(FULL_DECK, "QC"),
        pair_rule="rank",
        odd_name="queen",
        cover=("5H", "5C", "QS"),
    ),
    "babanuki": Variant(
        deck=(*FULL_DECK, JOKER),
        pair_rule="rank",
        odd_name="joker",
        cover=("AD", "AS", JOKER),
        odd=JOKER,
        holder_loses=0.408,
    ),
    "jijinuki": Variant(
        deck=FULL_DECK,
        pair_rule="rank",
        odd_name="unknown",
        cover=("3D", "3C"),
        sets_one_aside=True,
    ),
    "animals": Variant(
        deck=(*picture_deck(15), PETER),
        pair_rule="picture",
        odd_name="cat",
        cover=("lion-1", "turtle-1", "octopus-1", PETER),
        odd=PETER,
        holder_loses=0.371,
    ),
    "animals-small": Variant(
        deck=(*picture_deck(8), PETER),
        pair_rule="picture",
        odd_name="cat",
        cover=("frog-1", PETER),
        odd=PETER,
        holder_loses=0.480,
    ),
}
