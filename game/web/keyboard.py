"""Keys that work wherever the focus is on the table, and the guard against held keys."""

from pyscript import document

from . import dialogs, focus
from .app import App
from .dom import Js, find, listen
from .presses import on_press

STEPS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}
ENDS = {"Home": 0, "End": -1}
PRESSING = ("Enter", " ")


def connect(app: App) -> None:
    def last_moves() -> str:
        scene, narrator = app.stage.scene, app.narrator
        if not scene:
            return ""
        listener = narrator.listener or next(iter(scene.view.eyes), scene.mover)
        return (
            " ".join(map(narrator.sentence, scene.view.since_draw_of(listener)[-40:]))
            or scene.status
        )

    def repeat() -> None:
        dialogs.close()
        app.notices.tell(last_moves)

    def key_down(event: Js) -> None:
        key, target = getattr(event, "key", ""), event.target  # autofill sends no key
        find("body").set(data_keys=True)
        if event.defaultPrevented:
            return
        if event.altKey and event.code == "KeyR" and not event.ctrlKey:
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
