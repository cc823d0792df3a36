"""The one list of all unfinished games."""

from ...display.narrator import Narrator
from ...player.save_format import Entry
from .. import dates
from ..app import App
from ..dom import Element, Js, figure, find, make
from ..presses import on_press
from . import close, register
from .covers import OWN_COVER, cover


def connect(app: App) -> None:
    def fill() -> None:
        find("#kept-games").children(*map(row, app.profile.saves.waiting()))

    def row(entry: Entry) -> Element:
        setup, text = entry.setup, app.text
        narrator = Narrator(text, setup).seating(entry.chairs)
        title = filter(None, (text(setup.title_key), text.variant_of(setup)))
        facts = [text(f"level.{setup.level}")] * setup.has_level
        facts.append(text("kept.moves", count=entry.moves))
        if entry.evening:
            facts.append(text("evening.game", number=entry.evening.game_number))
        facts.append(dates.with_time(entry.saved_at, app.language))
        is_current = app.mode is app.live and entry.id == app.live.session.game.id
        names = text.listed(map(narrator.name, setup.order))
        faces = make("span", "faces").attributes(role="img", aria_label=names)
        words = make("span", "facts").children(
            make("strong").text(" · ".join(title)),
            faces.children(*(figure(narrator.character(seat)) for seat in setup.order)),
            make("small").text(" · ".join(facts)),
        )
        button = make("button").attributes(
            data_do="go-on", value=entry.id, aria_current=is_current and "true"
        )
        cards = setup.listing.variants.get(setup.variant, OWN_COVER)
        return button.children(cover(cards, narrator), words)

    def go_on(button: Js) -> None:
        game_id = button.value
        if entry := next((one for one in app.profile.saves.waiting() if one.id == game_id), None):
            app.live.switch(lambda switcher: switcher.go_on_with(game_id), entry.setup.listing)
        close()

    register("kept", fill)
    on_press("go-on", go_on)
