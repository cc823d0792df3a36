"""Prints a deck with the browser's own printing."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from html import escape

from pyodide.ffi import JsException
from pyscript import window

from .. import decks
from ..display import print_pages
from ..display.narrator import Narrator
from . import dialogs, lettering, qr_code
from .dom import IS_FRAMED, Job, find, listen, loader, make

PATIENCE = 1.5  # seconds for the browser to begin


class Printer:
    def __init__(self) -> None:
        self._job = Job()
        self._has_begun = False
        listen(window, "beforeprint", lambda _: setattr(self, "_has_begun", True))
        # Not on "afterprint": a phone sends that while its preview still needs the pages.
        dialogs.watch(self._clear)

    def print(self, narrator: Narrator, link: str, complain: Callable[[str], None]) -> None:
        """Print the narrator's deck. If that fails, `complain` gets the key of a sentence."""
        self._clear()
        text, setup = narrator.text, narrator.setup
        name = decks.of(setup).title if setup.own_deck else text(f"variant.{setup.variant}")
        lettering.draw(find("#print-sheet"), print_pages.pages(narrator, name, loader.art))
        find("html").attributes(data_printing=True)
        self._job.start(self._send(link, text("print.scan"), complain))

    async def _send(self, link: str, caption: str, complain: Callable[[str], None]) -> None:
        with suppress(JsException):  # the cards are worth printing without a code
            if code := await qr_code.drawing(link):
                figure = find("#print-sheet").query(".paper-code")
                figure.html(f"{code}<figcaption>{escape(caption)}</figcaption>")
        try:
            await _load_pictures()
        except JsException:
            complain("print.no-pictures")
            return
        self._has_begun = False
        window.print()
        if IS_FRAMED:  # a sandbox ignores the call and raises no error
            await asyncio.sleep(PATIENCE)
            if not self._has_begun:
                complain("print.forbidden")

    def _clear(self) -> None:
        if self._job.task:
            self._job.stop()
            find("#print-sheet").html("")
            find("html").attributes(data_printing=False)


async def _load_pictures() -> None:
    """Load each picture as a plain image, since Safari cannot wait for one inside an SVG."""
    nodes = find("#print-sheet").node.querySelectorAll("img, image")
    for address in {node.getAttribute("src") or node.getAttribute("href") for node in nodes}:
        await make("img", src=address).node.decode()
