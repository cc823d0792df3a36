"""Black Peter's parts of the page: the variant's rules and tips, and the coach's switch."""

from ....engine.rules import finders
from ....teaching import odds
from ....web import dialogs
from ....web.app import App
from ....web.dom import Js, find
from ....web.presses import on_press
from ..show.narrator import Narrator


def connect(app: App) -> None:
    def dress() -> None:
        if not isinstance(narrator := app.narrator, Narrator):
            return
        setup, text, odd = narrator.setup, narrator.text, f"odd.{narrator.variant.odd_name}"
        for selector, key in {
            "#rule-deal": "rules.deal.manual" if finders(setup) else "rules.deal",
            "#rule-pair": f"rules.pair.{narrator.variant.pair_rule}",
            "#rule-odd": f"{odd}.rule",
            "#replay-open span": f"{odd}.where",
        }.items():
            find(selector).attributes(data_text=key).text(text(key))
        find("#replay-open").attributes(title=text(f"{odd}.where"))
        has_coach, is_known = odds.serves(setup), bool(narrator.variant.odd)
        is_on = "coach" in app.preferences.current().switches and has_coach
        find("#coach").attributes(aria_checked=is_on and not app.mode.is_for_small_children)
        for selector, applies in {
            "#coach": has_coach,
            "#tips": is_known,
            "#tip-levels": setup.has_level,
            "#tip-coach": has_coach,
            "#fairness": setup.has_level,
        }.items():
            find(selector).attributes(hidden=not applies)
        find("#fairness").attributes(data_uniform=not is_known or setup.players > 1)

    def toggle_coach(_: Js) -> None:
        dialogs.close()
        app.choose(coach="coach" not in app.preferences.current().switches)

    app.on_dress.append(dress)
    on_press("coach", toggle_coach)


def narrator_of(app: App) -> Narrator:
    """Return the narrator, while Black Peter is on the table."""
    assert isinstance(app.narrator, Narrator)
    return app.narrator
