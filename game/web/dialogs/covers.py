"""What stands for a game, a variant or a deck in a dialog."""

from ...display.narrator import Narrator
from ...games import Cover, Listing
from ..cards import ART, picture
from ..dom import Element, make

OWN_COVER = ("p1-1", "p1-2")


def cover(cards: Cover, narrator: Narrator) -> Element:
    faces = (picture(card, narrator) for card in cards)
    return make("span", "cover", aria_hidden=True, data_cards=len(cards)).children(*faces)


def box_picture(listing: Listing) -> Element:
    """Return a game's picture. It is a file, so it needs none of the game's code."""
    return make("img", "picture", src=f"{ART}{listing.name}-shelf.svg", alt="")
