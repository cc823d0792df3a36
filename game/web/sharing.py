"""Hands a link to the share sheet, else to the clipboard, else to the player to copy."""

from collections.abc import Callable
from html import escape

from pyodide.ffi import JsException
from pyscript import window

from ..engine.record import Game
from ..player import links
from . import address, dialogs
from .app import App
from .dom import find, on_press, plain, spawn

SNIPPET = (
    '<iframe src="{}" title="Black Peter" width="640" height="480"'
    ' style="max-width: 100%; border: 0"></iframe>'
)


def connect(app: App, game_on_table: Callable[[], Game]) -> None:
    async def copy(field: str, message: str) -> None:
        find(field).node.select()
        try:
            await window.navigator.clipboard.writeText(find(field).node.value)
            find(message).say(app.text("share.copied"))
        except (JsException, AttributeError):
            find(message).say(app.text("share.by-hand"))

    async def share(title: str, link: str) -> None:
        try:
            await window.navigator.share(plain({"title": app.text(title), "url": link}))
        except (JsException, AttributeError) as error:
            if error.name != "AbortError":  # the player closed the sheet
                find("#share-link").set(hidden=False).node.value = link
                await copy("#share-link", "#share-message")

    def deal_link() -> str:
        return address.link(links.deal_options(game_on_table()))

    def watch_link() -> str:
        return address.link({}, links.watch_fragment(game_on_table()))

    def reset() -> None:
        find("#share-link").set(hidden=True)
        find("#share-message").say("")

    dialogs.register("share", reset)
    on_press("share-deal", lambda _: spawn(share("share.deal", deal_link())))
    on_press("share-watch", lambda _: spawn(share("share.watch", watch_link())))
    on_press("copy-snippet", lambda _: spawn(copy("#snippet", "#snippet-message")))
    find("#snippet").say(SNIPPET.format(escape(address.link({"embed": "1"}))))
