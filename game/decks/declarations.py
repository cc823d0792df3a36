"""What an export says about itself in its first lines: Anki's headers, and Excel's `sep=`."""

import re
from itertools import takewhile
from typing import NamedTuple

from ..typed_text import UNSEEN

# Each sign that may be declared, with Anki's name for it and with ours.
SIGNS = {
    ",": ("comma", "comma"),
    ";": ("semicolon", "semicolon"),
    "\t": ("tab", "tab"),
    " ": ("space", "spaces"),
    "|": ("pipe", "bar"),
    ":": ("colon", "colon"),
}
ABOVE_LIST = ("#", "sep=", "```")  # a chat puts the fence round a file
HEADER = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|(?:guid|notetype|deck|tags) column):|(sep)=",
    re.IGNORECASE,
)


class Declared(NamedTuple):
    lines: int = 0  # the headers, with any comments and blank lines among them
    delimiter: str = ""
    is_html: bool = False
    deck_name: str = ""
    other_columns: frozenset[int] = frozenset()  # they hold tags, ids and the like

    @property
    def separator(self) -> str:
        return SIGNS[self.delimiter][1] if self.delimiter else ""


def read(text: str) -> Declared:
    r"""Return what the text declares. A value that Anki does not know declares nothing.

    >>> read("#separator:Pipe\n#deck:French::Week 1\na|b")[:4]
    (2, '|', False, 'Week 1')
    """
    lines = UNSEEN.sub("", text).splitlines()
    top = [*takewhile(lambda line: line.startswith(ABOVE_LIST) or not line.strip(), lines)]
    headers = {number: found for number, line in enumerate(top, 1) if (found := HEADER.match(line))}
    typed = {(one[1] or "separator").lower(): one.string[one.end() :] for one in headers.values()}
    # A spreadsheet pads these lines with empty cells.
    values = {key: value.strip(" \t,;") for key, value in typed.items()}
    named = values.get("separator", "").lower()
    literal = typed.get("separator", "")
    delimiter = next(
        (sign for sign, names in SIGNS.items() if named == names[0]),
        (literal.strip(" ") or literal)[:1],
    )
    # A spreadsheet may have saved the file anew, with its own separator.
    is_in_use = delimiter in SIGNS and any(delimiter in line for line in lines[len(top) :])
    deck = values.get("deck", "").rpartition("::")[2]
    columns = (value[:3] for key, value in values.items() if key.endswith(" column"))
    return Declared(
        max(headers, default=0),
        delimiter if is_in_use else "",
        values.get("html", "").lower() == "true",
        "" if deck.isdecimal() else deck,  # that would be its id
        frozenset(int(number) - 1 for number in columns if number.isdecimal()),
    )
