"""Keys that work wherever the focus is on the table, and the guard against held keys."""

from pyscript import document

from . import dialogs, focus
from .app import App
from .dom import Js, find, listen
from .history import recent_lines

STEPS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}
ENDS = {"Home": 0, "End": -1}
MOST_REPEATED = 40
PRESSING = ("Enter", " ")
OWN_ARROWS = "input, #about *, #notice p, [role=region]"  # there the arrows type or scroll


def connect(app: App) -> None:
    def repeat() -> None:
        dialogs.close()
        if not (scene := app.stage.scene):
            return
        narrator = app.narrator

        def words() -> str:
            lines = recent_lines(scene, app.translated(narrator))[-MOST_REPEATED:]
            return " ".join(line.sentence for line in lines) or scene.status

        app.notices.tell(words, floats=True)

    def key_down(event: Js) -> None:
        key, target = getattr(event, "key", ""), event.target
        if not key or event.defaultPrevented:  # autofill sends no key
            return
        find("body").attributes(data_keys=True)
        if event.altKey and event.code == "KeyR" and not event.ctrlKey:
            if target.matches("textarea, input:not([type])"):
                return  # on a Mac, it types a character
            repeat()
        elif key in PRESSING and event.repeat and target.matches("body, #table, button"):
            pass  # a held key would press each control that gets the focus
        elif event.altKey or event.ctrlKey or event.metaKey or app.is_covered:
            return
        elif key == "Escape" and app.mode is not app.live:
            app.live.come_back()
        elif key in STEPS | ENDS and not target.matches(OWN_ARROWS):
            _walk(app, key, target)
        elif key in PRESSING and target.matches("body, #table"):
            focus.move_to(control := focus.control(app.stage.phase))
            control.click()
        else:
            return
        event.preventDefault()

    listen(document, "keydown", key_down)


def _walk(app: App, key: str, current: Js) -> None:
    cards = list(document.querySelectorAll(focus.CARDS))
    if key in ("ArrowUp", "ArrowDown") and current.matches("[data-zone=grid] button"):
        _change_row(app, STEPS[key], current)
    elif cards:
        here = cards.index(current) if current in cards else min(0, -STEPS.get(key, 0))
        focus.move_to(cards[ENDS[key] if key in ENDS else (here + STEPS[key]) % len(cards)])


def _change_row(app: App, step: int, current: Js) -> None:
    """Focus the nearest card above or below, in the same column if that has one."""
    cards = app.stage.renderer.cards
    spots = {key: spot for key, spot in cards.spots.items() if cards.drawn[key].look.press}
    if here := cards.spots.get(cards.key_of(current) or ""):
        distances = {
            key: 3 * abs(spot.x - here.x) + abs(spot.y - here.y)
            for key, spot in spots.items()
            if (spot.y - here.y) * step > here.width / 2
        }
        if distances:
            focus.move_to(cards.drawn[min(distances, key=distances.__getitem__)].element.node)
