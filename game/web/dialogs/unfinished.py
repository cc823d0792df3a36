"""The one list of all unfinished games."""

from collections.abc import Iterator

from ...display.catalogue import Text
from ...display.narrator import Narrator
from ...display.score_sheet import number
from ...player import people
from ...player.save_format import Entry
from ...player.switcher import Switcher
from .. import dates, focus
from ..app import App
from ..dom import Element, Js, figure, find, icon, make
from ..presses import on_press
from . import close, register
from .covers import box_picture


class UnfinishedDialog:
    def __init__(self, app: App) -> None:
        self._app, self._saves = app, app.profile.saves
        self._deleted: list[Entry] = []  # on this visit, for Undo
        register("kept", self._fill)
        on_press("go-on", self._go_on)
        on_press("delete-game", self._delete)
        on_press("restore-game", lambda _: self._restore())

    def _fill(self) -> None:
        find("#kept-games").children(*map(self._row, self._saves.waiting()))
        text, last = self._app.text, self._deleted[-1:]
        message = "".join(text("kept.deleted", name=_title(entry, text)) for entry in last)
        find("#kept-news output").text(message)
        find("#kept-news").attributes(hidden=not last)

    def _go_on(self, button: Js) -> None:
        if entry := self._saves.entry_with(button.value):
            self._app.live.go_on_with(entry)
        close()

    def _delete(self, button: Js) -> None:
        def delete(switcher: Switcher) -> None:
            self._deleted += filter(None, [entry and switcher.delete(entry)])

        if (entry := self._saves.entry_with(button.value)) and self._app.live.holds(entry):
            self._app.live.switch(delete)
        elif entry:
            self._saves.delete(entry)
            self._deleted.append(entry)
            self._app.live.offer_undo()
        self._fill()
        focus.move_to(find("#kept-news button").node)

    def _restore(self) -> None:
        if self._deleted:
            self._saves.add(self._deleted.pop())
        self._fill()
        if not self._deleted:
            focus.move_to(find("#kept").query("[data-do=go-on], [data-do=close]").node)

    def _row(self, entry: Entry) -> Element:
        label = self._app.text("kept.delete", name=_title(entry, self._app.text))
        delete = make(
            "button", data_do="delete-game", value=entry.key, aria_label=label, title=label
        )
        return make("li").children(go_on_button(self._app, entry), delete.children(icon("bin")))


def go_on_button(app: App, entry: Entry, *, is_brief: bool = False) -> Element:
    """Return a button that shows an unfinished game with its people, and goes on with it."""
    setup, text = entry.setup, app.text
    narrator = Narrator(text, setup).seating(people.dressed(entry.chairs, app.profile.people()))
    seats = setup.people if is_brief else setup.order
    names = text.listed(map(narrator.name, seats))
    faces = make("span", "faces", role="img", aria_label=names)
    faces.children(*(figure(narrator.character(seat)) for seat in seats))
    lines = [" · ".join(_progress(entry, text))]
    if not is_brief:
        level = [text(f"level.{setup.level}")] if setup.has_level else []
        when = dates.with_time(entry.saved_at, app.language)
        lines = [*_score(entry, narrator), " · ".join((*level, *lines, when))]
    words = make("span", "facts").children(
        make("strong").text(text(setup.title_key) if is_brief else _title(entry, text)),
        faces,
        *(make("small").text(line) for line in lines),
    )
    is_current = app.mode is app.live and app.live.holds(entry)
    button = make("button", data_do="go-on", value=entry.key, aria_current=is_current)
    return button.children(box_picture(setup.listing), words)


def _title(entry: Entry, text: Text) -> str:
    return " · ".join(filter(None, (text(entry.setup.title_key), text.variant_of(entry.setup))))


def _progress(entry: Entry, text: Text) -> Iterator[str]:
    if entry.evening:
        yield text("evening.game", number=entry.evening.game_number)
    if entry.setup.listing.is_match(entry.setup.house):
        yield text("sheet.title", number=entry.setup.deal_number + 1)
    elif not entry.evening:
        yield text("kept.moves", count=len(entry.actions))


def _score(entry: Entry, narrator: Narrator) -> Iterator[str]:
    if (setup := entry.setup).listing.is_match(setup.house):
        points = zip(setup.order, setup.scores or (0,) * setup.seats, strict=True)
        yield " · ".join(f"{narrator.name(seat)}\u00a0{number(total)}" for seat, total in points)
