"""Keys that work wherever the focus is on the table, and the guard against held keys."""

from pyscript import document

from ..engine.view import view_of
from . import dialogs, focus
from .app import App
from .dom import Js, find, listen
from .presses import on_press

STEPS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}
ENDS = {"Home": 0, "End": -1}
MOST_REPEATED = 40
PRESSING = ("Enter", " ")


def connect(app: App) -> None:
    def repeat() -> None:
        dialogs.close()
        if not (scene := app.stage.scene):
            return
        narrator, view = app.narrator, scene.view
        if narrator.setup.device == "flat" and scene.phase != "replay":
            view = view_of(view.events, ())  # the words would outlast a peek
        events = view.since_draw_of(narrator.listener or next(iter(view.eyes), scene.mover))

        def words() -> str:
            sentences = map(narrator._replace(text=app.text).sentence, events[-MOST_REPEATED:])
            return " ".join(sentences) or scene.status

        app.notices.tell(words)

    def key_down(event: Js) -> None:
        key, target = getattr(event, "key", ""), event.target
        if not key or event.defaultPrevented:  # autofill sends no key
            return
        find("body").set(data_keys=True)
        if event.altKey and event.code == "KeyR" and not event.ctrlKey:
            if target.matches("textarea, input:not([type])"):
                return  # on a Mac, it types a character
            repeat()
        elif key in PRESSING and event.repeat and target.matches("body, #table, button"):
            pass  # a held key would press each control that gets the focus
        elif event.altKey or event.ctrlKey or event.metaKey or app.is_covered:
            return
        elif key in STEPS | ENDS and not target.matches("input, #about *, #notice p"):
            _walk(key, target)
        elif key in PRESSING and target.matches("body, #table"):
            focus.move_to(control := focus.control(app.stage.phase))
            control.click()
        else:
            return
        event.preventDefault()

    listen(document, "keydown", key_down)
    on_press("repeat", lambda _: repeat())


def _walk(key: str, current: Js) -> None:
    if cards := list(document.querySelectorAll(focus.CARDS)):
        here = cards.index(current) if current in cards else min(0, -STEPS.get(key, 0))
        focus.move_to(cards[ENDS[key] if key in ENDS else (here + STEPS[key]) % len(cards)])
