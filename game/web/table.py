"""Draws a scene. Nodes are reused: a face by its card, a back by its seat and slot."""

from ..display.card_looks import Layout, Look, layout, left_over
from ..display.card_svg import face
from ..display.narrator import Narrator
from ..display.scene import Key, Scene, keys
from ..engine.cards import Card
from ..engine.seats import SEATS, Seat, circle_from
from .dom import Element, find, loader, make

PLACES = ("bottom", "right", "left")
HOLDERS = {seat: f"[data-seat={seat}] .hand" for seat in SEATS} | {"pairs": "#pairs", "odd": "#odd"}
RISKS = {0.0: "safe", 1.0: "here"}
ART: str = loader.art


def card_picture(card: Card, narrator: Narrator, element: Element | None = None) -> Element:
    element = element or make("span", "card face").set(role="img")
    element.draw(face(card, narrator.text.corner(card), ART))
    return element.set(aria_label=narrator.card(card))


def ending(scene: Scene, narrator: Narrator) -> str | None:
    lost = scene.view.lost
    return ("sorry" if lost.by == narrator.listener else "cheer") if lost else None


class Table:
    def __init__(self) -> None:
        self.cards: dict[Key, Element] = {}
        self._worded_by: dict[Card, Narrator] = {}
        self._prepared: Layout = {}
        self._shown: Layout = {}
        self._bottom = SEATS[0]

    @property
    def phase(self) -> str:
        return str(find("#table").node.dataset.phase)

    def _set_phase(self, phase: str) -> None:
        if phase != self.phase:  # asked, not remembered: the loader writes it too
            find("#table").node.dataset.phase = phase

    def lock(self, picked: Key | None = None) -> None:
        """The quickest answer to a tap: take no more input, and lift the card."""
        self._set_phase("busy")
        for looks in self._shown.values():
            for key in [key for key, look in looks.items() if look.offered]:
                self.cards[key].set(disabled=True, data_mark=key == picked and "tap")
                del looks[key]

    def prepare(self, scene: Scene, narrator: Narrator) -> None:
        """The words, and the cards that will be needed. Nothing moves yet."""
        view, setup = scene.view, narrator.setup
        for seat in SEATS:
            self._prepare_seat(seat, scene, narrator)
        for card in view.laid + left_over(scene):
            self._prepare_face(card, narrator)
        if view.lost and (aside := view.lost.aside):
            self.cards[aside].set(
                aria_label=narrator.text("table.aside", card=narrator.card(aside))
            )
        pairs = narrator.text("table.pairs", count=len(view.laid) // 2)
        find("#pairs").set(data_label=None, aria_label=pairs, data_deck=scene.motion.kind == "deal")
        find("#status").say(scene.status)
        find("#hint").say(scene.hint)
        find("#taken").hold(*(card_picture(card, narrator) for card in scene.taken))
        find("#next-person").set(data_person=scene.phase == "handover" and scene.mover)
        everyone_out = all(person in view.out for person in setup.people)
        find("#skip").set(hidden=not (scene.phase == "busy" and everyone_out and not view.lost))
        find("#shuffle").set(disabled=scene.phase != "review" or scene.mover in view.out)
        self._prepared = layout(scene)

    def arrange(self, scene: Scene, narrator: Narrator) -> None:
        """Put the cards of the prepared scene in their places, touching only what differs."""
        view = scene.view
        if view.eyes:
            self._bottom = view.eyes[0]
        for place, seat in zip(PLACES, circle_from(self._bottom), strict=True):
            find(f"[data-seat={seat}]").set(data_place=place, data_out=seat in view.out)
            find(HOLDERS[seat]).style("--cards", len(view.hands[seat]))
        for holder, looks in self._prepared.items():
            for key, look in looks.items() - self._shown.get(holder, {}).items():
                self._apply(key, look)
            find(HOLDERS[holder]).hold(*map(self.cards.__getitem__, looks))
        self._shown = self._prepared
        find("#table").set(
            data_pictures=narrator.setup.ruleset.pair_rule == "picture",
            data_ending=ending(scene, narrator),
            data_loser=view.lost and scene.phase == "over" and view.lost.by,
        )
        self._set_phase(scene.phase)

    def _prepare_seat(self, seat: Seat, scene: Scene, narrator: Narrator) -> None:
        hand, name = keys(scene.view, seat), narrator.name(seat)
        giving, selector = seat == scene.giver, f"[data-seat={seat}]"
        find(selector).set(aria_label=narrator.text("seat.label", name=name, count=len(hand)))
        find(f"{selector} h2").set(data_turn=seat == scene.mover, data_giving=giving)
        find(f"{selector} .name").set(data_text=None).say(name)
        find(f"{selector} .safe").set(hidden=seat not in scene.view.out)
        for slot, key in enumerate(hand):
            if isinstance(key, str):
                self._prepare_face(key, narrator)
                continue
            if key not in self.cards:
                number = make("span").set(data_number=slot + 1)
                self.cards[key] = make("button", "card back").set(data_do="draw").hold(number)
            odds = scene.odds[slot] if giving and scene.odds else None
            _label_back(self.cards[key], narrator, odds, slot=slot + 1, size=len(hand))

    def _prepare_face(self, card: Card, narrator: Narrator) -> None:
        if self._worded_by.get(card) is not narrator:
            self._worded_by[card] = narrator
            picture = card_picture(card, narrator, self.cards.get(card))
            self.cards[card] = picture.set(data_card=card)

    def _apply(self, key: Key, look: Look) -> None:
        card = self.cards[key].set(data_slot=look.slot, data_mark=look.mark)
        if isinstance(key, str):
            card.set(data_number=look.number, data_spotlight=look.spotlight, data_odd=look.odd)
            card.set(data_newest=look.newest, data_buried=look.buried)
        else:
            card.set(disabled=not look.offered, data_offered=look.offered)


def _label_back(back: Element, narrator: Narrator, odds: float | None, **place: int) -> None:
    if odds is None:
        label = narrator.text("table.back", **place)
        back.set(aria_label=label, data_odds=None, data_percent=None, data_risk=None)
        return
    percent = narrator.text.percent(odds)
    back.set(
        aria_label=narrator.odd("chance", percent=percent, **place),
        data_odds=f"{odds:.10f}",
        data_percent=percent,
        data_risk=RISKS.get(odds, "risky"),
    )
