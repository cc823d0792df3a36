"""Points the page at the manifest of the app that can be installed from it."""

import json
from contextlib import suppress
from urllib.parse import quote

from pyodide.ffi import JsException
from pyscript import window

from ..player import installing
from ..player.address import Options
from . import navigation
from .app import App
from .dom import find, loader, spawn


def connect(app: App) -> None:
    shown: tuple[str, Options | None] | None = None

    def choose() -> None:
        nonlocal shown
        options = {**app.mode.address()[0], **app.preferences.options}
        path = f"{loader.game}manifest-{app.language}.webmanifest"
        wanted = path, options if installing.is_own_app(options) else None
        if wanted != shown:
            shown = wanted
            find("link[rel=manifest]").attributes(href=path)
            if wanted[1]:
                spawn(write_own(path, options))

    async def write_own(path: str, options: Options) -> None:
        """Put the manifest into the link itself, since a static host has none for each deck."""
        with suppress(JsException, ValueError):  # then the box's own app is on offer
            usual = await window.fetch(path)
            fields = json.loads(await usual.text())
            own = json.dumps(installing.manifest(fields, usual.url, options, navigation.link))
            if shown == (path, options):
                address = f"data:application/manifest+json,{quote(own)}"
                find("link[rel=manifest]").attributes(href=address)

    app.on_shown.append(choose)
    choose()
