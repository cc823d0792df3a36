"""The top of the shelf: games to go on with, today's puzzles and deals, and playing together."""

from ...display.book import book_of
from ...games import GAMES
from .. import dates, navigation
from ..app import App
from ..dom import Element, Js, find, icon, make
from ..presses import on_press
from . import close, sharing
from .covers import box_picture
from .unfinished import go_on_button

MOST_CONTINUED = 3


class Home:
    def __init__(self, app: App) -> None:
        self._app = app
        books = {name: book_of(listing) for name, listing in GAMES.items()}
        self._offers = {name: book.today for name, book in books.items() if book.today}
        on_press("today", self._open_today)
        on_press("share-today", lambda _: self._share())

    def fill(self) -> None:
        """Show what there is. A first visitor gets only the games, and Play together."""
        app, profile = self._app, self._app.profile
        waiting, outcomes = profile.saves.waiting(), self._outcomes()
        find("#home").attributes(hidden=not app.is_at_home)
        find("#continue-row").attributes(hidden=not waiting)
        find("#kept-count").text(app.text("home.all", count=len(waiting)))
        latest = (go_on_button(app, entry, is_brief=True) for entry in waiting[:MOST_CONTINUED])
        find("#shelf-continue").children(*latest)
        is_known = bool(waiting) or profile.has_keepsakes()
        find("#today-row").attributes(hidden=not is_known)
        find("#games").attributes(data_full=is_known and app.is_at_home)
        find("#shelf-today").children(*(self._tile(*offer) for offer in outcomes.items()))
        find("#share-today").attributes(hidden=not any(outcomes.values()))
        sharing.reset("#games")

    def _outcomes(self) -> dict[str, str]:
        day, app = dates.today().isoformat(), self._app
        return {name: one.outcome(app.profile, day, app.text) for name, one in self._offers.items()}

    def _tile(self, game: str, outcome: str) -> Element:
        title = make("strong").text(self._app.text(f"game.{game}.today"))
        words = make("span", "facts").children(title, make("small").text(outcome))
        button = make("button", data_do="today", value=game, data_done=bool(outcome))
        return button.children(box_picture(GAMES[game]), words, icon("tick"))

    def _open_today(self, button: Js) -> None:
        close()
        options = self._offers[button.value].options(dates.today().isoformat())
        self._app.open(GAMES[button.value], options)

    def _share(self) -> None:
        app, text = self._app, self._app.text
        title = f"{text('title')} · {dates.short(dates.today(), app.language)}"
        outcomes = self._outcomes().items()
        lines = (f"{text(f'game.{game}.today')}: {outcome or '–'}" for game, outcome in outcomes)
        sharing.send(app, "#games", title, navigation.link({}), "\n".join((title, *lines)))
