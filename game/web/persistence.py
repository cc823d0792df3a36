"""Asks the browser not to erase the player's data when it needs room."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from ..engine.setup_json import VERSION
from ..player.profile import KEEPSAKES
from .dom import IS_FRAMED, spawn
from .page import Page

ASKED = "asked-to-persist"


def ask_when_needed(page: Page) -> None:
    """Ask once, when something worth keeping is first stored. A frame would always be refused."""

    def written(key: str) -> None:
        if key.startswith(KEEPSAKES) and not IS_FRAMED:
            page.profile.store.on_write = lambda _: None
            spawn(_ask(page))

    page.profile.store.on_write = written


async def _ask(page: Page) -> None:
    """Ask the browser. Firefox passes the question on to the player, so the page says why."""
    navigator, store = window.navigator, page.profile.store
    with suppress(JsException, AttributeError):  # there is no `storage` without HTTPS
        if await navigator.storage.persisted():
            return
        if "Firefox/" in navigator.userAgent:
            if store.text(ASKED) or page.mode.is_for_small_children:
                return
            store.write(ASKED, {"version": VERSION})
            page.notices.warn("storage.persist")
        await navigator.storage.persist()
