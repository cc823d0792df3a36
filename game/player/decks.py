"""An own deck as a value, as the address option `deck`, and as it is stored."""

from collections.abc import Mapping
from itertools import chain, count
from typing import NamedTuple

from .. import json_checks
from ..engine.setup import OwnDeck, Setup
from ..engine.setup_json import MAX_DECK_NAME, read_own_deck, write_own_deck
from ..json_checks import MalformedError

VERSION = 2
MAX_DECKS = 50
MAX_TITLE = 400  # code points
DEFAULT_TITLE = 30


class Deck(NamedTuple):
    pairs: OwnDeck
    name: str = ""
    languages: tuple[str, str] = ("", "")  # of the two columns

    @property
    def title(self) -> str:
        """
        >>> Deck((("dog", "Hund"), ("cat", "Katze"), ("cow", "Kuh"), ("pig", "Schwein"))).title
        'dog, cat, cow…'
        """
        return self.name or ", ".join(one for one, _ in self.pairs[:3])[:DEFAULT_TITLE] + "…"


Decks = Mapping[str, Deck]  # by title, with a number where two have the same. The latest is first.


def of(setup: Setup) -> Deck:
    return Deck(setup.own_deck, setup.deck_name, setup.deck_languages)


def as_kept(deck: Deck, kept: Decks) -> Deck:
    """A link may bring only the cards of a deck that is kept under a name."""
    same = (known for known in kept.values() if Deck(known.pairs) == deck)
    return next(same, deck)


def as_option(deck: Deck) -> str:
    """A line for each card, and then one for the languages and the name, if there are any."""
    label = " ".join((*deck.languages, deck.name))
    return "\n".join([*chain(*deck.pairs), *[label] * bool(label.strip())])


def from_option(option: str) -> Deck:
    faces = option.split("\n")
    one, other, name, *_ = [*faces.pop().split(" ", 2), "", ""] if len(faces) % 2 else [""] * 3
    return from_fields({"faces": faces, "deck_name": name, "deck_languages": f"{one} {other}"})


def to_fields(deck: Deck) -> dict[str, object]:
    return write_own_deck(*deck)


def from_fields(data: object) -> Deck:
    return Deck(*read_own_deck(data))


def free_title(kept: Decks, wanted: str) -> str:
    titles = chain([wanted], (f"{wanted[:MAX_DECK_NAME]} ({number})" for number in count(2)))
    return next(title for title in titles if title not in kept)


def merged(kept: Decks, more: Decks) -> tuple[Decks, int]:
    """No kept deck is lost or doubled. The number tells how many of the others found no room."""
    known, together = set(kept.values()), dict(kept)
    new = [deck for deck in dict.fromkeys(more.values()) if deck not in known]
    room = max(0, MAX_DECKS - len(kept))
    for deck in new[:room]:
        together[free_title(together, deck.title)] = deck
    return together, len(new[room:])


def to_json(decks: Decks) -> dict[str, object]:
    return {"version": VERSION, "decks": {title: as_option(deck) for title, deck in decks.items()}}


def from_json(data: object) -> Decks:
    json_checks.check_version(data, VERSION)
    texts = json_checks.field(data, "decks", dict)
    if not all(json_checks.is_text(title, MAX_TITLE) for title in texts):
        raise MalformedError("a deck's title is too long")
    return {title: from_option(json_checks.field(texts, title, str)) for title in texts}
