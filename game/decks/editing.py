"""What a person can do to a draft."""

from collections.abc import Iterable, Mapping

from ..typed_text import tidy
from . import Deck, Pair, list_text
from .drafts import Draft, Format
from .keeping import Decks
from .list_text import Row
from .reading import MOST, Reading


def of(deck: Deck, kept: Decks) -> Draft:
    """Return a draft that reads as this deck."""
    title = next((title for title in kept if kept[title] == deck), "")
    plain = Format("equals", has_heading=False)
    return Draft(list_text.write(deck.pairs), plain, deck.name, deck.languages, opened=title)


def retyped(draft: Draft, text: str) -> Draft:
    """Replace the text. A text with no line in common is a new list, and is read afresh."""
    before, after = ({*filter(None, each.splitlines())} for each in (draft.text, text))
    if not before or before & after or len(before) == len(after) == 1:
        return draft._replace(text=text)
    return Draft(text, name="" if draft.name == draft.opened else draft.name)


def extended(draft: Draft, more: str) -> Draft:
    """Add lines to the end of the text."""
    return draft._replace(text=f"{draft.text.rstrip()}\n{more}" if draft.text.strip() else more)


def is_kept(reading: Reading, kept: Decks) -> bool:
    """Whether the editor can be given to another deck, and nothing is lost."""
    is_whole = all(entry.is_dealt or not entry.row.cells for entry in reading.entries)
    return not reading.problem and is_whole and reading.deck in kept.values()


def corrected(draft: Draft, reading: Reading, place: int, pair: Pair) -> Draft:
    """Put other cards in one row, or in a new last row, and write the text anew to match."""
    table, pair = reading.table, (tidy(pair[0]), tidy(pair[1]))
    rows = [row.cells or row.pair[:1] for row in table.rows]
    old = table.rows[place] if place < len(rows) else Row(0, ("", ""))
    cells = dict(enumerate(old.cells)) | dict(zip(table.columns, pair, strict=True))
    rows[place : place + 1] = [tuple(cells.get(column, "") for column in range(table.width))]
    ticks = {pair if key == old.pair else key: tick for key, tick in draft.ticks.items()}
    return draft._replace(
        text=list_text.write(rows),
        format=Format("equals", bool(table.heading), table.columns),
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
