"""The dialog in which a family says what each card does. Nothing is dealt until Play."""

from ....engine.cards import JOKER
from ....engine.protocol import HouseRulesError
from ....player import links
from ....player.address import DEAL_OPTIONS, less
from ....web import dialogs, navigation
from ....web.app import App
from ....web.cards import picture
from ....web.dom import Element, Js, find, listen, make, plain
from ....web.presses import on_press
from ....web.printing import Printer
from .. import house
from ..cousins import COUSINS, SUITS
from ..listing import EFFECT_NAMES
from ..show.narrator import Narrator


class OurRules:
    def __init__(self, app: App) -> None:
        self._app, self._printer = app, Printer()
        self._draft = app.mode.setup  # with the house rules as they stand in the dialog
        self._rank = ""  # whose effect is being chosen
        self._ranks: dict[str, Element] = {}
        self._effects: dict[str, Element] = {}
        self._switches: dict[str, Element] = {}
        listen(find("#our-rules").node, "change", lambda event: self._change(event.target))
        on_press("usual-rules", lambda _: self._set_house(()))
        on_press("print-rules", lambda _: self._print())
        on_press("play-our-rules", lambda _: self._play())

    @property
    def _narrator(self) -> Narrator:
        return Narrator(self._app.text, self._draft)

    def fill(self) -> None:
        setup = self._draft = self._app.mode.setup
        narrator, text, cousin = self._narrator, self._app.text, COUSINS[setup.variant]
        ranks = () if narrator.has_colours else cousin.ranks
        self._rank = next(iter(cousin.effects)) if ranks else ""
        self._ranks = {
            rank: _choice("radio", "rank", rank, picture(_card_of(rank, place), narrator))
            for place, rank in enumerate(ranks)
        }
        self._effects = {effect: _choice("radio", "effect", effect) for effect in EFFECT_NAMES}
        self._switches = {
            rule: _choice("checkbox", "switch", rule)
            for rule in setup.listing.house_rules
            if rule in house.SWITCHES
        }
        for rule, label in self._switches.items():
            label.query(".words").text(text(f"house.{rule}"))
        find("#our-rules-title").text(f"{text(setup.title_key)} · {text('ours.title')}")
        find("#our-ranks div").children(*self._ranks.values())
        find("#our-effects div").children(*self._effects.values())
        find("#our-switches div").children(*self._switches.values())
        for selector in ("#our-ranks", "#our-effects"):
            find(selector).attributes(hidden=not ranks)
        self._show()

    def _change(self, field: Js) -> None:
        named = self._draft.house
        if field.name == "rank":
            self._rank = field.value
            self._show()
            if not field.matches(":focus-visible"):  # the arrow keys need their card in sight
                find("#our-effects").node.scrollIntoView(plain({"block": "nearest"}))
        elif field.name == "effect":
            self._set_house(house.with_rule(named, house.rank_rule(self._rank, field.value)))
        elif field.checked:
            self._set_house(house.with_rule(named, field.value))
        else:
            self._set_house(tuple(rule for rule in named if rule != field.value))

    def _set_house(self, named: tuple[str, ...]) -> None:
        self._draft = self._draft._replace(house=named)
        self._show()

    def _show(self) -> None:
        """Bring the controls up to date. They stay the same nodes, so the focus stays too."""
        offered = house.switches_for(self._draft)
        for rule, label in self._switches.items():
            _tick(label.attributes(hidden=rule not in offered), rule in self._draft.house)
        if self._rank:
            self._show_ranks()
        refusal = self._refusal()
        find("#our-rules-message").text(refusal)
        for selector in ("#play-our-rules", "#print-rules"):
            find(selector).attributes(disabled=bool(refusal))

    def _show_ranks(self) -> None:
        draft, narrator, text = self._draft, self._narrator, self._app.text
        effects = house.with_house_rules(draft.variant, draft.house).effects
        usual = COUSINS[draft.variant]
        for rank, label in self._ranks.items():
            effect = effects.get(rank, "plain")
            is_changed = effects.get(rank) != usual.effects.get(rank)
            _tick(label.attributes(data_effect=effect, data_changed=is_changed), rank == self._rank)
            label.query(".words").text(text(f"effect.{effect}"))
            spoken = narrator.about_rank(rank, text(f"does.{effect}"))
            label.query("input").attributes(aria_label=spoken)
        find("#our-effects legend").text(text("ours.effects", rank=narrator.heading(self._rank)))
        for effect, label in self._effects.items():
            words = text(f"does.{effect}")
            if effect == "reverses" and usual.reverse_at_two != effect:
                words += " " + text("ours.at-two", effect=text(f"does.{usual.reverse_at_two}"))
            _tick(label, effect == effects.get(self._rank, "plain"))
            label.query(".words").text(words)

    def _refusal(self) -> str:
        try:
            house.settle(self._draft)
        except HouseRulesError as error:
            return self._app.text(str(error))
        return ""

    def _play(self) -> None:
        named = house.settle(self._draft)
        if named != house.plain_form(self._app.mode.setup):
            self._app.live.change_setting("house", ",".join(named))
        dialogs.close()

    def _print(self) -> None:
        """Print the rules, with a code that opens a new game by them."""
        setup = self._draft._replace(house=house.settle(self._draft))
        options = less(links.setup_options(setup), *DEAL_OPTIONS, "first", "level")
        # Even the usual rules are named, or whoever scans the code would get their own.
        link = navigation.link({"house": "", **options})
        self._printer.print(Narrator(self._app.text, setup), link, self._complain)

    def _complain(self, key: str) -> None:
        find("#our-rules-message").text(self._app.text(key))


def _card_of(rank: str, place: int) -> str:
    """Return a card of this rank. The suits take turns, since the effect holds for all four."""
    return rank if rank == JOKER else rank + SUITS[place % len(SUITS)]


def _choice(kind: str, name: str, value: str, *pictures: Element) -> Element:
    field = make("input", type=kind, name=name, value=value)
    return make("label").children(field, *pictures, make("span", "words"))


def _tick(label: Element, is_on: bool) -> None:
    label.node.control.checked = is_on
