"""The site has a new address, where the browser keeps other storage. A file takes it all along."""

from pyscript import window

from ..app import App
from ..dom import IS_FRAMED, find
from ..presses import on_press
from . import register
from .backups import download


def connect(app: App) -> None:
    """Offer a backup if there is anything to take along, or else go to the new address."""

    def save() -> None:
        download(app.profile)
        find("#moved output").text(app.text("stats.framed" if IS_FRAMED else "moved.saved"))

    if app.profile.has_keepsakes() or app.profile.saves.waiting():
        on_press("take-along", lambda _: save())
        on_press("move-on", lambda _: _move_on())
        register("moved", lambda: find("[data-do=take-along]").node.focus())()
    else:
        _move_on()


def _move_on() -> None:
    window.navigator.serviceWorker.controller.postMessage("send-me-on")
