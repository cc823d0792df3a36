"""Dates on the player's own calendar, in the page's language."""

from datetime import date

from pyscript import window

from ..player.preferences import Language
from .dom import plain

LOCALES = {"en": "en-GB"}  # the day before the month, as in the other four


def today() -> date:
    now = window.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


def written(day: date, language: Language, /, **parts: str) -> str:
    """Return the day in words. `parts` are the options of `Intl.DateTimeFormat`."""
    moment = window.Date.new(f"{day.isoformat()}T12:00")
    return str(moment.toLocaleDateString(LOCALES.get(language, language), plain(parts)))


def short(day: date, language: Language) -> str:
    return written(day, language, day="numeric", month="short")


def with_time(milliseconds: int, language: Language) -> str:
    moment = window.Date.new(float(milliseconds))
    style = plain({"dateStyle": "medium", "timeStyle": "short"})
    return str(moment.toLocaleString(LOCALES.get(language, language), style))
