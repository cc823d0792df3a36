"""Reads a draft as a deck, and says what is wrong with each row that cannot be dealt."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ..engine import setup_json
from ..engine.setup import MAX_FACE, OWN_PAIRS
from ..typed_text import tidy
from . import Deck, Pair, list_headings, list_text
from .drafts import MAX_TEXT, Draft
from .list_headings import LanguageNames
from .list_text import Grid, Row
from .pair_lines import WRITTEN

MAX_LINES = 1000
MAX_DEALT = 4000  # code points on all cards: the deck's link then stays short enough
FEWEST, MOST = min(OWN_PAIRS), max(OWN_PAIRS)
INVISIBLE = re.compile("[\u00ad\u200c\u200d\u2060\u2800\u3164\ufe0e\ufe0f]")


class Remark(NamedTuple):
    cause: str  # ends the key of a sentence
    text: str = ""  # the sign or the card in question
    number: int = 0  # the limit, or the other line


class Entry(NamedTuple):
    row: Row
    is_dealt: bool | None  # None for a line that is left out
    remark: Remark | None = None  # why it is left out, or why it cannot be dealt as it is


class Reading(NamedTuple):
    grid: Grid
    entries: tuple[Entry, ...]
    deck: Deck  # of the rows that are in order
    problem: Remark | None  # why it cannot be played yet


def read(draft: Draft, names: LanguageNames) -> Reading:
    """Return the draft's rows, the deck that they make, and any reason why it cannot be dealt."""
    if len(draft.text) > MAX_TEXT:
        return Reading(Grid(), (), Deck(()), Remark("long-text", number=MAX_TEXT))
    if len(draft.text.strip().splitlines()) > MAX_LINES:
        return Reading(Grid(), (), Deck(()), Remark("many-lines", number=MAX_LINES))
    grid = list_text.read(draft.text, draft.format, names)
    entries = _entries(grid, draft.ticks)
    dealt = [entry for entry in entries if entry.is_dealt]
    titles = grid.heading.pair if grid.heading else ("", "")
    one, other = draft.languages or (list_headings.language(title, names) for title in titles)
    name = (tidy(draft.name) or tidy(grid.deck_name))[: setup_json.MAX_DECK_NAME].strip()
    deck = Deck(tuple(entry.row.pair for entry in dealt if not entry.remark), name, (one, other))
    return Reading(grid, entries, deck, _problem(deck, len(dealt)))


def _problem(deck: Deck, dealt: int) -> Remark | None:
    if faults := dealt - len(deck.pairs):
        return Remark("rows", number=faults)
    if dealt not in OWN_PAIRS:
        return Remark("few", number=FEWEST) if dealt < FEWEST else Remark("many", number=MOST)
    if sum(len(one + other) for one, other in deck.pairs) > MAX_DEALT:
        return Remark("long-deck", number=MAX_DEALT)
    return None


def _entries(grid: Grid, ticks: Mapping[Pair, bool]) -> tuple[Entry, ...]:
    """Decide for each row whether it is dealt, and what has to be said about it."""
    room = MOST - sum(ticks.get(pair, False) for pair in {row.pair for row in grid.rows})
    pair_lines: dict[Pair, int] = {}
    face_lines: dict[str, int] = {}  # of the cards that are dealt
    entries = []
    for row in grid.rows:
        if row.left_out or not any(row.pair):
            entries.append(Entry(row, None, Remark(row.left_out) if row.left_out else None))
        elif (line := pair_lines.setdefault(row.pair, row.line)) != row.line:
            entries.append(Entry(row, None, Remark("repeated", number=line)))
        elif ticks.get(row.pair, room > 0):
            room -= row.pair not in ticks
            entries.append(Entry(row, True, _fault(row, grid.separator, face_lines)))
            face_lines.update(dict.fromkeys(map(_look, row.pair), row.line))
        else:
            entries.append(Entry(row, False))
    return tuple(entries)


def _fault(row: Row, separator: str, face_lines: Mapping[str, int]) -> Remark | None:
    """Return why a row cannot be dealt, if it cannot."""
    if row.is_unclear:
        return Remark("several", WRITTEN.get(separator, "␣").strip())
    for face in row.pair:
        if not _look(face):
            return Remark("empty")
        if len(face) > MAX_FACE:
            return Remark("long-card", number=MAX_FACE)
        if _look(face) in face_lines:
            return Remark("shared", face, face_lines[_look(face)])
    return None


def _look(face: str) -> str:
    """Return a card's text without the characters that cannot be seen."""
    return INVISIBLE.sub("", face).strip()
