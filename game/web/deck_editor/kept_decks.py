"""The deck editor's list of kept decks, and the Undo for all that the editor replaces."""

from collections.abc import Callable

from ... import decks
from ...decks import Deck, keeping
from ...typed_text import isolated
from ..app import App
from ..dom import Element, find, icon, make
from ..presses import on_press


class Shelf:
    def __init__(self, app: App, open_deck: Callable[[Deck], None], redraw: Callable[[], None]):
        self._app, self._profile = app, app.profile
        self._open_deck, self._redraw = open_deck, redraw
        self._ways_back: list[tuple[str, Callable[[], None]]] = []  # each with its message
        self._news = ""  # a message with nothing to undo
        self._shown: object = None
        on_press("deck-load", lambda button: self._load(button.value))
        on_press("deck-delete", lambda button: self._delete(button.value))
        on_press("deck-undo", lambda _: self._undo())

    def draw(self, opened: str) -> None:
        kept, text = self._profile.decks(), self._app.text
        rows = {title: title for title in kept}
        if (on_table := self.on_table()).pairs and on_table not in kept.values():
            rows = {"": text("deck.on-table", name=isolated(on_table.title)), **rows}
        if self._shown != (rows, opened, text):
            self._shown = rows, opened, text
            find("#deck-shelf").attributes(hidden=not rows)
            find("#deck-kept").children(*(self._row(*row, opened) for row in rows.items()))
        undoable = self._ways_back[-1][0] if self._ways_back else ""
        find("#deck-message").text(self._news or undoable)
        find("#deck-undo").attributes(hidden=bool(self._news) or not undoable)
        self._news = ""

    def on_table(self) -> Deck:
        return keeping.as_kept(decks.of(self._app.mode.setup), self._profile.decks())

    def offer_undo(self, message: str, undo: Callable[[], None]) -> None:
        self._ways_back.append((message, undo))

    def keep(self, deck: Deck, opened: str, *, says_so: bool) -> str:
        """Returns the title under which it is kept, or nothing if the device is full."""
        before, text = self._profile.decks(), self._app.text
        kept, replaced = keeping.keep(before, deck, opened)
        if len(kept) > max(keeping.MAX_DECKS, len(before)):
            self._news = text("deck.full", most=keeping.MAX_DECKS)
            self._app.notices.warn("deck.full", most=str(keeping.MAX_DECKS))  # the editor may close
            return ""
        self._profile.keep_decks(kept)
        title = next(iter(kept))
        if replaced:
            message = text("deck.overwritten", name=isolated(opened))
            self.offer_undo(message, lambda: self._put_back(replaced, instead_of=deck))
        elif says_so:
            self._news = text("deck.is-kept", name=isolated(title))
        return title

    def _row(self, title: str, label: str, opened: str) -> Element:
        load = make("button").children(make("bdi").text(label))
        load.attributes(
            data_do="deck-load",
            value=title,
            aria_current=bool(title) and title == opened and "true",
        )
        if not title:
            return make("li").children(load)
        name = self._app.text("deck.delete", name=isolated(title))
        delete = make("button").attributes(
            data_do="deck-delete", value=title, aria_label=name, title=name
        )
        return make("li").children(load, delete.children(icon("cross")))

    def _load(self, title: str) -> None:
        # Another tab may have deleted it.
        if deck := self._profile.decks().get(title) if title else self.on_table():
            self._open_deck(deck)
        self._redraw()
        find("#deck").node.scrollTop = 0
        find("#deck-play").node.focus()

    def _delete(self, title: str) -> None:
        kept = dict(self._profile.decks())
        if deck := kept.pop(title, None):
            self._profile.keep_decks(kept)
            message = self._app.text("deck.deleted", name=isolated(title))
            self.offer_undo(message, lambda: self._put_back(deck))
        self._redraw()
        find("#deck-undo").node.focus()

    def _put_back(self, deck: Deck, instead_of: Deck | None = None) -> None:
        others = {title: old for title, old in self._profile.decks().items() if old != instead_of}
        self._profile.keep_decks(keeping.keep(others, deck, opened="")[0])

    def _undo(self) -> None:
        if self._ways_back:
            self._ways_back.pop()[1]()
            self._redraw()
        if not self._ways_back:
            find("#deck-play").node.focus()
