"""Finds the two cards in each line of a list, whichever separator its writer chose."""

import re
from collections import Counter
from typing import NamedTuple

from .typed_text import tidy


class Separator(NamedTuple):
    pattern: re.Pattern[str]
    pads: bool = False  # a spreadsheet also writes it round empty cells
    in_numbers: bool = False  # between digits it may belong to a sum or a number
    in_phrases: bool = False  # it separates only where most lines agree


TAB = Separator(re.compile("\t"), pads=True)
ARROW = Separator(re.compile(r"(?<=\S)\s*+(?:<?[-=]{1,2}>|[→↔⇒⇔⟶➔➜➡]\ufe0f?)"))
EQUALS = Separator(re.compile(r"(?<=\s)=+(?=\s)"))
# The first that a line holds is its separator, and the later ones are text.
SEPARATORS = (
    TAB,
    EQUALS,
    ARROW,
    Separator(re.compile(r"(?<![<>!=])=+|＝")),
    Separator(re.compile(r"\|"), pads=True),
    Separator(re.compile("[;；؛]"), pads=True),
    Separator(re.compile(r"\s[-–—]+(?!\S)"), in_numbers=True),
    Separator(re.compile(r"(?<!\d)[:：]|[:：](?!\d)"), in_numbers=True, in_phrases=True),
    Separator(re.compile("[,，،]"), pads=True, in_numbers=True, in_phrases=True),
    Separator(re.compile(r"(?<=\S)(?:\s?[–—]|\s-|-\s|\s/\s)"), in_numbers=True, in_phrases=True),
)
# In one line these are part of a word or stray. In every line they may be meant to separate.
SUSPECTS = (re.compile(r"[^\W\d][-/][^\W\d]"), re.compile(r"\S\s{2,}\S"))
ALIGNED = re.compile(r"\t\s*+[=→]\s++(?=\S)")  # tabs that only line up the signs
STRAIGHT = r'"(?:[^"]|"")*+"'
CURLY = "[“„”«][^“„”«»]*[”“»]"  # what a phone types for quotation marks
QUOTED = re.compile(rf'(?<![\w"])(?:{STRAIGHT}|{CURLY})(?!\w)')


class UnclearError(ValueError):
    """`cause` ends the key of a sentence, and `sign` is the separator in question."""

    def __init__(self, cause: str, sign: str) -> None:
        super().__init__(cause)
        self.cause, self.sign = cause, sign.strip() or "⇥"


class Habit(NamedTuple):
    """What the lines of one list have in common."""

    usual: Separator | None
    by_most: bool
    suspect: re.Pattern[str] | None


def habit_of(lines: list[str]) -> Habit:
    masks = [_masked(line) for line in lines]
    used = Counter(filter(None, map(_separator, masks)))
    if used:
        usual = max(SEPARATORS, key=used.__getitem__)
        return Habit(usual, used[usual] * 2 >= len(lines), None)
    suspects = (sign for sign in SUSPECTS if len(masks) > 1 and all(map(sign.search, masks)))
    return Habit(None, False, next(suspects, None))


def split(line: str, habit: Habit) -> tuple[str, str]:
    """A side that was left out is empty.

    >>> split("1,5 = 3/2", habit_of([])), split("ice-cream", habit_of([]))
    (('1,5', '3/2'), ('ice-cream', 'ice-cream'))
    """
    mask = _masked(line)
    if not (separator := _separator(mask)):
        if habit.suspect and (found := habit.suspect.search(mask)):
            raise UnclearError("unsure", found[0][1:-1].strip() or "␣␣")
        has_empty_cell = habit.usual is TAB and "\t" in mask
        return _unquoted(line), "" if has_empty_cell else _unquoted(line)
    cuts = list(separator.pattern.finditer(mask))
    starts, ends = [0, *(cut.end() for cut in cuts)], [*(cut.start() for cut in cuts), len(line)]
    cells = [line[start:end] for start, end in zip(starts, ends, strict=True)]
    if separator.pads:
        cells = [cell for cell in cells if _unquoted(cell)]
        cells += [""] * (2 - len(cells))
    if len(cells) > 2:
        raise UnclearError("columns" if separator is TAB else "several", cuts[0][0])
    if rival := _rival(mask, separator, habit):
        raise UnclearError("several", rival)
    one, other = map(_unquoted, cells)
    is_number = separator.in_numbers and one[-1:].isdigit() and other[:1].isdigit()
    if is_number or (separator.in_phrases and not (separator is habit.usual and habit.by_most)):
        raise UnclearError("unsure", cuts[0][0])
    return one, other


def quoted(face: str) -> str:
    return '"' + face.replace('"', '""') + '"'


def _masked(line: str) -> str:
    """As long as the line, with all that cannot separate blotted out."""
    hidden = QUOTED.sub(lambda found: "_" * len(found[0]), line)
    return ALIGNED.sub(lambda found: found[0].replace("\t", " "), hidden)


def _separator(mask: str) -> Separator | None:
    # A tab at either end is only an indent or an empty cell.
    return next((each for each in SEPARATORS if each.pattern.search(mask.strip())), None)


def _rival(mask: str, separator: Separator, habit: Habit) -> str:
    """Another sign in the line that could just as well be the separator."""
    rival = ARROW if separator is habit.usual is EQUALS else habit.usual
    if rival is None or rival is separator:
        return ""
    for side in map(str.strip, separator.pattern.split(mask)):
        if (found := rival.pattern.search(side)) and found.start() > 0 and found.end() < len(side):
            return found[0]
    return ""


def _unquoted(cell: str) -> str:
    face = tidy(cell)
    if re.fullmatch(STRAIGHT, face):
        return tidy(face[1:-1].replace('""', '"'))
    # Curly marks that shield no separator are part of the text.
    shields = re.fullmatch(CURLY, face) and _separator(face[1:-1])
    return tidy(face[1:-1]) if shields else face
