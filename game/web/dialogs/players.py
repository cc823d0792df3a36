"""Who is playing: each seat is a person or a computer. Nothing changes before Play."""

from collections.abc import Callable, Sequence

from pyscript import window

from ...display.narrator import Narrator
from ...engine.seats import MOST_SEATS
from ...games import HOME
from ...player import people
from ...player.address import Options, game_option
from ...player.chairs import Chair, fitted, options_for
from ...player.dealing import device_for, setup_for, wished_device
from ...player.people import Person
from ...player.seating import Seating
from ...player.settings import DEVICES, MAX_NAME, clean_name
from .. import focus
from ..app import App
from ..dom import Element, Js, figure, find, listen, make
from ..presses import on_press
from . import close, register
from .chair_row import ChairRow
from .help_choice import HelpChoice

TABLET = "(min-width: 600px) and (min-height: 600px)"


class PlayersDialog:
    def __init__(self, app: App) -> None:
        self._app = app
        self._plan: Seating  # made when the dialog opens
        self._device = "pass"
        self._bench: list[Element] = []  # a button for each lasting player
        self._rows = [ChairRow(place) for place in range(MOST_SEATS)]
        self._help = HelpChoice(app)
        self._show = register("players", self._open)
        self._on_edit("character", self._next_character)
        self._on_edit("kind", lambda place: self._plan.swap_kind(place))
        self._on_edit("unseat", lambda place: self._plan.chairs.pop(place))
        self._on_edit("rename", lambda place: self._plan.rename(place))
        self._on_edit("bench", lambda n: self._plan.seat_or_unseat(self._plan.family[n]))
        self._on_edit("add-seat", lambda _: self._plan.chairs.append(Chair(True)))
        on_press("sit-down", lambda _: self._sit_down())
        on_press("together", lambda _: self._gather())
        on_press("alone", lambda _: self._play({}))
        listen(find("#players").node, "change", self._changed)
        listen(find("#chairs").node, "input", self._typed)
        listen(find("#chairs").node, "compositionend", self._typed)

    @property
    def _seats(self) -> range:
        setup = self._app.mode.setup
        return setup.listing.seats_for(setup.variant)

    def _options(self, chairs: Sequence[Chair], device: str) -> Options:
        listing = self._app.mode.setup.listing
        return options_for(listing, fitted(chairs, self._seats), device_for(listing, device))

    def _open(self) -> None:
        settings, setup = self._app.profile.settings(), self._app.mode.setup
        score = self._app.live.session.save.score if self._app.mode is self._app.live else None
        is_evening = bool(score and not score.is_over)
        at_table = self._app.mode.chairs or [Chair(seat in setup.people) for seat in setup.order]
        # Somebody who sits alone is likelier to want the last table.
        is_gathered = is_evening or setup.players > 1
        last_table = settings.chairs if self._seats[-1] > 1 else ()
        chairs = fitted(at_table if is_gathered else last_table or at_table, self._seats)
        # A page that embeds the game, or a class, is shown no lasting players.
        family = people.present(self._app.profile.people()) if self._app.is_at_home else ()
        self._plan = Seating(chairs, family, self._seats)
        self._fill_bench()
        suggested = "flat" if window.matchMedia(TABLET).matches else "pass"
        usual = settings.device if settings.chairs else suggested
        self._device = wished_device(setup, settings.device) if is_gathered else usual
        can_lie_flat = device_for(setup.listing, "flat") == "flat"
        for radio in find("#device").node.querySelectorAll("input"):
            radio.toggleAttribute("data-suggested", can_lie_flat and radio.value == suggested)
        self._help.reset()
        find("[name=evening]").node.checked = is_evening
        key = "evening.go-on" if is_evening else "evening.start"
        find("#evening-choice").attributes(hidden=not setup.listing.has_evenings)
        find("#evening-choice span").attributes(data_text=key).text(self._app.text(key))
        self._draw(names=True)

    def _gather(self) -> None:
        """Open the dialog for an evening, with two people at least."""

        def show() -> None:
            self._show()
            kinds = [chair.person for chair in self._plan.chairs]
            if sum(kinds) == 1:
                self._plan.chairs[kinds.index(False)] = Chair(True)
            find("[name=evening]").node.checked = True
            self._draw(names=True)

        if self._app.mode.setup.listing.has_evenings:
            show()
        else:
            self._app.live.change_game(HOME)
            self._app.arrivals.then([HOME], show)

    def _fill_bench(self) -> None:
        def button(number: int, person: Person) -> Element:
            name = make("strong").children(make("bdi").text(person.name))
            node = make("button", data_do="bench", value=number)
            return node.children(figure(person.character), name)

        self._bench = [button(*numbered) for numbered in enumerate(self._plan.family)]
        find("#bench").attributes(hidden=not self._bench).children(*self._bench)

    def _on_edit(self, action: str, edit: Callable[[int], object]) -> None:
        def pressed(button: Js) -> None:
            edit(int(button.value or 0))
            self._draw(names=True)
            if button.disabled or not button.isConnected:
                focus.move_to(find("#sit-down").node)

        on_press(action, pressed, repeatable=action not in ("unseat", "rename"))

    def _next_character(self, place: int) -> None:
        before = self._plan.chairs[place]
        self._plan.next_character(place)
        self._help.follow(before, self._plan.chairs[place])

    def _changed(self, event: Js) -> None:
        if event.target.name == "device":
            self._device = event.target.value
        elif event.target.name == "evening":
            self._offer_devices()
        elif event.target.name == "help":
            chairs, place = self._plan.chairs, int(event.target.value)
            chairs[place] = self._help.switch(chairs[place], is_on=event.target.checked)
            self._draw(names=True)

    def _offer_devices(self) -> None:
        """Show the ways to share the device in this game, or in all games for an evening."""
        listing, is_evening = self._app.mode.setup.listing, _wants_evening()
        ways = DEVICES if is_evening else listing.options.get("device", ())
        chosen = self._device if is_evening else device_for(listing, self._device)
        find("#device").attributes(hidden=not ways)
        for radio in find("#device").node.querySelectorAll("input"):
            radio.checked = radio.value == chosen
            radio.parentNode.hidden = radio.value not in ways

    def _typed(self, event: Js) -> None:
        field, name = event.target, clean_name(event.target.value)
        if len(field.value.strip()) > MAX_NAME and not getattr(event, "isComposing", False):
            field.value = name
        self._plan.type_name(int(field.dataset.place), name)
        self._draw(names=False)

    def _draw(self, *, names: bool) -> None:
        chairs, text = self._plan.chairs, self._app.text
        on_table = self._app.mode.setup
        options = {**game_option(on_table.listing), **self._options(chairs, "pass")}
        setup = setup_for(options, {"variant": on_table.variant}, "you")
        narrator, is_alone = Narrator(text, setup).seating(chairs), setup.players == 1
        first = next(place for place, chair in enumerate(chairs) if chair.person)
        for place, chair in enumerate(chairs):
            seat = setup.order[place - first]
            chairs[place] = chair._replace(character=narrator.character(seat))
            is_needed, can_go = chair.person and is_alone, len(chairs) > self._seats.start
            self._rows[place].draw(chairs[place], narrator, seat, is_needed, can_go)
            old = self._plan.typed_over(chair)
            self._rows[place].offer_rename(old.name if old else "", narrator)
            if names:
                self._rows[place].field.node.value = chair.name
        find("#chairs").children(*(row.root for row in self._rows[: len(chairs)]))
        find("#add-seat").attributes(disabled=len(chairs) == self._seats[-1])
        find("#players").attributes(data_alone=is_alone)
        self._offer_devices()
        self._help.draw(chairs, [row.field.node.placeholder for row in self._rows])
        sitting = list(map(self._plan.person_in, chairs))
        for button, person in zip(self._bench, self._plan.family, strict=True):
            button.attributes(aria_pressed=person in sitting)

    def _sit_down(self) -> None:
        seating = self._options(self._plan.chairs, self._device)
        seated = self._app.profile.seat(self._plan.finished())
        self._help.keep(seated)
        if "players" in seating:
            self._app.preferences.choose(chairs=seated, device=self._device)
        self._play(seating, seated)

    def _play(self, seating: Options, seated: Sequence[Chair] = ()) -> None:
        evening = _wants_evening()
        self._app.live.switch(lambda one: one.change_seating(seating, seated, evening=evening))
        close()


def _wants_evening() -> bool:
    return bool(find("[name=evening]").node.checked)
