"""Own decks. This file has a deck as a value and as the address option `deck`.

The editor's text is a draft (`drafts`, `editing`). `reading` turns a draft into a deck, with the
help of `list_text`, `pair_lines` and `list_headings`. `keeping` holds the decks of a device.
"""

from itertools import chain
from typing import NamedTuple

from ..engine.setup import OwnDeck, Setup
from ..engine.setup_json import read_own_deck

Pair = tuple[str, str]

DEFAULT_TITLE = 30  # code points


class Deck(NamedTuple):
    pairs: OwnDeck
    name: str = ""
    languages: tuple[str, str] = ("", "")  # of the two columns

    @property
    def title(self) -> str:
        """The deck's name, or else its first cards.

        >>> Deck((("dog", "Hund"), ("cat", "Katze"), ("cow", "Kuh"), ("pig", "Schwein"))).title
        'dog, cat, cow…'
        """
        return self.name or ", ".join(one for one, _ in self.pairs[:3])[:DEFAULT_TITLE] + "…"


def of(setup: Setup) -> Deck:
    """Return the own deck that a game is played with. It has no pairs if there is none."""
    return Deck(setup.own_deck, setup.deck_name, setup.deck_languages)


def as_option(deck: Deck) -> str:
    """Write a deck as a line for each card, and then one for any languages and name."""
    label = " ".join((*deck.languages, deck.name))
    return "\n".join([*chain(*deck.pairs), *([label] if label.strip() else [])])


def option_of(setup: Setup) -> dict[str, str]:
    """Return the address option for a game's own deck, or no option if it has none."""
    return {"deck": as_option(of(setup))} if setup.own_deck else {}


def from_option(option: str) -> Deck:
    faces = option.split("\n")
    one, other, name, *_ = [*faces.pop().split(" ", 2), "", ""] if len(faces) % 2 else [""] * 3
    return from_fields({"faces": faces, "deck_name": name, "deck_languages": f"{one} {other}"})


def from_fields(data: object) -> Deck:
    return Deck(*read_own_deck(data))
