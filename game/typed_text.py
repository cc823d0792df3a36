"""Text that a person typed."""

import re
import unicodedata
from datetime import date

from .json_checks import repaired

# Control codes, and the unseen marks that would turn a whole sentence round.
UNSEEN = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")


def tidy(typed: str) -> str:
    """Return typed text in one normal form, with single spaces and no unseen marks."""
    return " ".join(unicodedata.normalize("NFC", UNSEEN.sub("", repaired(typed))).split())


def is_date(text: str) -> bool:
    """Whether the text is a real date, written like 2027-02-14."""
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def isolated(text: str) -> str:
    """Mark text as `<bdi>` would, so that a right-to-left name cannot turn its sentence round."""
    return text if text.isascii() else f"\u2068{text}\u2069"


def bare(sentence: str) -> str:
    """Remove the marks of `isolated`, for a voice or the clipboard."""
    return sentence.replace("\u2068", "").replace("\u2069", "")
