"""The cousins, each as a row of data, and the effects that their cards can have."""

from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple

from ...engine import cards
from ...engine.cards import FULL_DECK, JOKER, SKAT_DECK, Card, Hand

SUITS = ("C", "D", "S", "H")  # black and red take turns in a sorted hand
COLOURS = ("red", "yellow", "green", "blue")
SYMBOLS = ("skip", "reverse", "draw2")
LAST_CARD_DECK = (
    *(
        f"{colour}-{rank}"
        for colour in COLOURS
        for rank in ("0", *sorted("123456789" * 2), *sorted(SYMBOLS * 2))
    ),
    *["wild"] * 4,
    *["wild4"] * 4,
)
FORGOTTEN_CALL = 2  # cards to draw
UNTIL_FIT = len(LAST_CARD_DECK)  # as a limit on drawing: no stock is that deep


class Effect(NamedTuple):
    """What a card does when it is played."""

    skips: bool = False
    reverses: bool = False
    again: bool = False
    wishes: bool = False
    penalty: int = 0  # cards for the next seat
    others_draw: int = 0  # cards for each of the other seats


EFFECTS = {
    "plain": Effect(),
    "skips": Effect(skips=True),
    "reverses": Effect(reverses=True),
    "again": Effect(again=True),
    "wishes": Effect(wishes=True),
    "draws-two": Effect(penalty=2),
    "draws-five": Effect(penalty=5),
    "all-draw": Effect(others_draw=1, again=True),
    "draws-four": Effect(wishes=True, penalty=4),
}


class Cousin(NamedTuple):
    """The rules of one game. A colour of Last Card counts as a suit, and a symbol as a rank."""

    deck: Hand
    each_gets: int
    each_of_two_gets: int
    effects: Mapping[str, str]  # the name of each special rank's effect
    suits: tuple[str, ...] = SUITS
    reverse_at_two: str = "reverses"  # the effect of a reversing card when only two play
    not_on_itself: str = ""  # a rank that may not be laid on its own kind while it wishes
    call: Literal["yourself", "automatic", ""] = "yourself"
    most_drawn: int = 1  # in one turn, stopping at the first card that fits
    penalties_add_up: bool = True
    plays_after_penalty: bool = False
    adds_same_rank: bool = False
    special_finish: bool = True  # whether the last card may have an effect
    jack_finish: bool = True
    # When a Draw Four may be played from a hand that holds the colour in play.
    free_draw_four: Literal["always", "on-penalty", "never"] = "always"
    opening_acts: bool = False
    # Where the winner scores the cards left: what a card without a number is worth.
    points: Mapping[str, int] = {}
    goal: int = 0  # the points that win a match; 0 for a single deal

    @property
    def ranks(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(rank, self.deck)))

    def effect(self, its_rank: str) -> Effect:
        return EFFECTS[self.effects.get(its_rank, "plain")]

    def is_wild(self, its_rank: str) -> bool:
        """Whether cards of this rank go on any suit. A joker does so whatever its effect."""
        return its_rank == JOKER or self.effect(its_rank).wishes

    def may_open(self, card: Card) -> bool:
        """Whether the discard pile may begin with this card."""
        if self.opening_acts:
            return self.effects.get(rank(card)) != "draws-four"
        return not self.is_wild(rank(card))

    def may_finish(self, card: Card) -> bool:
        """Whether this may be a seat's last card."""
        if rank(card) == "J" and not self.jack_finish:
            return False
        return self.special_finish or rank(card) not in self.effects

    def points_of(self, card: Card) -> int:
        """What the winner scores for this card in another seat's hand."""
        return (self.points.get(rank(card)) or int(rank(card))) if self.points else 0


COUSINS = {
    "mau-mau": Cousin(
        SKAT_DECK,
        each_gets=5,
        each_of_two_gets=5,
        effects={"7": "draws-two", "8": "skips", "J": "wishes"},
        not_on_itself="J",
    ),
    "pesten": Cousin(
        (*FULL_DECK, JOKER, JOKER),
        each_gets=7,
        each_of_two_gets=7,
        effects={
            **{"2": "draws-two", "7": "again", "8": "skips"},
            **{"J": "wishes", "A": "reverses", JOKER: "draws-five"},
        },
        reverse_at_two="again",
        special_finish=False,
    ),
    "crazy-eights": Cousin(
        FULL_DECK, each_gets=5, each_of_two_gets=7, effects={"8": "wishes"}, call=""
    ),
    "huit-americain": Cousin(
        FULL_DECK,
        each_gets=8,
        each_of_two_gets=8,
        effects={"7": "skips", "8": "wishes", "10": "again", "J": "reverses", "A": "draws-two"},
    ),
    "vandatta": Cousin(
        FULL_DECK,
        each_gets=7,
        each_of_two_gets=7,
        effects={"8": "wishes", "A": "all-draw"},
        not_on_itself="8",
        most_drawn=3,
        adds_same_rank=True,
        special_finish=False,
    ),
    "last-card": Cousin(
        LAST_CARD_DECK,
        each_gets=7,
        each_of_two_gets=7,
        effects={
            **{"skip": "skips", "reverse": "reverses", "draw2": "draws-two"},
            **{"wild": "wishes", "wild4": "draws-four"},
        },
        suits=COLOURS,
        reverse_at_two="skips",
        penalties_add_up=False,
        free_draw_four="on-penalty",
        opening_acts=True,
        points={**dict.fromkeys(SYMBOLS, 20), "wild": 50, "wild4": 50},
    ),
}


@cache
def suit_and_rank(card: Card) -> tuple[str, str]:
    """The card's suit or colour, and its rank.

    >>> [suit_and_rank(card) for card in ("10H", "JOKER", "red-skip", "wild4")]
    [('H', '10'), ('', 'JOKER'), ('red', 'skip'), ('', 'wild4')]
    """
    colour, dash, rank = card.partition("-")
    return (colour, rank) if dash else (cards.suit(card), cards.rank(card))


@cache
def suit(card: Card) -> str:
    return suit_and_rank(card)[0]


@cache
def rank(card: Card) -> str:
    return suit_and_rank(card)[1]
