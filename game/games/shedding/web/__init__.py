"""What only the shedding games have on the page: "Our rules", and the button that opens it."""

from collections.abc import Callable
from functools import cache

from ....web import dialogs
from ....web.app import App
from ....web.dom import find
from ..show.narrator import Narrator


def connect(app: App) -> None:
    @cache
    def filler() -> Callable[[], None]:
        from .our_rules import OurRules  # only now, so that a game starts sooner

        return OurRules(app).fill

    def count_house_rules() -> None:
        if isinstance(narrator := app.narrator, Narrator):
            text, count = narrator.text, len(narrator.setup.house)
            game = text(narrator.setup.title_key)
            note = text("ours.note", game=game)
            if count:
                note = text("ours.changes", game=game, count=count)
            find("#our-rules-open small").text(note)

    dialogs.register("our-rules", lambda: filler()())
    app.on_dress.append(count_house_rules)
