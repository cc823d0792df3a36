"""The deck editor's table of pairs, and the controls that say how its text is read."""

import random
from collections.abc import Callable, Iterable
from functools import cache, cmp_to_key, partial
from html import escape

from pyscript import document, window

from ...decks import Pair, editing
from ...decks.drafts import Draft
from ...decks.list_text import Row
from ...decks.pair_lines import SEPARATORS
from ...decks.reading import MOST, Entry, Reading, Remark
from ...display.catalogue import Text
from ...typed_text import isolated
from ..dom import Element, Js, find, listen
from ..presses import on_press
from . import language_names

Change = Callable[[Draft, Reading], Draft]

NEW_ROW = Entry(Row(0, ("", "")), None)


class PairRows:
    """The table of pairs. It reports each edit as a function from the draft to the next."""

    def __init__(self, change: Callable[[Change], None]) -> None:
        self._change = change
        self._rows: list[RowView] = []
        listen(find("#deck-table").node, "input", lambda event: self._input(event.target))
        listen(find("#deck-table").node, "paste", self._paste)
        listen(find("#deck-separator").node, "input", self._choose_separator)
        on_press("deck-choose", lambda button: self._choose(button.value), repeatable=True)
        on_press("deck-confirm", self._correct)
        on_press("deck-heading", lambda button: self._set_format(has_heading=bool(button.value)))

    def draw(self, reading: Reading, text: Text) -> None:
        grid, entries = reading.grid, (*reading.entries, NEW_ROW)
        self._rows += map(RowView, range(len(self._rows), len(entries)))
        first = next((row for row in grid.rows if row.cells), None)
        for view, entry in zip(self._rows, entries, strict=False):
            view.draw(entry, reading.deck.languages, text, is_first=entry.row is first)
        views = (view.element for view in self._rows[: len(entries)])
        find("#deck-table").children(find("#deck-table thead"), *views)
        find("#deck-format").attributes(hidden=not grid.rows)
        find("#deck-choice").attributes(hidden=len(editing.choices(reading)) <= MOST)
        find("#deck-choice [value=next]").text(text("deck.choose.next", number=MOST))
        find("#deck-choice [value=random]").text(text("deck.choose.random", number=MOST))
        separators = tuple((name, text(f"deck.separator.{name}")) for name in SEPARATORS)
        _offer("#deck-separator", separators, grid.separator)
        sample = next((row.cells for row in grid.rows if row.cells), ())
        columns = tuple((str(n), f"{n + 1}: {cell}") for n, cell in enumerate(sample))
        for side, code in enumerate(reading.deck.languages):
            languages = _languages(document.documentElement.lang, code)
            _offer(f"#deck-language-{side}", (("", text("deck.no-language")), *languages), code)
            _offer(f"#deck-column-{side}", columns, str(grid.columns[side]))
            find(f"#deck-column-{side}").attributes(hidden=grid.width <= 2)

    def focus_on_fault(self, reading: Reading) -> None:
        for view, entry in zip(self._rows, reading.entries, strict=False):
            if entry.is_dealt and entry.remark:
                view.fields[bool(entry.row.pair[0])].node.focus()
                return
        find("#deck-text").node.focus()

    def _input(self, field: Js) -> None:
        if field.matches("[id^=deck-language]"):
            self._change(lambda draft, _: draft._replace(languages=_both("#deck-language")))
        elif field.matches("[id^=deck-column]"):
            one, other = map(int, _both("#deck-column"))
            self._set_format(columns=(one, other))
        elif field.type == "checkbox":
            pair = self._row_of(field).pair
            self._change(partial(editing.ticked, changes={pair: field.checked}))
        else:
            self._correct(field)

    def _correct(self, node: Js) -> None:
        view = self._row_of(node)
        one, other = (field.node.value for field in view.fields)
        if node.matches("button"):  # which is about to go
            view.fields[1].node.focus()
        self._change(partial(editing.corrected, place=view.place, pair=(one, other)))

    def _paste(self, event: Js) -> None:
        """Add a list that is pasted into one cell to the end of the text."""
        pasted = event.clipboardData.getData("text")
        if len(pasted.strip().splitlines()) > 1:
            event.preventDefault()
            find("#deck-text").node.focus()
            self._change(lambda draft, _: editing.extended(draft, pasted))

    def _choose_separator(self, event: Js) -> None:
        self._set_format(separator=event.target.value, columns=None)

    def _set_format(self, **choices: Js) -> None:
        self._change(lambda draft, _: draft._replace(format=draft.format._replace(**choices)))

    def _choose(self, how: str) -> None:
        def chosen(reading: Reading) -> Iterable[Pair]:
            if how == "random":
                return random.sample(editing.choices(reading), MOST)
            return editing.following(reading) if how == "next" else ()

        self._change(lambda draft, reading: editing.only(draft, reading, chosen(reading)))
        if first := document.querySelector("#deck-table [data-dealt]"):
            rows = first.parentNode
            rows.parentNode.scrollTop = first.offsetTop - rows.tHead.offsetHeight

    def _row_of(self, node: Js) -> "RowView":
        return self._rows[int(node.closest("tbody").dataset.place)]


