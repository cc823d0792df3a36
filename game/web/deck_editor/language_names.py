"""What languages are called, as the browser knows it."""

from functools import cache

from pyscript import window

from ...decks.list_headings import LanguageNames
from ...player.preferences import LANGUAGES
from ..dom import Js, plain

# Those that a column of an own deck can be marked with.
CODES = (
    *("af", "ar", "bg", "bn", "ca", "cs", "cy", "da", "de", "el", "en", "es", "et", "eu", "fa"),
    *("fi", "fr", "fy", "ga", "he", "hi", "hr", "hu", "id", "is", "it", "ja", "ko", "ku", "la"),
    *("lt", "lv", "nb", "nl", "pl", "pt", "ro", "ru", "sk", "sl", "so", "sq", "sr", "sv", "sw"),
    *("ta", "th", "tr", "uk", "ur", "vi", "zh"),
)


def name(code: str, language: str) -> str:
    return str(_names_in(language).of(code))


@cache
def codes_by_name() -> LanguageNames:
    """Map each language's names to its code: its own name, and those in the page's languages."""
    return {name(code, language).lower(): code for code in CODES for language in (code, *LANGUAGES)}


@cache
def _names_in(language: str) -> Js:
    return window.Intl.DisplayNames.new(language, plain({"type": "language"}))
