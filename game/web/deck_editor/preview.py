"""The deck editor's cards, as they will lie on the table."""

from functools import lru_cache

from ...decks import Deck, Pair
from ...decks.reading import MOST
from ...display.deck_faces import written
from .. import lettering
from ..dom import Element, find, make


def draw(deck: Deck, *, is_example: bool) -> None:
    pairs = (_pair(pair, deck.languages) for pair in deck.pairs[:MOST])
    find("#deck-preview").attributes(data_example=is_example).children(*pairs)


@lru_cache(maxsize=2 * MOST)
def _pair(pair: Pair, languages: tuple[str, str]) -> Element:
    def card(face: str, language: str) -> Element:
        element = make("span", "card face", role="img", aria_label=face, lang=language or None)
        return lettering.draw(element, written(face))

    return make("li").children(*map(card, pair, languages))
