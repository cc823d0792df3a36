"""Text that a person typed, counted in characters as people see them."""

import re
import unicodedata

from ..json_checks import repaired

JOINER = "\u200d"
VIRAMA = 9  # the combining class of the sign that joins two Indic consonants
FLAG_HALF = re.compile("[\U0001f1e6-\U0001f1ff]")
# Joiners, skin tones, and the tags that spell a region's flag.
ATTACHED = re.compile("[\u200c\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
# Control codes, and the unseen marks that would turn a whole sentence round.
UNSEEN = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
RIGHT_TO_LEFT = ("R", "AL")


def tidy(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", UNSEEN.sub("", repaired(typed))).split())


def characters(text: str) -> list[str]:
    """A flag, a family emoji or a letter with its accents is one character.

    >>> len(characters("Zoe\u0308 🇸🇪🇳🇱"))
    6
    """
    found: list[str] = []
    for point in text:
        if found and _continues(found[-1], point):
            found[-1] += point
        else:
            found.append(point)
    return found


def isolated(text: str) -> str:
    """Right-to-left text keeps its direction inside a sentence, and leaves the rest alone."""
    turns = any(unicodedata.bidirectional(point) in RIGHT_TO_LEFT for point in text)
    return f"\u2068{text}\u2069" if turns else text


def _continues(character: str, point: str) -> bool:
    return bool(
        unicodedata.category(point).startswith("M")
        or ATTACHED.match(point)
        or character.endswith(JOINER)
        or (unicodedata.combining(character[-1]) == VIRAMA and point.isalpha())
        or (FLAG_HALF.fullmatch(character) and FLAG_HALF.match(point))
    )
