"""Keeps the address true to what is on the table, and gives Back something to go back to."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from .. import decks
from ..player import address, links
from ..player.address import Address, Options
from ..player.preferences import LANGUAGES
from . import dates
from .dom import IS_FRAMED, Js, listen, plain

# Each change of game is a step with its own entry in the history, and at most one more. This spare
# one is added when something covers the table, and is used again after that: taking it back would
# race with the next navigation. An entry's state is its kind and its step, such as "spare 2".
BASE, SPARE = "base", "spare"


def read() -> Address:
    pairs = window.URLSearchParams.new(_parts()[0]).entries()
    return address.read(((name, value) for name, value in pairs), LANGUAGES, str(dates.today()))


def fragment() -> str:
    return _parts()[1]


def _parts() -> tuple[str, str]:
    return address.parts(window.location.search, window.location.hash)


def link(options: Options, fragment: str = "") -> str:
    if "deck" in options and not fragment:
        fragment = links.deck_fragment(decks.from_option(options["deck"]))
    url = window.URL.new(window.location.href)
    url.search = window.URLSearchParams.new(plain(address.as_linked(options))).toString()
    url.hash = fragment
    return str(url.href)


class Navigation:
    def __init__(
        self,
        close_top: Callable[[], None],  # closes what covers the table
        open_link: Callable[[], None],  # shows a new fragment's link
        open_step: Callable[[], None],  # shows the game of an earlier or a later step
    ) -> None:
        self._close_top, self._open_link, self._open_step = close_top, open_link, open_step
        self._shown: tuple[Options, str] | None = None
        self._href = str(window.location.href)
        self._is_covered = False
        self._entry, self._step = _entry_of(window.history.state) or (BASE, 0)
        window.history.scrollRestoration = "manual"
        self._write("replaceState")
        listen(window, "popstate", self._arrived)

    def show(self, options: Options, fragment: str, *, covered: bool) -> None:
        """Update the address. It stays as it was typed until something changes."""
        if self._shown not in (None, (options, fragment)):
            self._href = link(options, fragment)
            self._write("replaceState")
        self._shown, self._is_covered = (options, fragment), covered
        if covered and self._entry == BASE and not IS_FRAMED:
            self._entry = SPARE
            self._write("pushState")

    def step_on(self) -> None:
        """Add a history entry, so that Back returns to this game. A frame leaves Back alone."""
        if not IS_FRAMED:
            self._entry, self._step = BASE, self._step + 1
            self._write("pushState")

    def _arrived(self, event: Js) -> None:
        left, left_step, known = self._entry, self._step, _entry_of(event.state)
        self._entry, self._step = known or (SPARE, left_step)
        if self._step != left_step:
            self._href = str(window.location.href)
            self._open_step()
            return
        if self._entry == SPARE and links.carries(fragment(), *address.FRAGMENTS):
            self._shown, self._href = None, str(window.location.href)
        self._write("replaceState")
        if self._shown is None:
            self._open_link()
        elif left == SPARE and known:  # else a new fragment was typed
            if self._is_covered:
                self._close_top()
            else:
                window.history.back()  # there was nothing to close, so Back means leaving

    def _write(self, method: str) -> None:
        with suppress(JsException):  # a sandboxed frame may be refused
            getattr(window.history, method)(f"{self._entry} {self._step}", "", self._href)


def _entry_of(state: object) -> tuple[str, int] | None:
    """Return a history entry's kind and step, or None if the browser made the entry."""
    kind, _, step = str(state).partition(" ")
    return (kind, int(step or 0)) if kind in (BASE, SPARE) else None
