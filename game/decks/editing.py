"""What a person can do to a draft: open a deck, change it, and keep it."""

import re
from collections.abc import Iterable, Mapping

from ..typed_text import tidy
from . import Deck, Pair, keeping, list_text
from .drafts import Draft, Format
from .keeping import Kept
from .list_headings import LanguageNames
from .list_text import Row
from .reading import MOST, Reading, read

NUMBERED = re.compile(r" \(\d+\)$")  # ends the title of a second deck with one name


def of(deck: Deck, kept: Kept, names: LanguageNames) -> Draft:
    """Return a draft that reads as this deck: the list that it came from, or else its cards."""
    title = kept.title_of(deck)
    cards = Draft(list_text.write(deck.pairs), Format("equals", has_heading=False))
    source = kept.lists.get(title, cards)
    draft = source._replace(name=deck.name, languages=deck.languages, opened=title)
    return only(draft, read(draft, names), deck.pairs) if title in kept.lists else draft


def kept_with(kept: Kept, draft: Draft, reading: Reading) -> Kept:
    """Add a draft as a deck with its list, or as a loose list if it cannot be dealt yet."""
    if reading.problem:
        return keeping.with_list(kept, draft)
    is_all_dealt = all(entry.is_dealt for entry in reading.entries) and reading.grid.width <= 2
    source = None if is_all_dealt else Draft(draft.text, draft.format)
    return keeping.with_deck(kept, reading.deck, source)


def is_kept(kept: Kept, draft: Draft, reading: Reading) -> bool:
    """Return whether the editor can be given to another deck with nothing lost."""
    return kept_with(kept, draft, reading) == kept


def is_another_list(draft: Draft, text: str) -> bool:
    """Return whether a new text is no edit of the draft's. Two lists may share a few lines."""
    before, after = (
        {line for line in each.splitlines() if line and not line.startswith("#")}
        for each in (draft.text, text)
    )
    is_edit = after and 2 * len(before & after) >= min(len(before), len(after))
    return bool(before) and not (is_edit or len(before) == len(after) == 1)


def started_over(draft: Draft, text: str) -> Draft:
    """Return a draft of another list. A name stays only if it was typed over a kept deck's."""
    names = (draft.opened, NUMBERED.sub("", draft.opened))
    is_renamed = draft.opened and tidy(draft.name) not in names
    return Draft(text, name=draft.name if is_renamed else "")


def extended(draft: Draft, more: str) -> Draft:
    """Add lines to the end of the text."""
    return draft._replace(text=f"{draft.text.rstrip()}\n{more}" if draft.text.strip() else more)


def corrected(draft: Draft, reading: Reading, place: int, pair: Pair) -> Draft:
    """Put other cards in one row, or in a new last row, and write the text anew to match."""
    grid, pair = reading.grid, (tidy(pair[0]), tidy(pair[1]))
    rows = [row.cells or row.pair[:1] for row in grid.rows]
    old = grid.rows[place] if place < len(rows) else Row(0, ("", ""))
    cells = dict(enumerate(old.cells)) | dict(zip(grid.columns, pair, strict=True))
    rows[place : place + 1] = [tuple(cells.get(column, "") for column in range(grid.width))]
    ticks = {pair if key == old.pair else key: tick for key, tick in draft.ticks.items()}
    return draft._replace(
        text=list_text.write(rows),
        format=Format("equals", bool(grid.heading), grid.columns),
        name=draft.name or grid.deck_name,
        ticks=ticks,
    )


def ticked(draft: Draft, reading: Reading, changes: Mapping[Pair, bool]) -> Draft:
    """Change some ticks, and fix the others, so that no row moves up into the room."""
    ticks = {e.row.pair: e.is_dealt for e in reading.entries if e.is_dealt is not None}
    return draft._replace(ticks={**ticks, **changes})


def choices(reading: Reading) -> list[Pair]:
    """Return all the pairs that can be ticked."""
    return [entry.row.pair for entry in reading.entries if entry.is_dealt is not None]


def only(draft: Draft, reading: Reading, pairs: Iterable[Pair]) -> Draft:
    """Tick these pairs, and untick the rest."""
    return draft._replace(ticks=dict.fromkeys(choices(reading), False) | dict.fromkeys(pairs, True))


def following(reading: Reading) -> list[Pair]:
    """Return a full deck of the pairs after the last that is dealt, going on from the top."""
    pairs = choices(reading)
    start = pairs.index(reading.deck.pairs[-1]) + 1 if reading.deck.pairs else 0
    return (pairs[start:] + pairs[:start])[:MOST]
