"""The hand of cards that every game holds."""

from collections.abc import Iterable, Sequence

from ..engine.cards import Card
from .scene import Key, Look


def keys(holder: str, cards: Iterable[Card | None]) -> tuple[Key, ...]:
    """The keys of a hand whose cards are all different: each face's card, and each back's slot."""
    return tuple(card or (holder, slot) for slot, card in enumerate(cards))


def looks(
    holder: str, cards: Sequence[Card | None], *, has_copies: bool = False
) -> dict[Key, Look]:
    """The looks of a hand from left to right. If the deck `has_copies`, keys number them."""
    names = [
        f"{holder} {card} {cards[:slot].count(card)}" if card and has_copies else card
        for slot, card in enumerate(cards)
    ]
    return {key: Look(cards[slot], slot=slot) for slot, key in enumerate(keys(holder, names))}
