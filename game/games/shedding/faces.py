"""The faces of Last Card, as SVG, 100 by 140: a picture, and a corner that names the card."""

from ...display.deck_faces import SHAPES
from ...engine.cards import Card
from .cousins import COLOURS, LAST_CARD_DECK, suit_and_rank

# Lines about 40 wide, around their centre.
SIGNS = {
    "skip": "M-11 11 11-11M0-16a16 16 0 0 0 0 32 16 16 0 0 0 0-32",
    "reverse": "M-15-10h30l-8-8m8 8-7 7M15 10h-30l8 8m-8-8 7-7",
}
WRITTEN = {"draw2": "+2", "wild4": "+4"}
QUARTERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def face(card: Card, art: str) -> str:
    """Return a card's face, or "" for a card of another deck. `art` is the pictures' folder."""
    if card not in LAST_CARD_DECK:
        return ""
    colour, rank = suit_and_rank(card)
    picture = colour if rank.isdigit() else card
    # Each colour has a shape of its own, so that a player never needs the colour.
    shape = (
        f'<path transform="translate(18 52) scale(.26)" d="{SHAPES[colour]}"/>' if colour else ""
    )
    if rank == "wild":
        corner = _four_shapes(18)
    else:
        size = ".84" if rank.isdigit() else ".62 .95" if rank in WRITTEN else ".68"
        corner = f'<g transform="translate(18 22) scale({size})">{sign(rank)}</g>'
    if rank == "wild4":
        shape = _four_shapes(48)
    return (
        f'<svg class="coloured" data-colour="{colour}" viewBox="0 0 100 140" aria-hidden="true">'
        f'<image href="{art}{picture}.svg" width="100" height="140"/>{corner}{shape}</svg>'
    )


def sign(rank: str) -> str:
    """Return a sign or a short text, around its centre."""
    if rank in SIGNS:
        return f'<path class="line" d="{SIGNS[rank]}"/>'
    text = WRITTEN.get(rank, rank)
    size = {1: 50, 2: 40}.get(len(text), 28)
    return f'<text y="{size * 0.35:.0f}" font-size="{size}">{text}</text>'


def _four_shapes(y: int) -> str:
    four = "".join(
        f'<path data-paint="{colour}" transform="translate({across * 42} {down * 42})"'
        f' d="{SHAPES[colour]}"/>'
        for colour, (across, down) in zip(COLOURS, QUARTERS, strict=True)
    )
    return f'<g transform="translate(18 {y}) scale(.155)">{four}</g>'
