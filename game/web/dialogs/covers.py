"""The few cards that stand for a variant or a deck in a dialog."""

from ...display.narrator import Narrator
from ...games import Cover
from ..cards import picture
from ..dom import Element, make

OWN_COVER = ("p1-1", "p1-2")


def cover(cards: Cover, narrator: Narrator) -> Element:
    faces = (picture(card, narrator) for card in cards)
    return make("span", "cover").attributes(aria_hidden="true").children(*faces)
