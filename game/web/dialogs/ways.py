"""The ways to play the game on the table: its variants, its size and its house rules."""

from ..app import App
from ..dom import Element, Js, find, listen, make
from ..presses import on_press
from . import close, register
from .covers import cover


class WaysDialog:
    def __init__(self, app: App) -> None:
        self._app = app
        register("ways", self._fill)
        on_press("variant", self._choose_variant)
        listen(find("#house-rules").node, "change", lambda _: self._choose_house())
        listen(
            find("#size").node, "change", lambda e: app.live.change_setting("size", e.target.value)
        )

    def _fill(self) -> None:
        setup = self._app.mode.setup
        listing, house_rules = setup.listing, self._app.narrator.house_rules()
        folded = listing.look_alikes
        shown = [name for name in listing.variants if name not in folded]
        shown = shown if len(listing.variants) > 1 else []
        find("#ways-title").text(self._app.text(setup.title_key))
        find("#variants").attributes(hidden=not shown).children(*map(self._variant, shown))
        find("#variants").node.className = "rows" if listing.is_titled_by_variant else "games"
        find("#look-alikes").children(*map(self._variant, folded))
        find("#other-rules").attributes(hidden=not folded).node.open = setup.variant in folded
        sizes = listing.sizes_for(setup.variant, len(setup.own_deck))
        find("#size-choice").attributes(hidden=not sizes)
        find("#size").children(*(make("option").text(str(size)) for size in sizes))
        find("#size").node.value = setup.size
        find("#house").attributes(hidden=not house_rules).node.open = bool(setup.house or not shown)
        find("#house-rules").children(*map(self._house_rule, house_rules))
        find("#small-setup").attributes(hidden=not listing.small_decks)

    def _variant(self, name: str) -> Element:
        """Return a variant's button, with a sentence where its cards do not tell it apart."""
        setup, text = self._app.mode.setup, self._app.text
        narrator = self._app.narrator._replace(setup=setup._replace(variant=name, own_deck=()))
        note = text.catalogue.get(f"variant.{name}.note", "")
        button = make("button", data_do="variant", value=name, aria_current=name == setup.variant)
        words = make("strong").text(text(f"variant.{name}"))
        if name in setup.listing.look_alikes or setup.listing.is_titled_by_variant:
            words = make("span", "facts").children(words, make("small").text(note))
        else:
            button.attributes(title=note or None)
        return button.children(cover(setup.listing.variants[name], narrator), words)

    def _house_rule(self, rule: str) -> Element:
        switch = make("input", type="checkbox", value=rule)
        switch.node.checked = rule in self._app.mode.setup.house
        return make("label").children(switch, make("span").text(self._app.text(f"house.{rule}")))

    def _choose_variant(self, button: Js) -> None:
        if self._app.mode is not self._app.live or button.value != self._app.mode.setup.variant:
            self._app.live.change_setting("variant", button.value)
        close()

    def _choose_house(self) -> None:
        ticked = find("#house-rules").node.querySelectorAll(":checked")
        self._app.live.change_setting("house", ",".join(box.value for box in ticked))
