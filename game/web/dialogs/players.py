"""Who is playing: each seat is a person or a computer. Nothing changes before Play."""

from collections.abc import Callable, Sequence

from pyscript import window

from ...display.narrator import Narrator
from ...engine.seats import MOST_SEATS
from ...player.address import Options, game_option
from ...player.chairs import CHARACTERS, Chair, fitted, options_for
from ...player.dealing import setup_for
from ...player.settings import MAX_NAME, clean_name
from ...player.switcher import Switcher
from .. import focus
from ..app import App
from ..dom import Element, Js, figure, find, icon, listen, make
from ..presses import on_press
from . import close, register

TABLET = "(min-width: 600px) and (min-height: 600px)"


def connect(app: App) -> None:
    PlayersDialog(app)


class PlayersDialog:
    def __init__(self, app: App) -> None:
        self._app = app
        self._chairs: list[Chair] = []
        self._device = "pass"
        self._rows = [_Row(place) for place in range(MOST_SEATS)]
        register("players", self._open)
        for action, edit in {
            "character": self._next_character,
            "kind": self._swap_kind,
            "unseat": self._remove,
        }.items():
            self._on_edit(action, edit)
        self._on_edit("add-seat", lambda _: self._chairs.append(Chair(True)))
        on_press("sit-down", lambda _: self._sit_down())
        on_press("last-table", lambda _: self._play_last_table())
        on_press("alone", lambda _: self._play_alone())
        listen(find("#players").node, "change", self._changed)
        listen(find("#chairs").node, "input", self._typed)
        listen(find("#chairs").node, "compositionend", self._typed)

    @property
    def _seats(self) -> range:
        setup = self._app.mode.setup
        return setup.listing.seats_for(setup.variant)

    def _options(self, chairs: Sequence[Chair], device: str) -> Options:
        return options_for(self._app.mode.setup.listing, fitted(chairs, self._seats), device)

    def _open(self) -> None:
        settings, setup = self._app.profile.settings(), self._app.mode.setup
        score = self._app.live.session.save.score if self._app.mode is self._app.live else None
        is_evening = bool(score and not score.is_over)
        at_table = self._app.mode.chairs or [Chair(seat in setup.people) for seat in setup.order]
        is_gathered = (
            is_evening or setup.players > 1
        )  # else the last table is likelier to be wanted
        self._chairs = fitted(at_table if is_gathered else settings.chairs or at_table, self._seats)
        suggested = "flat" if window.matchMedia(TABLET).matches else "pass"
        usual = settings.device if settings.chairs else suggested
        self._device = setup.device if is_gathered else usual
        for radio in find("#players").node.querySelectorAll("[name=device]"):
            radio.checked = radio.value == self._device
            radio.toggleAttribute("data-suggested", radio.value == suggested)
        find("[name=evening]").node.checked = is_evening
        key = "evening.go-on" if is_evening else "evening.start"
        find("#evening-choice").attributes(hidden=not setup.listing.has_evenings)
        find("#evening-choice span").attributes(data_text=key).text(self._app.text(key))
        self._draw(names=True)

    def _on_edit(self, action: str, edit: Callable[[int], object]) -> None:
        def pressed(button: Js) -> None:
            edit(int(button.value or 0))
            self._draw(names=True)
            if button.disabled or not button.isConnected:
                focus.move_to(find("#sit-down").node)

        on_press(action, pressed, repeatable=action != "unseat")

    def _next_character(self, place: int) -> None:
        chair, names = self._chairs[place], list(CHARACTERS)
        taken = {other.character for other in self._chairs}
        start = names.index(chair.character)
        typed = {other.name.casefold() for other in self._chairs if not chair.person}
        free = (
            one
            for one in names[start:] + names
            if one not in taken and CHARACTERS[one].casefold() not in typed
        )
        self._chairs[place] = chair._replace(character=next(free, chair.character))

    def _swap_kind(self, place: int) -> None:
        self._chairs[place] = self._chairs[place]._replace(person=not self._chairs[place].person)

    def _remove(self, place: int) -> None:
        del self._chairs[place]

    def _changed(self, event: Js) -> None:
        if event.target.name == "device":
            self._device = event.target.value

    def _typed(self, event: Js) -> None:
        field, name = event.target, clean_name(event.target.value)
        if len(field.value.strip()) > MAX_NAME and not getattr(event, "isComposing", False):
            field.value = name
        place = int(field.dataset.place)
        self._chairs[place] = self._chairs[place]._replace(name=name)
        self._draw(names=False)

    def _draw(self, *, names: bool) -> None:
        chairs, text = self._chairs, self._app.text
        on_table = self._app.mode.setup
        table = {**game_option(on_table.listing), **self._options(chairs, "pass")}
        setup = setup_for(table, {"variant": on_table.variant}, "you")
        narrator, people = Narrator(text, setup).seating(chairs), [c for c in chairs if c.person]
        first = next(place for place, chair in enumerate(chairs) if chair.person)
        for place, chair in enumerate(chairs):
            seat = setup.order[place - first]
            chairs[place] = chair._replace(character=narrator.character(seat))
            is_needed = chair.person and len(people) == 1
            self._rows[place].draw(
                chairs[place], narrator, seat, is_needed, len(chairs) > self._seats.start
            )
            if names:
                self._rows[place].field.node.value = chair.name
        find("#chairs").children(*(row.root for row in self._rows[: len(chairs)]))
        find("#add-seat").attributes(disabled=len(chairs) == self._seats[-1])
        find("#players").attributes(data_alone=len(people) == 1)

    def _sit_down(self) -> None:
        people, table = tuple(self._chairs), self._options(self._chairs, self._device)
        if len(people) > 1:
            self._app.preferences.choose(chairs=people, device=self._device)
        self._play(lambda switcher: switcher.change_table(table, people, evening=_wants_evening()))

    def _play_alone(self) -> None:
        self._play(lambda switcher: switcher.change_table({}, evening=_wants_evening()))

    def _play_last_table(self) -> None:
        settings = self._app.profile.settings()
        people = fitted(settings.chairs, self._seats)
        table = self._options(people, settings.device) if settings.chairs else {}
        self._play(lambda switcher: switcher.return_to_table(table, people))

    def _play(self, change: Callable[[Switcher], None]) -> None:
        self._app.live.switch(change)
        close()