class RowView:
    """One row of the table. It is reused by place, so that a field keeps the focus."""

    def __init__(self, place: int) -> None:
        self.place, self.pair = place, NEW_ROW.row.pair
        self._shown: object = None
        body = find("#deck-row").node.content.firstElementChild.cloneNode(True)
        self.element = Element(body).attributes(data_place=place)
        self.fields = [Element(node) for node in body.querySelectorAll("td > input")]
        self._tick, self._number = map(self.element.query, ("th input", "th span"))
        self._below, self._remark = map(self.element.query, (".remark", "small"))
        self._confirm = self.element.query("[data-do=deck-confirm]")
        self._heading = self.element.query("[data-do=deck-heading]")

    def draw(self, entry: Entry, languages: tuple[str, str], text: Text, *, is_first: bool) -> None:
        if self._shown == (entry, languages, text, is_first):
            return
        self._shown, self.pair = (entry, languages, text, is_first), entry.row.pair
        row, is_faulty = entry.row, bool(entry.is_dealt and entry.remark)
        self.element.attributes(data_dealt=entry.is_dealt, data_left_out=row.left_out or None)
        self.element.attributes(data_faulty=is_faulty)
        self._number.text(str(row.line or "+"))
        label = text("deck.deal", line=row.line)
        self._tick.attributes(hidden=entry.is_dealt is None, aria_label=label)
        self._tick.node.checked = bool(entry.is_dealt)
        self._remark.text(sentence(entry.remark, text) if entry.remark else "")
        self._remark.attributes(id=f"deck-remark-{self.place}")
        self._confirm.attributes(hidden=not (is_faulty and row.is_unclear))
        self._confirm.text(text("deck.confirm"))
        is_heading = row.left_out == "heading"
        self._heading.attributes(hidden=not is_first, value="" if is_heading else "heading")
        self._heading.text(text("deck.is-pair" if is_heading else "deck.is-heading"))
        self._below.attributes(hidden=not (entry.remark or is_first))
        key = "deck.cell" if row.line else "deck.new-cell"
        for side, field in enumerate(self.fields):
            field.attributes(
                aria_label=text(key, line=row.line, card=side + 1),
                aria_describedby=f"deck-remark-{self.place}",
                aria_invalid=is_faulty,
                readonly=row.left_out == "title",
                lang=languages[side] or None,
            )
            if not field.node.matches(":focus"):  # a space at its end may be on its way to a word
                field.node.value = row.pair[side]


def sentence(remark: Remark, text: Text) -> str:
    if remark.cause == "rows":
        return text("deck.problem.rows", count=remark.number)
    return text(f"deck.problem.{remark.cause}", text=isolated(remark.text), number=remark.number)


def _both(selector: str) -> tuple[str, str]:
    return find(f"{selector}-0").node.value, find(f"{selector}-1").node.value


def _offer(selector: str, options: tuple[tuple[str, str], ...], chosen: str) -> None:
    markup = (f'<option value="{value}">{escape(label)}</option>' for value, label in options)
    find(selector).html("".join(markup)).node.value = chosen


@cache
def _languages(language: str, chosen: str) -> tuple[tuple[str, str], ...]:
    """Return the languages on offer by name, with the one that a link's deck may have."""
    codes = {*language_names.CODES, chosen} - {""}
    codes_by_name = {language_names.name(code, language): code for code in codes}
    names = sorted(codes_by_name, key=cmp_to_key(window.Intl.Collator.new(language).compare))
    return tuple((codes_by_name[name], name) for name in names)
