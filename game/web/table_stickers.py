"""Stickers on the table: a new one at the ending, and favourites on the card backs."""

import asyncio

from pyscript import document, window

from ..display import family
from ..display.scene import Scene
from ..engine.seats import MOST_SEATS, ORDERS
from ..games import GAMES
from ..player import people
from ..typed_text import isolated
from .announcer import announce
from .app import App
from .book import album
from .dom import Job, find, make

MOST_SHOWN = 4


class TableStickers:
    def __init__(self, app: App) -> None:
        self._app = app
        self._shown_for: object = None
        self._showing = Job()
        app.live.on_rest.append(self._rested)
        app.on_shown.append(self._dress)
        self._dress()
        if app.mode is app.live and app.stage.scene and not app.stage.playing:
            self._rested(app.stage.scene)

    def _dress(self) -> None:
        """Put each person's sticker on their backs, or for somebody alone on the whole deck."""
        app, everyone = self._app, people.present(self._app.profile.people())
        order, chairs = app.mode.setup.order, app.mode.chairs if app.is_at_home else ()
        sitting = (people.in_chair(everyone, chair) for chair in chairs)
        chosen = {seat: one.sticker for seat, one in zip(order, sitting, strict=False) if one}
        chosen["deck"] = chosen.get("you", "") if app.mode.setup.players == 1 else ""
        known = family.album(*GAMES) if any(chosen.values()) else ()
        for place in ("deck", *ORDERS[MOST_SEATS]):
            sticker = chosen.get(place) or chosen["deck"]
            address = sticker in known and window.URL.new(album.address(sticker), document.baseURI)
            picture = f'url("{address.href}")' if address else "none"
            find("#table").style(f"--sticker-{place}", picture)

    def _rested(self, scene: Scene) -> None:
        app = self._app
        is_shown = scene.phase == "over" and app.is_at_home
        wanted = (app.live.session.game.id, app.language) if is_shown else None
        if wanted != self._shown_for:
            self._shown_for = wanted
            find("#new-stickers").children()
            self._showing.stop()
            if wanted:
                self._showing.start(self._show_new())

    async def _show_new(self) -> None:
        """Show the new stickers once the ending is drawn, since a long journal is slow to read."""
        app, game = self._app, self._app.live.session.game
        await asyncio.sleep(0)
        for _ in app.profile.journal.read_ahead(game.setup.game):
            await asyncio.sleep(0)
        keys, items = family.album(game.setup.game), []
        earned = family.new_stickers(app.profile, game.setup.game, game.id)
        for person, sticker in earned[:MOST_SHOWN]:
            name = isolated(person.name) if person and game.setup.players > 1 else ""
            title = app.text("album.new-for", name=name) if name else app.text("album.new")
            feat = app.text(keys[sticker])
            words = make("span").children(make("b").text(title), make("small").text(feat))
            items.append(make("li").children(album.picture(sticker), words))
            announce(f"{title} {feat}")
        find("#new-stickers").children(*items)
