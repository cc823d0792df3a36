"""Where the page starts Python: wires the controls to the game."""

import asyncio
import gc
from functools import partial
from importlib import import_module

from pyscript import window

from .web import bundles, card_presses, dom, keyboard, navigation
from .web.app import App
from .web.leisure import connect_at_leisure, on_demand
from .web.pointers import Pointers
from .web.small_children import SmallChildren

TABLE_CONTROLS = (keyboard.connect, card_presses.connect, SmallChildren)
# The first turn needs none of these, so they are not even imported until it has begun.
AT_LEISURE = (
    "dialogs.menu.connect",
    "manifest.connect",
    "dialogs.games.GamesDialog",
    "dialogs.settings.SettingsDialog",
    "dialogs.unfinished.UnfinishedDialog",
    "dialogs.sharing.connect",
    "dialogs.ways.WaysDialog",
    "dialogs.players.PlayersDialog",
    "dialogs.scorepad.connect",
    "dialogs.backups.Backups",
    "book.FamilyBook",
    "table_stickers.TableStickers",
    "dialogs.small_table.SmallChildrenDialog",
)


async def main() -> None:
    with dom.guarded():
        # What a link names may be newer than the stored copy.
        build = await dom.loader.compareBuild() if navigation.read().rejected else "current"
        if build == "outdated":
            window.location.reload()
            await asyncio.Future()  # to return would count as a crash
        app = App()
        if build == "unknown":
            app.notices.warn("notice.maybe-newer")
        if not await bundles.fetch(app.live.first_games()):
            dom.loader.giveUp("loading.failed")
            return
        Pointers(partial(card_presses.person_at, app), partial(card_presses.is_scripted, app))
        for connect in TABLE_CONTROLS:
            connect(app)
        later = [partial(_connect, app, name) for name in AT_LEISURE]
        connect_at_leisure(later, lambda: app.stage.playing)
        on_demand.append(partial(_connect, app, "deck_editor.Editor"))  # slow, and rarely needed
        dom.listen(window, "site-moved", lambda _: _connect(app, "dialogs.moved.connect"))
        app.open_link()
    gc.freeze()  # all that is here now stays, and need never be looked at again
    gc.enable()
    dom.loader.ready()


def _connect(app: App, path: str) -> None:
    module, _, name = path.rpartition(".")
    getattr(import_module(f".web.{module}", __package__), name)(app)
