"""The words of a language: those that all games share, and each game's own."""

import json
from collections.abc import Iterable
from functools import cache

from pyodide.ffi import JsException
from pyscript import window

from ..display.catalogue import Text
from ..display.narrator import Narrator
from ..display.show import show_of
from ..engine.setup import Setup
from ..player.preferences import Language
from .dates import LOCALES
from .dom import loader, plain


async def fetch(language: Language) -> bool:
    """Fetch a language's shared words. Return False if they could not be had."""
    try:
        await loader.loadWords(language)
    except JsException:
        return False
    return True


@cache
def text_in(language: Language) -> Text:
    """Return the shared sentences of a language whose words have arrived."""
    catalogue = json.loads(window.JSON.stringify(loader.catalogue(language)))
    locale = LOCALES.get(language, language)
    plurals = window.Intl.PluralRules.new(locale)
    # These two are slow to make, and a first turn needs neither.
    percents = cache(lambda: window.Intl.NumberFormat.new(locale, plain({"style": "percent"})))
    lists = cache(lambda: window.Intl.ListFormat.new(locale))

    def listed(items: Iterable[str]) -> str:
        """Join the items. Most lists hold one card, which is not worth a call to the browser."""
        words = list(items)
        return str(lists().format(plain(words))) if len(words) > 1 else "".join(words)

    return Text(
        catalogue,
        plural_form=cache(lambda count: str(plurals.select(count))),
        percentage=cache(lambda share: str(percents().format(share))),
        listed=listed,
    )


def narrator_in(language: Language, setup: Setup) -> Narrator:
    """Return the narrator of a game whose code has arrived."""
    return show_of(setup).narrator(_text_of(language, setup.listing.folder), setup)


@cache
def _text_of(language: Language, folder: str) -> Text:
    shared = text_in(language)
    own = json.loads(window.JSON.stringify(loader.wordsOf(folder, language)))
    return shared._replace(catalogue={**shared.catalogue, **own})
