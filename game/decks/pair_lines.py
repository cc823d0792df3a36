"""Cuts the lines of a list into cells, at one separator for the whole list."""

import csv
import html
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ..typed_text import UNSEEN, tidy
from .declarations import Declared

# What a spreadsheet writes. Its cells are taken as they are.
DELIMITERS = {"tab": "\t", "semicolon": ";", "comma": ","}
# What people type. A second pattern is for the lines in which the first finds nothing.
SIGNS = {
    "equals": (r"(?<=\s)=+(?=\s)", r"(?<![<>!=])=++(?!>)|＝"),
    "arrow": (r"(?<=[^<=-])(?:<?[-=]{1,2}>|[→↔⇒⇔⟶➔➜➡]\ufe0f?)(?=.)",),
    "bar": ("[|｜]",),
    "dash": (r"\s[-–—]++(?!\S)", r"[–—－]|\s-|-\s"),
    "colon": (r"(?<!\d)[:：]|[:：](?!\d)",),
    "brackets": (r"[(（](?=[^()（）]*+[)）]\s*+$)|[)）](?=\s*+$)",),
    "list-comma": ("[；؛]", "[，،]", "、"),  # as Chinese, Japanese and Arabic keyboards type them
    "slash": (r"\s/\s|／", "/"),
    "hyphen": ("-",),
    "spaces": (r"\s{2,}|\u3000", r"\s"),
}
WRITTEN = {
    **{"semicolon": "; ", "comma": ", ", "equals": " = ", "arrow": " → ", "bar": " | "},
    **{"dash": " - ", "colon": ": ", "slash": "/", "hyphen": "-"},
}
NEXT_LINE, NONE = "next-line", "none"
SEPARATORS = (*DELIMITERS, *SIGNS, NEXT_LINE, NONE)

# How each separator shows in a line, and the share of lines that must show it. Signs that also
# occur inside a card come last, and need more lines.
CLUES = (
    ("tab", r"\S *+\t\s*+(?![=→]\s+\S)\S", 0.3),  # not a tab that only lines up other signs
    ("equals", r"(?<![<>!=])=++(?!>)|＝", 0),
    ("arrow", SIGNS["arrow"][0], 0.3),
    ("bar", r"\S\s*+[|｜]\s*+\S", 0.3),
    ("semicolon", r"\S;[^\s;]", 0.5),
    ("dash", r"\S\s++[-–—]++\s++\S", 0.5),
    ("semicolon", r"\S\s*+;\s*+[^\s;]", 0.5),
    ("colon", r"[^\d\s]\s*+[:：]\s*+\S|\d:\s++\S", 0.5),
    ("spaces", r"\w\u3000++\w", 0.6),  # the full-width space of a Japanese keyboard
    ("comma", r"\S\s*+,\s*+[^\s,]", 0.5),
    ("list-comma", "[；؛，،、]", 0.5),
    ("brackets", r"\S\s*+\(\)$", 0.5),
    ("dash", r"\S(?:\s?[–—－]\s?|\s-|-\s)\S", 0.6),
    ("slash", r"\S\s/\s\S|／|[^\W\d]/[^\W\d]", 0.6),
    ("spaces", r"\S\s{2,}+\S", 0.6),
    ("hyphen", r"[^\W\d]-[^\W\d]", 0.75),
)
NEARLY_AS_MANY = 0.7  # lines as the commonest sign has: enough for an earlier sign to win
SAMPLE = 60  # lines
COLUMNS = "#columns:"  # this header of Anki's is the list's heading

# A Markdown title, Anki's and Excel's headers, and the fence that a chat puts round a list.
NOTE = re.compile(r"(?:##+ |# +\w|#[a-z ]+:)[^\t]*+\s*|sep=.|```\w*")
RULED = re.compile(r"[\s|:+]*+[=_-]{3}[\s|:+=_-]*|\|[\s|:-]*+")
LIST_MARK = re.compile(r"\s*+(?:[•◦▪‣\uf0b7]|[-–*]\s|\(?(\d{1,3})(?:\)|\.(?!\d)))\s*+(?![=|;,]|$)")
QUOTED = re.compile(r'(?<![\w"])"(?:[^"]|"")*+"(?!\w)')
BOLD = re.compile(r"(?<![\w*])\*\*([^*]++)\*\*")
HTML_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]*+>")
HTML_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*+>|\[sound:[^\[\]]*+\]")


class Line(NamedTuple):
    number: int  # from 1
    text: str
    cells: tuple[str, ...] = ()  # none in a title or an export's header
    is_above_list: bool = False  # a ruled line or item number 1 comes next


def guess(text: str, declared: Declared) -> str:
    r"""Return the name of the separator that the text declares, or else most likely uses.

    >>> [guess(text, Declared()) for text in ("groß - big; tall", "10 - 3;7", "ice-cream\nfox")]
    ['dash', 'semicolon', 'none']
    """
    if declared.separator:
        return declared.separator
    lines = [line for line in _numbered(text)[declared.lines :] if _is_content(line.text)][:SAMPLE]
    if declared.is_html:
        lines = [line._replace(text=_without_html(line.text)) for line in lines]
    gaps = [after.number - line.number > 1 for line, after in pairwise(lines)]
    is_in_twos = len(lines) > 3 and all(gap == place % 2 for place, gap in enumerate(gaps))
    # Without its numbers, "1. ⇥ dog = Hund" has no tab. But "1. ⇥ first" has nothing else.
    found = _commonest(_without_list_marks(lines)) or _commonest(lines)
    return found or (NEXT_LINE if is_in_twos else NONE)


