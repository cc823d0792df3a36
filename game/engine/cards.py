"""Cards and decks."""

from collections.abc import Iterable
from functools import cache

Card = str  # "7C", "10H", "BP", "JOKER", "fox-1", "3-dots"
Hand = tuple[Card, ...]

PETER = "BP"
JOKER = "JOKER"
COLOURS = {"C": "black", "D": "red", "H": "red", "S": "black"}
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
# The short deck takes the first eight, so those differ most in shape and colour.
ANIMALS = (
    *("fox", "frog", "pig", "elephant", "chick", "whale", "butterfly", "panda"),
    *("lion", "turtle", "rabbit", "ladybird", "penguin", "horse", "octopus"),
)
PAINTS = ("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown")
NUMBERS = tuple(str(number) for number in range(1, 11))
# None of these looks like another or like its own capital, as I and l, b and d, or C and c do.
LETTERS = tuple("abeghmrt")
WORDS = ("fox", "frog", "pig", "whale", "panda", "lion", "rabbit", "horse")  # short to read

FULL_DECK = tuple(rank + suit for rank in RANKS for suit in COLOURS)
SKAT_DECK = FULL_DECK[FULL_DECK.index("7C") :]


def paired(subjects: Iterable[str], one: str = "1", other: str = "2") -> Hand:
    """Two cards of each subject, such as "3-numeral" and "3-dots"."""
    return tuple(f"{subject}-{side}" for subject in subjects for side in (one, other))


def without(cards: Hand, *removed: Card) -> Hand:
    return tuple(card for card in cards if card not in removed)


def suit(card: Card) -> str:
    """The letter of the card's suit. Empty for Peter, the joker and the pictures."""
    return card[-1] if card[-1:] in COLOURS else ""


@cache
def rank(card: Card) -> str:
    return card.removesuffix(suit(card))


@cache
def picture(card: Card) -> str:
    return card.partition("-")[0]
