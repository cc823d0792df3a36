"""The family book. It opens on the people, with the page of the family or of one of them."""

from pyscript import window

from ...display import family
from ...display.family import Record
from ...games import GAMES
from ...player import people
from ...player.chairs import CHARACTERS, USUAL_CHARACTERS
from ...player.people import Person
from ...player.settings import clean_name
from ...typed_text import isolated
from .. import focus
from ..app import App
from ..dialogs import register
from ..dom import Element, Js, figure, find, icon, listen, make
from ..presses import on_press
from . import album, pages
from .levels import Levels


class FamilyBook:
    def __init__(self, app: App) -> None:
        self._app, self._levels = app, Levels(app)
        self._shown = ""  # the id of the person whose page is open; empty for the family's
        self._removed: list[Person] = []  # on this visit, for Undo
        register("statistics", self._open)
        on_press("book-page", self._turn_to)
        on_press("favourite", self._choose_sticker)
        on_press("book-character", lambda _: self._next_character(), repeatable=True)
        on_press("remove-person", lambda _: self._remove())
        on_press("restore-person", lambda _: self._restore())
        listen(find("#book-name").node, "change", lambda event: self._rename(event.target.value))
        listen(window, "storage", lambda _: self._draw() if find("#statistics").node.open else None)

    @property
    def _person(self) -> Person | None:
        """The person whose page is open. A family of one has no other page."""
        present = people.present(self._app.profile.people())
        chosen = (person for person in present if self._shown in person.ids or not present[1:])
        return next(chosen, None)

    def _open(self) -> None:
        self._shown = ""
        self._levels.fold()
        self._draw()

    def _draw(self) -> None:
        app, person, text = self._app, self._person, self._app.text
        records = family.records(app.profile)
        own = next((record for record in records if record.person == person), None)
        cards = [self._card(record, is_open=record is own) for record in records]
        if records[1:]:
            cards.insert(0, self._family_card(is_open=not own))
        find("#book-people").children(*cards)
        page = pages.of_person(own, text) if own else pages.of_family(app, records)
        find("#book-page").children(*page)
        shown = [own] if own else records
        earned = {sticker for record in shown for sticker in record.stickers()}
        album.draw(earned, person, text)
        find("#book-stranger").attributes(hidden=bool(records[0].person))
        find("#book-tools").attributes(hidden=not person)
        if person:
            find("#book-name").node.value = person.name
            figure(person.character, find("#book-character"))
        removed = [text("book.removed", name=isolated(one.name)) for one in self._removed[-1:]]
        _tell("".join(removed), can_undo=True)
        self._levels.draw()

    def _card(self, record: Record, *, is_open: bool) -> Element:
        person, text = record.person, self._app.text
        played, won = sum(map(record.played, GAMES)), sum(map(record.won, GAMES))
        card = _page_button(person.ids[0] if person else "", is_open=is_open)
        if person:
            card.attributes(data_person=person.name, data_crowns=record.crowns)
            card.attributes(data_played=played, data_won=won)
        label = text("book.crowns", count=record.crowns)
        crowns = make("span", "crowns", hidden=not record.crowns, role="img", aria_label=label)
        return card.children(
            figure(person.character if person else USUAL_CHARACTERS["you"]),
            crowns.text(str(record.crowns)),
            make("strong").children(make("bdi").text(person.name if person else text("seat.you"))),
            make("small").text(text("book.won", won=won, played=played)),
        )

    def _family_card(self, *, is_open: bool) -> Element:
        name = make("strong").text(self._app.text("book.family"))
        return _page_button("", is_open=is_open).children(icon("people"), name)

    def _turn_to(self, button: Js) -> None:
        self._shown = button.value
        self._draw()
        find("#book-people").query("[aria-pressed=true]").node.focus()

    def _change(self, person: Person | None, **fields: object) -> None:
        if person:
            profile = self._app.profile
            profile.keep_people(people.changed(profile.people(), person, **fields))
            self._app.refresh()
        self._draw()

    def _rename(self, typed: str) -> None:
        person, name = self._person, clean_name(typed)
        other = people.named(people.present(self._app.profile.people()), name)
        self._change(person if name and other in (None, person) else None, name=name)
        if other not in (None, person):
            _tell(self._app.text("book.taken", name=isolated(name)), can_undo=False)

    def _next_character(self) -> None:
        if person := self._person:
            names = list(CHARACTERS)
            self._change(person, character=names[(names.index(person.character) + 1) % len(names)])

    def _choose_sticker(self, button: Js) -> None:
        person, sticker = self._person, button.value
        self._change(person, sticker="" if person and person.sticker == sticker else sticker)
        focus.move_to(find("#album").query(f"[value='{sticker}']").node)

    def _remove(self) -> None:
        if person := self._person:
            self._removed.append(person)
            self._change(person, is_removed=True)
            find("#book-news button").node.focus()

    def _restore(self) -> None:
        if self._removed:
            self._shown = self._removed[-1].ids[0]
            self._change(self._removed.pop())
            find("#book-people").query("[aria-pressed=true]").node.focus()


def _tell(news: str, *, can_undo: bool) -> None:
    find("#book-news").attributes(hidden=not news)
    find("#book-news output").text(news)
    find("#book-news button").attributes(hidden=not can_undo)


def _page_button(value: str, *, is_open: bool) -> Element:
    return make("button", data_do="book-page", value=value, aria_pressed=is_open)
