"""The decks that a device keeps."""

from collections.abc import Mapping
from itertools import chain, count

from .. import json_checks
from ..engine.setup_json import MAX_DECK_NAME
from ..json_checks import MalformedError
from . import Deck, as_option, from_option

VERSION = 2
MAX_DECKS = 50
MAX_TITLE = 400  # code points


Decks = Mapping[str, Deck]  # by title, with a number where two have the same. The latest is first.


def as_kept(deck: Deck, kept: Decks) -> Deck:
    """Return the kept deck of which a link has brought only the cards, or else that deck."""
    same = (known for known in kept.values() if Deck(known.pairs) == deck)
    return next(same, deck)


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


def keep(kept: Decks, deck: Deck, opened: str) -> tuple[Decks, Deck | None]:
    """The decks with this one first, and the one that it replaces.

    That can only be the deck that was opened: with other cards or another name, but not both.
    """
    if same := next((title for title in kept if kept[title] == deck), None):
        return {same: deck, **kept}, None
    old = kept.get(opened)
    is_edit = old and (
        old.pairs == deck.pairs or (old.name == deck.name and {*old.pairs} & {*deck.pairs})
    )
    others = {title: kept[title] for title in kept if not (is_edit and title == opened)}
    return {free_title(others, deck.title): deck, **others}, old if is_edit else None
