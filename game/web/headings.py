"""Names the game above the table, and gives its rules and the other games below it."""

from datetime import date

from ..display import markup
from ..display.narrator import Narrator
from ..games import GAMES, HOME
from ..player.address import day_of
from ..player.preferences import Language
from . import dates
from .dom import find


def deal_name(narrator: Narrator, language: Language) -> str:
    """Return what stands beside the game's title: the day of a day's deal, or the variant."""
    if day := day_of(narrator.setup.seed):
        return narrator.text("daily.name", day=dates.short(date.fromisoformat(day), language))
    return narrator.text.variant_of(narrator.setup)


def write(narrator: Narrator, language: Language) -> None:
    setup, text, title = narrator.setup, narrator.text, narrator.setup.title_key
    for selector in ("title", "#heading h1"):
        find(selector).attributes(data_text=title).text(text(title))
    find("#variant-name").attributes(data_variant=setup.variant).text(deal_name(narrator, language))
    find("#level-name").text(text(f"level.{setup.level}") if setup.has_level else "")
    about = f"{text(title)} – {text(f'game.{setup.game}.note')} {text('footer.privacy')}"
    description = text("description") if setup.listing is HOME else about
    find("meta[name=description]").attributes(content=description)
    find("#game-rules").html(markup.rules(narrator.rules()))
    for name in GAMES:
        find(f"#more-games [data-name={name}]").attributes(hidden=name == setup.game)
