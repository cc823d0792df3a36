"""The rules of a trick, on whole numbers. The table, the computers and their trainer share them.

A card is a number from 0 to 51, and a set of cards has one bit for each. The trainer compiles
these functions with Numba, so they keep to numbers and tuples.
"""

from collections.abc import Iterable

from ...engine.cards import RANKS, Card

SUITS = "CDSH"  # black and red take turns in a sorted hand
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
NUMBER = {card: number for number, card in enumerate(DECK)}
NOTHING = -1  # in place of a card or a suit

ALL = (1 << 52) - 1
SUIT_SETS = tuple(0x1FFF << 13 * suit for suit in range(4))
CLUBS, DIAMONDS, SPADES, HEARTS = SUIT_SETS
TWO_OF_CLUBS, JACK, QUEEN = (1 << NUMBER[card] for card in ("2C", "JD", "QS"))
TOP_SPADES = 1 << NUMBER["KS"] | 1 << NUMBER["AS"]
PENALTIES = HEARTS | QUEEN
MOON = 26
JACK_BONUS = -10


def set_of(cards: Iterable[Card | None]) -> int:
    """The cards as a set of bits. Unseen cards are left out."""
    return sum(1 << NUMBER[card] for card in cards if card)


def lowest(cards: int) -> int:
    return (cards & -cards).bit_length() - 1


def highest(cards: int) -> int:
    return cards.bit_length() - 1


def above(card: int, cards: int) -> int:
    """Those of the cards that are of this card's suit, and higher."""
    return cards & SUIT_SETS[card // 13] & -(2 << card)


def below(card: int, cards: int) -> int:
    return cards & SUIT_SETS[card // 13] & (1 << card) - 1


def of_rank(rank: int) -> int:
    """The four cards of a rank, from 0 for the twos to 12 for the aces."""
    return (1 | 1 << 13 | 1 << 26 | 1 << 39) << rank


def lowest_ranked(cards: int) -> int:
    """The card of the lowest rank. Of equal ranks, it is that of the first suit."""
    return lowest(cards & of_rank(lowest(_ranks(cards))))


def highest_ranked(cards: int) -> int:
    """The card of the highest rank. Of equal ranks, it is a heart before any other."""
    return highest(cards & of_rank(highest(_ranks(cards))))


def _ranks(cards: int) -> int:
    return (cards | cards >> 13 | cards >> 26 | cards >> 39) & CLUBS


def playable(hand: int, led: int, gone: int, breakers: int) -> int:
    """The cards of the hand that may be played.

    `gone` holds the cards of finished tricks, and `breakers` those that break hearts.
    """
    if led == NOTHING:
        if not gone:
            return hand & TWO_OF_CLUBS
        return hand if gone & breakers else hand & ~HEARTS or hand
    if hand & SUIT_SETS[led]:
        return hand & SUIT_SETS[led]
    return hand if gone else hand & ~PENALTIES or hand


def winning_card(trick: int, led: int) -> int:
    return highest(trick & SUIT_SETS[led])


def penalty(cards: int) -> int:
    """The penalty points of these cards.

    >>> penalty(set_of(["2H", "AH", "QS", "KS"]))
    15
    """
    return (cards & HEARTS).bit_count() + (13 if cards & QUEEN else 0)


def points(cards: int, jack: int) -> int:
    """The points of these cards. `jack` is JACK where that house rule is on, and else 0."""
    return penalty(cards) + (JACK_BONUS if cards & jack else 0)


def score(taken: int, is_moon: bool, jack: int) -> int:
    """What a seat writes down. A moon turns the penalties round, but not the jack's bonus."""
    return points(taken, jack) + (MOON - 2 * penalty(taken) if is_moon else 0)
