"""The round tokens that lie on the table, as SVG."""

from ....display.card_svg import SUIT_SHAPES
from ....display.deck_faces import SHAPES
from ....engine.cards import COLOURS as INKS
from ..faces import sign


def _token(drawing: str) -> str:
    return f'<svg class="token" viewBox="-28 -28 56 56" aria-hidden="true">{drawing}</svg>'


# Two arrows that go round, for a stock that is about to be shuffled anew.
ROUND = _token(
    '<path class="line" d="M19-3A19 19 0 0 0-16-10m-1-11v12h12'
    'M-19 3a19 19 0 0 0 35 7m1 11v-12h-12"/>'
)
STAR = _token(f'<path fill="#c8171e" transform="scale(.55)" d="{SHAPES["yellow"]}"/>')


def of_suit(suit: str) -> str:
    if suit in INKS:
        path = f'<path class="{INKS[suit]}" transform="scale(1.8)" d="{SUIT_SHAPES[suit]}"/>'
    else:
        path = f'<path class="paint" data-paint="{suit}" transform="scale(.5)" d="{SHAPES[suit]}"/>'
    return _token(path)


def of_sign(name_or_text: str) -> str:
    return _token(sign(name_or_text))
