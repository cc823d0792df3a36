"""Open and closes the page's dialogs, one at a time."""

from collections.abc import Callable

from pyscript import document

from ..dom import Js, find, listen
from ..presses import on_press

_watchers: list[Callable[[], None]] = []


def register(name: str, fill: Callable[[], None]) -> Callable[[], None]:
    """Have `[data-do=NAME]` open the dialog `#NAME`. Return a function that opens it too."""
    dialog = find(f"#{name}").node

    def show() -> None:
        if other := document.querySelector("dialog[open]"):
            other.close()
        dialog.showModal()
        dialog.scrollTop = 0
        fill()
        _tell_watchers()

    on_press(name, lambda _: show())
    listen(dialog, "click", _close_from_backdrop)
    listen(dialog, "cancel", _close_from_key)
    listen(dialog, "close", lambda _: _tell_watchers())
    return show


def watch(watcher: Callable[[], None]) -> None:
    """Call `watcher` whenever a dialog has opened or closed."""
    _watchers.append(watcher)


def is_open() -> bool:
    return bool(document.querySelector("dialog[open]"))


def close() -> None:
    if dialog := document.querySelector("dialog[open]"):
        dialog.close()
        _tell_watchers()  # the browser's own event comes too late for a quick key


def _tell_watchers() -> None:
    for watcher in _watchers:
        watcher()


def _close_from_key(event: Js) -> None:
    if event.target.matches("dialog"):  # a file chooser's own "cancel" passes through here too
        close()


def _close_from_backdrop(event: Js) -> None:
    if event.target.matches("dialog") and event.detail < 2:
        close()


on_press("close", lambda _: close())
