"""The one list of all unfinished games."""

from ...display.narrator import Narrator
from ...display.score_sheet import number
from ...player.save_format import Entry
from ...player.switcher import Switcher
from .. import dates, focus
from ..app import App
from ..dom import Element, Js, figure, find, icon, make
from ..presses import on_press
from . import close, register
from .covers import box_picture


def connect(app: App) -> None:
    UnfinishedDialog(app)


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
        last = self._deleted[-1:]
        message = [self._app.text("kept.deleted", name=self._title(entry)) for entry in last]
        find("#kept-news output").text("".join(message))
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

    def _title(self, entry: Entry) -> str:
        text, setup = self._app.text, entry.setup
        return " · ".join(filter(None, (text(setup.title_key), text.variant_of(setup))))

    def _row(self, entry: Entry) -> Element:
        app, setup = self._app, entry.setup
        narrator = Narrator(app.text, setup).seating(entry.chairs)
        names = app.text.listed(map(narrator.name, setup.order))
        faces = make("span", "faces").attributes(role="img", aria_label=names)
        words = make("span", "facts").children(
            make("strong").text(self._title(entry)),
            faces.children(*(figure(narrator.character(seat)) for seat in setup.order)),
            *(make("small").text(line) for line in self._facts(entry, narrator) if line),
        )
        is_current = app.mode is app.live and app.live.holds(entry)
        go_on = make("button").attributes(
            data_do="go-on", value=entry.key, aria_current=is_current and "true"
        )
        label = app.text("kept.delete", name=self._title(entry))
        delete = make("button").attributes(
            data_do="delete-game", value=entry.key, aria_label=label, title=label
        )
        return make("li").children(
            go_on.children(box_picture(setup.listing), words), delete.children(icon("bin"))
        )

    def _facts(self, entry: Entry, narrator: Narrator) -> list[str]:
        """A line on how far the game has got, and one with a match's score."""
        text, setup = narrator.text, entry.setup
        progress = [text(f"level.{setup.level}")] if setup.has_level else []
        if entry.evening:
            progress.append(text("evening.game", number=entry.evening.game_number))
        score = []
        if setup.listing.is_match(setup.house):
            progress.append(text("sheet.title", number=setup.deal_number + 1))
            points = zip(setup.order, setup.scores or (0,) * setup.seats, strict=True)
            score = [f"{narrator.name(seat)}\u00a0{number(total)}" for seat, total in points]
        else:
            progress.append(text("kept.moves", count=len(entry.actions)))
        progress.append(dates.with_time(entry.saved_at, self._app.language))
        return [" · ".join(score), " · ".join(progress)]
