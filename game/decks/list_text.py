"""A list that a person typed or pasted, read as a grid of two columns."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from . import Pair, declarations, list_headings, pair_lines
from .drafts import Format
from .list_headings import LanguageNames
from .pair_lines import DELIMITERS, NONE, SEPARATORS, Line

MAX_COLUMNS = 30
COUNTER = re.compile(r"\(?\d+[.)]?")
NEEDS_QUOTES = re.compile(r'[="＝]|\*\*|^[-–*•◦▪‣\uf0b7_|:+#`,;]|^\(?\d+(?:\)|\.(?!\d))|^$')


class Row(NamedTuple):
    line: int
    pair: Pair
    cells: tuple[str, ...] = ()  # of all columns
    left_out: str = ""  # why: "title", "heading" or "lone"
    is_unclear: bool = False  # it has the separator more often than the other lines


class Grid(NamedTuple):
    rows: tuple[Row, ...] = ()
    separator: str = NONE
    columns: tuple[int, int] = (0, 1)
    width: int = 2
    deck_name: str = ""  # as an export declares it

    @property
    def heading(self) -> Row | None:
        return next((row for row in self.rows if row.left_out == "heading"), None)


def read(text: str, chosen: Format, names: LanguageNames) -> Grid:
    r"""Read a text as a grid, guessing whatever `chosen` leaves open.

    >>> grid = read("Farm\nFront = Back\ndog = Hund\n3 + 4 = 7\nfox", Format(), {})
    >>> [row.left_out or row.pair for row in grid.rows]
    ['title', 'heading', ('dog', 'Hund'), ('3 + 4', '7'), ('fox', 'fox')]
    """
    declared = declarations.read(text)
    if (separator := chosen.separator or "") not in SEPARATORS:
        separator = pair_lines.guess(text, declared)
    lines = pair_lines.split(text, separator, declared)
    cells = _aligned({line.number: line.cells for line in _pair_lines(lines, separator)})
    sizes = Counter(map(len, cells.values())) or {2: 1}
    # A spreadsheet's rows may be ragged. Elsewhere, a cell too many may be part of a card.
    is_ragged = separator == "tab" or declared.other_columns
    width = max(sizes) if is_ragged else max(sorted(sizes), key=sizes.__getitem__)
    width = min(width, MAX_COLUMNS)
    heading = _heading([line for line in lines if line.number in cells], chosen, names)
    columns = chosen.columns
    if not columns or max(columns) >= width:
        body = [row for number, row in cells.items() if number > heading]
        titles = enumerate(cells.get(heading, ()))
        wanted = {place for place, title in titles if list_headings.language(title, names)}
        columns = _columns(body, width, wanted, declared.other_columns)
    first = max(heading, min(cells, default=0))

    def row(line: Line) -> Row:
        if line.number < first or line.number not in cells:
            is_title = line.number < first or not line.cells
            shown = next(filter(None, line.cells), "") if line.number not in cells else ""
            return Row(line.number, (shown or line.text, ""), (), "title" if is_title else "lone")
        found = cells[line.number] + ("",) * (width - len(cells[line.number]))
        pair = found[columns[0]], found[columns[1]]
        if line.number == heading:
            return Row(line.number, pair, found, "heading")
        if is_unclear := any(found[width:]):
            rest = (pair[1], *filter(None, found[width:]))
            pair = pair[0], pair_lines.WRITTEN.get(separator, " ").join(rest)
        return Row(line.number, pair, found, is_unclear=is_unclear)

    return Grid(tuple(map(row, lines)), separator, columns, width, declared.deck_name)


def write(rows: Iterable[Sequence[str]]) -> str:
    """Write rows as text that reads back with "=" as the separator. One cell makes a title."""

    def quoted(cell: str) -> str:
        return '"' + cell.replace('"', '""') + '"' if NEEDS_QUOTES.search(cell) else cell

    return "\n".join(
        " = ".join(map(quoted, cells)) if len(cells) > 1 else "## " + cells[0].removeprefix("## ")
        for cells in rows
    )


def _pair_lines(lines: list[Line], separator: str) -> list[Line]:
    """Return the lines that hold a pair. A single word may stand for two equal cards."""
    lines = [line for line in lines if line.cells]
    if separator in DELIMITERS:
        return [line for line in lines if sum(map(bool, line.cells)) > 1]
    pairs = {line.number for line in lines if len(line.cells) > 1}
    numbers = {line.number for line in lines}

    first, last = min(pairs, default=0), max(pairs, default=0)

    def is_word(line: Line) -> bool:
        if separator != "equals" or line.text.endswith(":"):
            return separator == NONE
        opens_a_block = line.number - 1 not in numbers and line.number < last
        is_title = opens_a_block or line.number < first
        is_mostly_words = 2 * len(pairs) <= len(lines)
        return (is_mostly_words or not is_title) and not pair_lines.has_a_separator(line.text)

    return [
        line if line.number in pairs else line._replace(cells=line.cells * 2)
        for line in lines
        if line.number in pairs or is_word(line)
    ]


def _aligned(rows: dict[int, tuple[str, ...]]) -> dict[int, tuple[str, ...]]:
    """Remove the empty cells that only pad a row, or line up its two words."""
    filled = {number: tuple(filter(None, cells)) for number, cells in rows.items()}
    if all(len(cells) <= 2 for cells in filled.values()):
        return {
            n: cells if len(cells) == 2 else (*filled[n], "", "")[:2] for n, cells in rows.items()
        }
    last = max(place for cells in rows.values() for place, cell in enumerate(cells) if cell)
    return {n: cells[: last + 1] for n, cells in rows.items()}


def _heading(lines: list[Line], chosen: Format, names: LanguageNames) -> int:
    """Return the number of the heading's line, or 0."""
    if not lines or chosen.has_heading is False:
        return 0
    if (place := list_headings.find([line.cells for line in lines], names)) is not None:
        return lines[place].number
    above = [line.number for line in lines if line.is_above_list]
    return above[-1] if above else lines[0].number if chosen.has_heading else 0


def _columns(
    rows: list[tuple[str, ...]], width: int, wanted: set[int], unwanted: frozenset[int]
) -> tuple[int, int]:
    """Guess the two columns that hold the cards: no running number, and no repeated word."""

    def is_dull(place: int) -> bool:
        cells = [row[place] if place < len(row) else "" for row in rows]
        is_counter = place == 0 and all(map(COUNTER.fullmatch, cells))
        return is_counter or len(set(cells)) < 2

    best_first = sorted(range(width), key=lambda n: (n in unwanted, n not in wanted, is_dull(n)))
    one, other = sorted(best_first[:2])
    return one, other
