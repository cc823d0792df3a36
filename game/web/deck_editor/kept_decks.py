"""The deck editor's rows of kept decks and lists, and the Undo for all that it replaces."""

from collections.abc import Callable

from ... import decks
from ...decks import Deck, editing, keeping
from ...decks.drafts import Draft
from ...decks.keeping import MAX_DECKS
from ...decks.reading import Reading
from ...typed_text import isolated
from ..app import App
from ..dom import Element, find, icon, make
from ..presses import on_press
from . import language_names


class KeptDecks:
    def __init__(self, app: App, open_draft: Callable[[Draft], None], redraw: Callable[[], None]):
        self._app, self._profile = app, app.profile
        self._open_draft, self._redraw = open_draft, redraw
        self._ways_back: list[tuple[str, Callable[[], None]]] = []  # each with its message
        self._news = ""  # a message with nothing to undo
        self._shown: object = None
        for action in ("deck-load", "list-load"):
            on_press(action, lambda button: self._load(button.value))
        on_press("deck-delete", lambda button: self._delete(button.value))
        on_press("deck-undo", lambda _: self._undo())

    def draw(self, opened: str) -> None:
        kept, text = self._profile.kept_decks(), self._app.text
        rows = [
            (title, "deck-load", title)
            if title in kept.decks
            else (title, "list-load", text("deck.list", name=isolated(title)))
            for title in kept.titles
        ]
        if (on_table := self.on_table()).pairs and not kept.title_of(on_table):
            rows.insert(0, ("", "deck-load", text("deck.on-table", name=isolated(on_table.title))))
        if self._shown != (rows, opened, text):
            self._shown = rows, opened, text
            find("#deck-shelf").attributes(hidden=not rows)
            find("#deck-kept").children(*(self._row(*row, opened) for row in rows))
        undoable = self._ways_back[-1][0] if self._ways_back else ""
        find("#deck-message").text(self._news or undoable)
        find("#deck-undo").attributes(hidden=bool(self._news) or not undoable)
        self._news = ""

    def on_table(self) -> Deck:
        return keeping.as_kept(decks.of(self._app.mode.setup), self._profile.kept_decks())

    def draft_of(self, title: str) -> Draft:
        """Return the kept deck or list with this title, or else the deck on the table."""
        kept = self._profile.kept_decks()
        if title in kept.lists and title not in kept.decks:
            return kept.lists[title]._replace(opened=title)
        deck = kept.decks.get(title) or self.on_table()
        return editing.of(deck, kept, language_names.codes_by_name())

    def offer_undo(self, message: str, undo: Callable[[], None]) -> None:
        self._ways_back.append((message, undo))

    def keep(self, draft: Draft, reading: Reading, *, says_so: bool) -> str:
        """Keep a deck beside all others, and return its title, or "" if the device is full."""
        before, text = self._profile.kept_decks(), self._app.text
        kept = editing.kept_with(before, draft, reading)
        if len(kept.decks) > max(MAX_DECKS, len(before.decks)):
            self._news = text("deck.full", most=MAX_DECKS)
            self._app.notices.warn("deck.full", most=str(MAX_DECKS))  # the editor may close
            return ""
        self._profile.keep_decks(keeping.with_first(kept, reading.deck))
        title = kept.title_of(reading.deck)
        self._news = text("deck.is-kept", name=isolated(title)) if says_so else ""
        return title

    def replace(self, draft: Draft, reading: Reading) -> str:
        """Keep a deck in place of the one that was opened, and return its title."""
        put_back = self._take_out(draft.opened)
        is_new = not self._profile.kept_decks().title_of(reading.deck)
        title = self.keep(draft, reading, says_so=False)

        def undo() -> None:
            if is_new:
                self._take_out(self._profile.kept_decks().title_of(reading.deck))
            put_back()

        self.offer_undo(self._app.text("deck.overwritten", name=isolated(draft.opened)), undo)
        return title

    def _take_out(self, title: str) -> Callable[[], None]:
        """Remove a deck and its list, and return the function that puts them back."""
        kept = self._profile.kept_decks()
        self._profile.keep_decks(keeping.without(kept, title))
        gone = kept.only(title)
        return lambda: self._profile.keep_decks(keeping.merged(self._profile.kept_decks(), gone))

    def _row(self, title: str, action: str, label: str, opened: str) -> Element:
        load = make("button", data_do=action, value=title, aria_current=title == opened != "")
        load.children(make("bdi").text(label))
        if not title:
            return make("li").children(load)
        name = self._app.text("deck.delete", name=isolated(title))
        delete = make("button", data_do="deck-delete", value=title, aria_label=name, title=name)
        return make("li").children(load, delete.children(icon("cross")))

    def _load(self, title: str) -> None:
        # Another tab may have deleted it.
        if not title or title in self._profile.kept_decks().titles:
            self._open_draft(self.draft_of(title))
        self._redraw()
        find("#deck").node.scrollTop = 0
        find("#deck-play").node.focus()

    def _delete(self, title: str) -> None:
        self.offer_undo(self._app.text("deck.deleted", name=isolated(title)), self._take_out(title))
        self._redraw()
        find("#deck-undo").node.focus()

    def _undo(self) -> None:
        if self._ways_back:
            self._ways_back.pop()[1]()
            self._redraw()
        if not self._ways_back:
            find("#deck-play").node.focus()