def split(text: str, separator: str, declared: Declared) -> list[Line]:
    """Cut each line into cells, and drop the lines that are blank or only ruled."""
    lines, is_declared = _numbered(text), separator == declared.separator
    for place, line in enumerate(lines[: declared.lines]):
        if line.text.lower().startswith(COLUMNS):
            lines[place] = Line(line.number, line.text[len(COLUMNS) :], is_above_list=True)
    headers = {line.number for line in lines[: declared.lines] if not line.is_above_list}
    clean = _without_html if declared.is_html else str
    if separator != "tab" and not is_declared:
        lines = _without_list_marks(lines)
    if delimiter := declared.delimiter if is_declared else DELIMITERS.get(separator):
        records = _records(lines, delimiter)
        lines = [line._replace(cells=tuple(map(clean, line.cells))) for line in records]
    else:
        lines = [line._replace(cells=_cells(clean(line.text), separator)) for line in lines]
    rules = [line.number for line in lines if "|" in line.text and RULED.fullmatch(line.text)]
    lines = [
        Line(
            line.number,
            tidy(" | ".join(filter(str.strip, line.text.split("\t")))),  # a tab would not show
            tuple(map(tidy, line.cells))
            if _is_content(line.text) and line.number not in headers
            else (),
            line.is_above_list or rules == [line.number + 1],
        )
        for line in lines
        if line.text.strip(" \t\xa0;,") and not RULED.fullmatch(line.text)
    ]
    return list(_in_twos(lines)) if separator == NEXT_LINE else lines


def has_a_separator(line: str) -> bool:
    return _commonest([Line(1, line)]) not in (None, "hyphen", "slash", "brackets")


def _numbered(text: str) -> list[Line]:
    return [Line(*line) for line in enumerate(UNSEEN.sub("", text).splitlines(), 1)]


def _is_content(line: str) -> bool:
    return bool(tidy(line).strip(" ;,")) and not (NOTE.fullmatch(line) or RULED.fullmatch(line))


def _commonest(lines: list[Line]) -> str | None:
    """Return the separator that shows in the most lines, if any shows in enough."""
    masks = [re.sub(r"[(（][^()（）]*+[)）]", "()", _masked(line.text)).strip() for line in lines]
    found = []
    for name, clue, needed in CLUES:
        count = sum(1 for mask in masks if re.search(clue, mask))
        if count and count >= needed * len(lines):
            found.append((name, count))
    most = max((count for _, count in found), default=0)
    return next((name for name, count in found if count >= NEARLY_AS_MANY * most), None)


def _without_list_marks(lines: list[Line]) -> list[Line]:
    """Strip bullets and numbers if most lines have them. Else "3. Mai" and "- 3" are text."""
    marks = {line.number: mark for line in lines if (mark := LIST_MARK.match(line.text))}
    numbers = [int(mark[1]) for mark in marks.values() if mark[1]]
    counts_up = all(after in (number + 1, 1) for number, after in pairwise(numbers))
    if not counts_up or 2 * len(marks) <= sum(_is_content(line.text) for line in lines):
        return lines
    start = min(marks) if numbers[:1] == [1] else 0
    return [
        line._replace(text=line.text[marks[line.number].end() :])
        if line.number in marks
        else line._replace(is_above_list=line.number < start)
        for line in lines
    ]


def _records(lines: list[Line], delimiter: str) -> list[Line]:
    """Read the lines as CSV, in which a quoted cell may run over several lines."""
    texts = [line.text + "\n" for line in lines]
    try:
        reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
        records = [(cells, reader.line_num) for cells in reader]
    except csv.Error:  # no spreadsheet wrote these quotation marks, so they are text
        records = [(text.split(delimiter), end) for end, text in enumerate(texts, 1)]
    starts = [0, *(end for _, end in records)]
    return [
        lines[start]._replace(text="".join(texts[start:end])[:-1], cells=tuple(cells))
        for start, (cells, end) in zip(starts, records, strict=False)
    ]


def _cells(line: str, separator: str) -> tuple[str, ...]:
    line = line.strip() if '"' in line else BOLD.sub(r"\1", line.strip())
    line = line.strip("|") if separator == "bar" else line
    mask = _masked(line)
    cuts = next(filter(None, ([*re.finditer(sign, mask)] for sign in SIGNS.get(separator, ()))), [])
    starts, ends = [0, *(cut.end() for cut in cuts)], [*(cut.start() for cut in cuts), len(line)]
    cells = (line[start:end].strip() for start, end in zip(starts, ends, strict=True))
    return tuple(
        cell[1:-1].replace('""', '"') if QUOTED.fullmatch(cell) else cell for cell in cells
    )


def _masked(line: str) -> str:
    """Blot out all that stands in quotation marks, keeping the line's length."""
    return QUOTED.sub(lambda found: "_" * len(found[0]), line)


def _without_html(cell: str) -> str:
    return html.unescape(HTML_MARKUP.sub("", HTML_BREAK.sub(" ", cell)))


def _in_twos(lines: list[Line]) -> Iterator[Line]:
    rest = iter(lines)
    for line in rest:
        partner = next(rest, None) if line.cells else None
        yield line._replace(cells=(*line.cells, partner.text)) if partner else line
