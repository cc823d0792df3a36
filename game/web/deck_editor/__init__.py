"""The editor for a deck of your own. Its draft is stored after every change."""

from collections.abc import Callable
from functools import partial
from html import escape

from ...decks import Deck, editing
from ...decks.drafts import Draft
from ...decks.reading import FEWEST, MOST, Reading, read
from ...display.markup import icon
from ...engine.setup import MAX_FACE
from ...games import GAMES, HOME
from ...typed_text import isolated
from ..app import App
from ..dialogs import close, register, sharing
from ..dom import Js, find, listen, make
from ..presses import on_press
from . import language_names, preview
from .handing_out import DeckSharing
from .kept_decks import KeptDecks
from .pair_rows import Change, PairRows, sentence


class Editor:
    _reading: Reading

    def __init__(self, app: App) -> None:
        self._app, handing_out = app, DeckSharing(app)
        self._text, self._name = find("#deck-text").node, find("#deck-name").node
        self._draft = Draft()
        self._rows = PairRows(self._change)
        self._kept = KeptDecks(app, self._open, self._draw)
        register("deck", self._fill)
        listen(self._text, "input", lambda _: self._retype())
        listen(self._name, "input", lambda e: self._set(self._draft._replace(name=e.target.value)))
        on_press("deck-new", lambda _: self._start_afresh())
        on_press("deck-keep", lambda _: self._use(None))
        on_press("deck-replace", lambda _: self._replace_opened())
        on_press("deck-play", self._play)
        on_press("deck-print", lambda _: self._use(handing_out.print))
        on_press("deck-share", lambda _: self._use(handing_out.share))
        on_press("deck-class", lambda _: self._use(handing_out.open))
        self._deals = {
            name: make("button", "primary", id=f"deck-{name}", data_do="deck-play", value=name)
            for name, listing in GAMES.items()
            if listing.takes_own_decks
        }
        self._deals[HOME.name].attributes(id="deck-play")
        find("#deck-games").children(*self._deals.values())

    def _fill(self) -> None:
        """Show the stored draft, or the deck on the table if all of the draft is kept."""
        self._draft = self._app.profile.draft() or self._list_from_a_backup()
        self._reading = _read(self._draft)
        deck = self._kept.on_table()
        if deck.pairs and deck != self._reading.deck and not self._has_unkept_work():
            self._draft = self._kept.draft_of("")
            self._reading = _read(self._draft)
        self._draw()

    def _list_from_a_backup(self) -> Draft:
        """Return what to begin with on a device where nothing has been typed yet."""
        lists = list(self._app.profile.kept_decks().lists)
        return self._kept.draft_of(lists[-1]) if lists else Draft()

    def _has_unkept_work(self) -> bool:
        return not editing.is_kept(self._app.profile.kept_decks(), self._draft, self._reading)

    def _retype(self) -> None:
        text = self._text.value
        if editing.is_another_list(self._draft, text):
            self._open(editing.started_over(self._draft, text))
        else:
            self._set(self._draft._replace(text=text))

    def _change(self, change: Change) -> None:
        self._set(change(self._draft, self._reading))

    def _set(self, draft: Draft) -> None:
        self._draft, self._reading = draft, _read(draft)
        self._app.profile.keep_draft(draft)
        self._draw()

    def _start_afresh(self) -> None:
        self._open(Draft())
        self._text.focus()

    def _open(self, draft: Draft) -> None:
        """Give the editor to another draft, with Undo if this one is not kept."""
        if self._has_unkept_work() and draft != self._draft:
            self._kept.offer_undo(self._app.text("deck.replaced"), partial(self._set, self._draft))
        self._set(draft)

    def _draw(self) -> None:
        draft, reading, text = self._draft, self._reading, self._app.text
        is_blank = not draft.text.strip()
        for field, value in ((self._text, draft.text), (self._name, draft.name)):
            if field.value != value:
                field.value = value
        find("#deck-text").attributes(placeholder=text("deck.example"))
        find("#deck-name").attributes(placeholder=bool(reading.deck.pairs) and reading.deck.title)
        for game, button in self._deals.items():
            name = text(f"game.{game}")
            button.html(icon("play") + escape(name))
            button.attributes(aria_label=text("deck.play-as", game=name))
        find("#deck-new").attributes(hidden=is_blank)
        can_replace = draft.opened in self._app.profile.kept_decks().titles and not reading.problem
        replace = find("#deck-replace").text(text("deck.replace", name=isolated(draft.opened)))
        replace.attributes(hidden=not (can_replace and self._has_unkept_work()))
        find("#deck-limits").text(text("deck.limits", fewest=FEWEST, most=MOST, card=MAX_FACE))
        self._say_status(is_quiet=is_blank)
        self._rows.draw(reading, text)
        shown = _read(Draft(text("deck.example"))) if is_blank else reading
        preview.draw(shown.deck, is_example=is_blank)
        self._kept.draw(draft.opened)
        sharing.reset("#deck")

    def _say_status(self, *, is_quiet: bool) -> None:
        reading, text = self._reading, self._app.text
        pairs, listed = len(reading.deck.pairs), len(editing.choices(reading))
        left_out = sum(1 for entry in reading.entries if entry.is_dealt is None and entry.remark)
        ready = text("deck.ready" if pairs == listed else "deck.chosen", pairs=pairs, all=listed)
        sentences = (
            sentence(reading.problem, text) if reading.problem else ready,
            left_out and text("deck.left-out", count=left_out),
            reading.grid.width > 2 and text("deck.columns", number=reading.grid.width),
            listed and reading.grid.separator == "none" and text("deck.twins"),
        )
        status = " ".join(one for one in sentences if isinstance(one, str))
        find("#deck-status").text("" if is_quiet else status)
        find("#deck-text").attributes(aria_invalid=bool(reading.problem) and not is_quiet)

    def _use(self, action: Callable[[Deck], None] | None) -> None:
        """Keep the deck and then act on it, or else point at what is wrong."""
        deck = self._reading.deck
        if self._reading.problem:
            self._say_status(is_quiet=False)
            self._rows.focus_on_fault(self._reading)
            return
        title = self._kept.keep(self._draft, self._reading, says_so=not action)
        self._set(self._draft._replace(opened=title))
        if action:
            action(deck)

    def _replace_opened(self) -> None:
        self._set(self._draft._replace(opened=self._kept.replace(self._draft, self._reading)))
        find("#deck-undo").node.focus()

    def _play(self, button: Js) -> None:
        listing = GAMES[button.value]

        def deal(deck: Deck) -> None:
            self._app.live.play_deck(deck, listing)
            close()

        self._use(deal)


def _read(draft: Draft) -> Reading:
    return read(draft, language_names.codes_by_name())
