"""Hands a link to the share sheet, else to the clipboard, else to the player to copy."""

from pyodide.ffi import JsException
from pyscript import window

from ...player import links
from .. import headings, navigation
from ..app import App
from ..dom import find, plain, spawn
from ..presses import on_press
from . import register


def connect(app: App) -> None:
    def share_deal(_: object) -> None:
        link = navigation.link(links.setup_options(app.mode.setup))
        send(app, "#share", app.text("share.deal"), link, outcome())

    def outcome() -> str:
        if not (scene := app.stage.scene) or not scene.outcome:
            return ""
        title = app.text(app.mode.setup.title_key), headings.deal_name(app.narrator, app.language)
        return " · ".join(filter(None, (*title, scene.outcome)))

    def fill() -> None:
        reset("#share")
        find("#share-outcome").attributes(hidden=not outcome()).text(outcome())

    register("share", fill)
    on_press("share-deal", share_deal)
    on_press("copy-snippet", lambda _: spawn(copy(app, "#snippet", "#snippet-message")))


def send(app: App, dialog: str, title: str, link: str, line: str = "") -> None:
    """Share a link, or else copy it by the `.link` and `output.shared` inside `dialog`."""

    async def share() -> None:
        message = {"title": title, "url": link} | ({"text": line} if line else {})
        try:
            await window.navigator.share(plain(message))
        except (JsException, AttributeError) as error:
            if error.name != "AbortError":  # the player closed the sheet
                field = find(f"{dialog} .link").attributes(hidden=False)
                field.node.value = f"{line} {link}".strip()
                await copy(app, f"{dialog} .link", f"{dialog} output.shared")

    spawn(share())


def reset(dialog: str) -> None:
    find(f"{dialog} .link").attributes(hidden=True)
    find(f"{dialog} output.shared").text("")


async def copy(app: App, field: str, message: str) -> None:
    find(field).node.select()
    try:
        await window.navigator.clipboard.writeText(find(field).node.value)
        find(message).text(app.text("share.copied"))
    except (JsException, AttributeError):
        find(message).text(app.text("share.by-hand"))
