"""Puts the page's fixed texts into a language, and the rules into the words of a variant."""

import json
from functools import cache, lru_cache

from pyscript import window

from ..display.catalogue import Text
from ..engine.rules import Setup
from .dom import find, loader


@cache
def text_in(language: str) -> Text:
    catalogue = json.loads(window.JSON.stringify(loader.catalogue(language)))
    rules = window.Intl.PluralRules.new(language)
    return Text(catalogue, cache(lambda count: str(rules.select(count))))


def apply(language: str, setup: Setup) -> Text:
    known = language if language in list(loader.languages) else str(loader.language)
    _translate(known, setup._replace(seed="", first=""))
    return text_in(known)


@lru_cache(maxsize=1)  # nothing to do while nothing changes
def _translate(language: str, setup: Setup) -> None:
    odd = f"odd.{setup.ruleset.odd_name}"
    keys = {
        "#rule-pair": f"rules.pair.{setup.ruleset.pair_rule}",
        "#rule-odd": f"{odd}.rule",
        "#replay-open span": f"{odd}.where",
        "#variant-name": f"variant.{setup.variant}",
        "#level-name": f"level.{setup.level}",
    }
    for selector, key in keys.items():
        find(selector).set(data_text=key)
    loader.translate(language)
