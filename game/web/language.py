"""Puts the page's fixed texts into a language, and the rules into the words of a variant."""

import json
from functools import cache

from pyscript import window

from ..display.catalogue import Text
from ..engine.setup import Setup
from ..player.preferences import Language
from .dom import find, loader


@cache
def text_in(language: Language) -> Text:
    catalogue = json.loads(window.JSON.stringify(loader.catalogue(language)))
    rules = window.Intl.PluralRules.new(language)
    return Text(catalogue, cache(lambda count: str(rules.select(count))))


def apply(language: Language, setup: Setup) -> Text:
    text, odd = text_in(language), f"odd.{setup.ruleset.odd_name}"
    keys = {
        "#rule-deal": "rules.deal.manual" if setup.finders else "rules.deal",
        "#rule-pair": f"rules.pair.{setup.ruleset.pair_rule}",
        "#rule-odd": f"{odd}.rule",
        "#replay-open span": f"{odd}.where",
        "#variant-name": f"variant.{setup.variant}",
        "#level-name": f"level.{setup.level}",
    }
    for selector, key in keys.items():
        find(selector).set(data_text=key).say(text(key))
    find("#replay-open").set(title=text(f"{odd}.where"))
    if find("html").node.lang != language:
        loader.translate(language)
    return text
