"""The code that puts the game, as it is now set, on another page."""

from collections.abc import Callable
from html import escape

from ..engine.setup import Setup
from .address import DEAL_OPTIONS, GAME_OPTIONS, Options, less, only, usual_choices
from .links import setup_options
from .settings import Settings

SNIPPET = (
    '<iframe src="{}" title="{}" width="640" height="480"'
    ' allow="web-share; clipboard-write; screen-wake-lock"'
    ' style="max-width: 100%; border: 0"></iframe>'
)
USUAL = {"speed": "normal", "lang": ""}


def snippet(
    setup: Setup, options: Options, settings: Settings, link: Callable[[Options], str], title: str
) -> str:
    """The `<iframe>` for this game. Its address names the settings, since a visitor has none."""
    game = {**only(options, *GAME_OPTIONS), **less(setup_options(setup), *DEAL_OPTIONS, "first")}
    chosen = {
        **(only(options, *list(setup.listing.extras)[:1]) or game),
        "speed": settings.speed,
        "lang": settings.lang,
        **{name: "1" for name in setup.listing.switches if name in settings.switches},
    }
    usual = USUAL | usual_choices(setup.listing)
    unusual = {name: value for name, value in chosen.items() if value != usual.get(name)}
    return SNIPPET.format(escape(link({"embed": "1", **unusual})), escape(title))
