"""The pairs that a game is dealt from."""

from functools import cache

from ...engine.cards import FULL_DECK, PETER, Card, without
from ...engine.setup import Setup
from ...engine.variants import ruleset

Pair = tuple[Card, Card]

USUAL_SIZE = 8
SMALLEST_SIZE = 3
PLAYING_CARDS = tuple((card, card) for card in FULL_DECK)


def pairs_of(setup: Setup) -> tuple[Pair, ...]:
    return PLAYING_CARDS if setup.variant == "cards" else _two_by_two(ruleset(setup).deck)


def teaches(setup: Setup) -> bool:
    """Whether the deck has something to learn, which a pupil can practise and hand in."""
    return setup.variant not in ("animals", "cards")


def on_offer(setup: Setup) -> list[Pair]:
    """The pairs that may be dealt."""
    return [pair for pair in pairs_of(setup) if not setup.practice or pair[0] in setup.practice]


def size_of(setup: Setup) -> int:
    """The number of pairs on the table."""
    return len(setup.practice) or min(setup.size or USUAL_SIZE, len(pairs_of(setup)))


@cache
def _two_by_two(deck: tuple[Card, ...]) -> tuple[Pair, ...]:
    cards = without(deck, PETER)
    return tuple(zip(cards[::2], cards[1::2], strict=True))
