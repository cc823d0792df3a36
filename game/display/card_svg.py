"""A card's face as SVG, 100 by 140, with indices large enough for a fanned hand on a phone."""

import re
from functools import cache, lru_cache
from html import escape

from ..engine import cards
from ..engine.cards import Card
from . import deck_faces

# About 20 wide, around their centre. All steps are relative, so they scale number by number.
SUIT_SHAPES = {
    "H": "m0 9.5c-3-4.5-9.5-8-9.5-13.5c0-6 7.8-7.2 9.5-1.4c1.7-5.8 9.5-4.6 9.5 1.4"
    "c0 5.5-6.5 9-9.5 13.5z",
    "D": "m0-10.5q3.5 6 8.5 10.5q-5 4.5-8.5 10.5q-3.5-6-8.5-10.5q5-4.5 8.5-10.5z",
    "S": "m0-10c3 4.5 9 7.5 9 12.2c0 4.6-6 5.8-8 2.3q.3 3.5 2.8 5.5h-7.6q2.5-2 2.8-5.5"
    "c-2 3.5-8 2.3-8-2.3c0-4.7 6-7.7 9-12.2z",
    "C": "m0-10c4.5 0 6 5.5 2.4 8.6c3.5-2.4 7.1 0 7.1 3.5c0 5-6.7 6-8.6 1.6"
    "q.4 4.3 2.9 6.3h-7.6q2.5-2 2.9-6.3c-1.9 4.4-8.6 3.4-8.6-1.6"
    "c0-3.5 3.6-5.9 7.1-3.5c-3.6-3.1-2.1-8.6 2.4-8.6z",
}
# The rank and the suit fill the top left corner. Its width and height, in card widths:
CORNER = (0.31, 0.61)
# The heights of the pips in the two side columns, and in the middle one.
PIPS = {
    "2": ((), (38, 102)),
    "3": ((), (32, 70, 108)),
    "4": ((38, 102), ()),
    "5": ((38, 102), (70,)),
    "6": ((32, 70, 108), ()),
    "7": ((32, 70, 108), (51,)),
    "8": ((32, 70, 108), (51, 89)),
    "9": ((28, 56, 84, 112), (70,)),
    "10": ((28, 56, 84, 112), (42, 98)),
}
ACE_SMILE = (
    '<g class="smile" transform="translate(50 {y})"><path class="eyes" d="M-7-3v2M7-3v2"/>'
    '<path d="M-5 6q5 5 10 0"/></g>'
)
ACE_SMILE_HEIGHTS = {"C": 73, "D": 68, "H": 66, "S": 68}


@lru_cache(maxsize=256)
def face(card: Card, index: str, art: str, language: str = "") -> str:
    """Return a card's face. `index` is its corner's text or its word. `art` is a folder."""
    if card == cards.PETER:
        picture = f'<image href="{art}peter.svg" x="6" y="16" width="90" height="120"/>'
        return _card("peter", picture + _corner_sign("peter"))
    if card == cards.JOKER:
        return _card("joker", _portrait(art, "joker") + _corner_sign("joker"))
    if cards.suit(card):
        return _suited(cards.rank(card), cards.suit(card), index, art)
    animal = cards.picture(card)
    picture = f'<img class="animal" data-animal="{animal}" src="{art}{animal}.svg" alt="">'
    return deck_faces.face(card, index, language) or picture


def _suited(rank: str, suit: str, index: str, art: str) -> str:
    squeeze = ' textLength="28" lengthAdjust="spacingAndGlyphs"' if len(index) > 1 else ""
    corner = f'<text x="16" y="34"{squeeze}>{escape(index)}</text>'
    corner += f'<path d="{_pip(suit, 16, 49, 22)}"/>'
    if rank in PIPS:
        sides, centre = PIPS[rank]
        places = [(x, y) for x in (39, 61) for y in sides] + [(50, y) for y in centre]
        middle = f'<path d="{"".join(_pip(suit, x, y, 16) for x, y in places)}"/>'
    elif rank == "A":
        smile = ACE_SMILE.format(y=ACE_SMILE_HEIGHTS[suit])
        middle = f'<path d="{_pip(suit, 50, 70, 46)}"/>{smile}'
    else:
        return _card(cards.COLOURS[suit], _portrait(art, f"{rank}-{suit}") + corner)
    opposite = f'<g transform="translate(98 138) scale(-.68)">{corner}</g>'
    return _card(cards.COLOURS[suit], middle + corner + opposite)


def _card(kind: str, shapes: str) -> str:
    return f'<svg viewBox="0 0 100 140" class="{kind}" aria-hidden="true">{shapes}</svg>'


def _portrait(art: str, name: str) -> str:
    return f'<image href="{art}{name}.svg" width="100" height="140"/>'


def _corner_sign(name: str) -> str:
    return f'<use href="#{name}-index" x="3" y="6" width="27" height="27"/>'


def _pip(suit: str, x: int, y: int, size: int) -> str:
    return f"M{x} {y}{_outline(suit, -size if y > 70 else size)}"  # the lower half is upside down


@cache
def _outline(suit: str, size: int) -> str:
    return re.sub(r"-?[\d.]+", lambda step: f" {float(step[0]) * size / 20:.2f}", SUIT_SHAPES[suit])
