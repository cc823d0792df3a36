"""The choice of games, each shown by its cards."""

from ...display.narrator import Narrator
from ...engine.setup import Setup
from ...engine.variants import VARIANTS
from ..app import App
from ..cards import picture
from ..dom import Element, Js, find, make
from ..presses import on_press
from . import close, register


def connect(app: App) -> None:
    def fill() -> None:
        for group, has_pictures in (("#picture-games", True), ("#card-games", False)):
            names = [name for name in VARIANTS if VARIANTS[name].has_pictures == has_pictures]
            find(group).hold(*map(button, names))

    def button(name: str) -> Element:
        note, is_current = app.text(f"variant.{name}.note"), name == app.mode.setup.variant
        return (
            make("button")
            .set(data_do="variant", value=name, title=note, aria_current=is_current and "true")
            .hold(
                cover(Narrator(app.text, Setup("", name))),
                make("strong").say(app.text(f"variant.{name}")),
            )
        )

    def choose(button: Js) -> None:
        name = button.value
        app.live.switch(lambda switcher: switcher.change_setting("variant", name))
        close()

    register("games", fill)
    on_press("variant", choose)


def cover(narrator: Narrator) -> Element:
    variant = narrator.setup.ruleset
    cards = [picture(card, narrator) for card in variant.cover]
    cards += [make("span", "card back") for _ in range(variant.sets_one_aside)]
    return make("span", "cover").set(aria_hidden="true").hold(*cards)
