"""The decks that a device keeps, with the lists that they came from. Adding never loses one."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import chain, count
from typing import NamedTuple

from .. import json_checks
from ..engine.setup_json import MAX_DECK_NAME
from ..json_checks import MalformedError
from ..typed_text import tidy
from . import DEFAULT_TITLE, Deck, as_option, drafts, from_option
from .drafts import Draft

VERSION = 2
MAX_DECKS = 500  # past this the editor keeps no new one, but a backup still adds all of its own
MAX_TITLE = 400  # code points


class Kept(NamedTuple):
    """Both are by title, with a number where two have the same. The latest is first.

    A deck has a list under its title if its text held more than its cards, such as unticked pairs.
    A list with a title of its own is loose: it has not been made into a deck.
    """

    decks: Mapping[str, Deck] = {}
    lists: Mapping[str, Draft] = {}

    @property
    def titles(self) -> list[str]:
        return list({**self.decks, **self.lists})

    def only(self, title: str) -> "Kept":
        """Return the deck and the list that have this title, and nothing else."""
        return Kept(
            {title: self.decks[title]} if title in self.decks else {},
            {title: self.lists[title]} if title in self.lists else {},
        )

    def title_of(self, deck: Deck) -> str:
        return next((title for title, known in self.decks.items() if known == deck), "")


def as_kept(deck: Deck, kept: Kept) -> Deck:
    """Return the kept deck of which a link has brought only the cards, or else that deck."""
    same = (known for known in kept.decks.values() if Deck(known.pairs) == deck)
    return next(same, deck)


def with_deck(kept: Kept, deck: Deck, source: Draft | None = None) -> Kept:
    """Add a deck and its list, unless they are there. A deck's second list is kept loose."""
    if not (title := kept.title_of(deck)):
        title = _free_title(kept, deck.title)
        kept = kept._replace(decks={**kept.decks, title: deck})
    own = kept.lists.get(title)
    if not source or (own and _contains(own, source)):
        return kept
    if own and not _contains(source, own):
        return with_list(kept, source)
    return _with_list_at(kept, title, source)


def with_list(kept: Kept, draft: Draft) -> Kept:
    """Add a loose list, unless a kept list has all its lines."""
    if not draft.text.strip() or any(_contains(known, draft) for known in kept.lists.values()):
        return kept
    first_line = tidy(draft.text.strip().splitlines()[0])
    title = tidy(draft.name)[:MAX_DECK_NAME] or first_line[:DEFAULT_TITLE] + "…"
    return _with_list_at(kept, _free_title(kept, title), draft._replace(opened=""))


def without(kept: Kept, title: str) -> Kept:
    return Kept(
        {other: deck for other, deck in kept.decks.items() if other != title},
        {other: draft for other, draft in kept.lists.items() if other != title},
    )


def with_first(kept: Kept, deck: Deck) -> Kept:
    """Move a kept deck to the top."""
    return kept._replace(decks={kept.title_of(deck): deck, **kept.decks})


def merged(kept: Kept, more: Kept) -> Kept:
    """Return the union: every deck once, and every line of every list."""
    for title, deck in more.decks.items():
        kept = with_deck(kept, deck, more.lists.get(title))
    for title, draft in more.lists.items():
        kept = kept if title in more.decks else with_list(kept, draft)
    return kept


def to_json(kept: Kept) -> dict[str, object]:
    decks = {title: as_option(deck) for title, deck in kept.decks.items()}
    lists = {title: drafts.to_json(draft) for title, draft in kept.lists.items()}
    return {"version": VERSION, "decks": decks, **({"lists": lists} if lists else {})}


def from_json(data: object) -> Kept:
    json_checks.check_version(data, VERSION)
    texts = json_checks.field(data, "decks", dict)
    lists = json_checks.optional(data, "lists", dict) or {}
    if not all(title and json_checks.is_text(title, MAX_TITLE) for title in (*texts, *lists)):
        raise MalformedError("a title is empty or too long")
    return Kept(
        {title: from_option(json_checks.field(texts, title, str)) for title in texts},
        {title: drafts.from_json(draft) for title, draft in lists.items()},
    )


def _free_title(kept: Kept, wanted: str) -> str:
    titles = chain([wanted], (f"{wanted[:MAX_DECK_NAME]} ({number})" for number in count(2)))
    return next(title for title in titles if title not in kept.decks and title not in kept.lists)


def _with_list_at(kept: Kept, title: str, draft: Draft) -> Kept:
    """Put a list under a title. A loose list that it has grown from is no longer needed."""
    others = {
        other: known
        for other, known in kept.lists.items()
        if other in kept.decks or not _contains(draft, known)
    }
    return kept._replace(lists={**others, title: draft})


def _contains(draft: Draft, other: Draft) -> bool:
    return _lines(other.text) <= _lines(draft.text)


@lru_cache(maxsize=2 * MAX_DECKS)
def _lines(text: str) -> frozenset[str]:
    return frozenset(filter(None, map(str.strip, text.splitlines())))