class _Row:
    def __init__(self, place: int) -> None:
        self._number = place + 1
        self._face, self._kind, self._remove = (
            make("button", action).attributes(data_do=action, value=place)
            for action in ("character", "kind", "unseat")
        )
        self.field = make("input").attributes(
            dir="auto", autocomplete="off", data_place=place, aria_describedby=f"name-note-{place}"
        )
        self._note, self._kind_name = (
            make("small").attributes(id=f"name-note-{place}"),
            make("small"),
        )
        self._kind.children(
            icon("person").attributes(data_kind="person"),
            icon("robot").attributes(data_kind="robot"),
            self._kind_name,
        )
        self.root = make("li").children(
            self._face,
            self._kind,
            make("span", "naming").children(self.field, self._note),
            self._remove.children(icon("cross")),
        )

    def draw(
        self, chair: Chair, narrator: Narrator, seat: str, is_needed: bool, can_go: bool
    ) -> None:
        text, number, name = narrator.text, self._number, narrator.name(seat)
        kind = text("players.person" if chair.person else "players.computer")
        _label(
            figure(chair.character, self._face),
            text("players.character", number=number, name=text(f"character.{chair.character}")),
        )
        _label(self._kind, text("players.kind", number=number, kind=kind)).attributes(
            data_person=chair.person, disabled=is_needed
        )
        _label(self._remove, text("players.remove", name=name)).attributes(
            disabled=is_needed or not can_go
        )
        self._kind_name.text(kind)
        self.field.attributes(aria_label=text("games.name", number=number), placeholder=name)
        is_renamed = (
            chair.name and seat != narrator.listener and narrator.plain_name(seat) != chair.name
        )
        count = f"{len(chair.name)} / {MAX_NAME}"
        self._note.text(f"{text('players.taken', name=name)} {count}" if is_renamed else count)


def _wants_evening() -> bool:
    return bool(find("[name=evening]").node.checked)


def _label(button: Element, label: str) -> Element:
    return button.attributes(aria_label=label, title=label)
