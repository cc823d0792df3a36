"""The cards' nodes. They are reused: a face by its card, a back by its seat and slot."""

from collections.abc import Mapping
from typing import NamedTuple

from ..display import coach_words
from ..display.card_looks import CURTAIN, Layout, Look
from ..display.card_paths import Spot
from ..display.card_spots import STAGE, TALL
from ..display.card_svg import face
from ..display.narrator import Narrator
from ..display.scene import Key, Scene
from ..engine.cards import Card
from .dom import Element, loader, make

DIGIT_SIZES = (26, 16, 12, 9)  # pixels
RISKS = {0.0: "safe", 1.0: "here"}
ART: str = loader.art


class Drawn(NamedTuple):
    element: Element
    look: Look
    spot: Spot


def picture(card: Card, narrator: Narrator, tag: str = "span", kind: str = "") -> Element:
    element = make(tag, f"card face {kind}".strip()).draw(face(card, narrator.writing(card), ART))
    return element.set(role=tag == "span" and "img", aria_label=narrator.card(card))


def place(element: Element, spot: Spot, dx: float = 0, dy: float = 0, tall: float = TALL) -> None:
    width, height = spot.width, spot.width * tall
    # Only a few sizes of type, because the browser prepares the font anew for each.
    least = 12 if spot.layer >= STAGE else 9  # what is held out must be easy to read
    digits = next(size for size in DIGIT_SIZES if size <= max(width / 3.6, least))
    element.styles(
        f"--width:{width:.1f}px;width:{width:.1f}px;height:{height:.1f}px;font-size:{digits}px;"
        f"translate:{spot.x + dx - width / 2:.1f}px {spot.y + dy - height / 2:.1f}px;"
        f"transform:rotate({spot.angle}deg)" + (f";z-index:{spot.layer}" if spot.layer else "")
    )


class Cards:
    def __init__(self) -> None:
        self.drawn: Mapping[Key, Drawn] = {}
        self._elements: dict[tuple[Key, bool], Element] = {}  # by key, and by being a button
        self._prepared: dict[Key, Element] = {}
        self._wording: object = None

    def prepare(self, scene: Scene, looks: Layout, narrator: Narrator) -> None:
        """Make and label the nodes that the scene needs. Nothing moves yet."""
        setup, aside = narrator.setup, scene.view.lost and scene.view.lost.aside
        if (wording := (narrator.text, setup.variant, setup.own_deck, aside)) != self._wording:
            self._wording, self._elements = wording, {}
        self._prepared = {}
        for holder, cards in looks.items():
            odds = scene.odds if holder == scene.giver else ()
            is_uneven = coach_words.differ(narrator.text, odds) or odds == (1,)
            for key, look in cards.items():
                kind = key, look.offered or not isinstance(key, str)
                if kind not in self._elements:
                    self._elements[kind] = _make(key, look, narrator)
                self._prepared[key] = self._elements[kind]
                if not isinstance(key, str):
                    _label(self._prepared[key], narrator, key[1], len(cards), odds, is_uneven)
        if (lost := scene.view.lost) and lost.aside:
            label = narrator.text("table.aside", card=narrator.card(lost.aside))
            self._prepared[lost.aside].set(aria_label=label)

    def element(self, key: Key) -> Element:
        """In the scene that was prepared last."""
        return self._prepared[key]

    def arrange(
        self, looks: Layout, spots: Mapping[Key, Spot], holders: Mapping[str, Element]
    ) -> None:
        """Touch only the cards that differ from the last scene."""
        drawn = {}
        for holder, cards in looks.items():
            for key, look in cards.items():
                drawn[key] = now = Drawn(self._prepared[key], look, spots[key])
                if now != self.drawn.get(key):
                    _dress(key, now.element, look)
                    place(now.element, now.spot)
            holders[holder].hold(*(drawn[key].element for key in cards))
        self.drawn = drawn

    def lock(self, picked: Key | None) -> None:
        """The quickest answer to a press: take no more input, and mark the card."""
        for key, card in self.drawn.items():
            if card.look.offered:
                card.element.set(disabled=True, data_mark=key == picked and "tap")
        self.drawn = {
            key: card._replace(look=Look(mark="locked")) if card.look.offered else card
            for key, card in self.drawn.items()
        }

    def move(self, key: Key, dx: float, dy: float) -> None:
        """Where a finger has left the card, which is where its next journey starts."""
        spot = self.drawn[key].spot
        moved = self.drawn[key]._replace(spot=spot._replace(x=spot.x + dx, y=spot.y + dy))
        self.drawn = {**self.drawn, key: moved}


def _make(key: Key, look: Look, narrator: Narrator) -> Element:
    if isinstance(key, str):
        return picture(key, narrator, "button" if look.offered else "span", "placed").set(
            data_card=key
        )
    back = make("button", "card back placed").set(data_do="draw", value=key[1])
    return back.hold(make("span").set(data_number=key[1] + 1))


def _dress(key: Key, card: Element, look: Look) -> None:
    is_stand_in = key[0] == CURTAIN
    card.set(data_slot=None if is_stand_in else look.slot, data_mark=look.mark, data_bait=look.bait)
    if not isinstance(key, str):
        card.set(disabled=not look.offered)
    elif look.offered:
        card.set(disabled=False, data_do="pair", aria_pressed=str(look.chosen).lower())
    else:
        card.set(
            data_do="arrange" if look.movable else "poke",
            role="button" if look.movable else "img",
            tabindex=look.movable and "0",
            aria_pressed=look.movable and str(look.bait).lower(),
            data_number=look.number,
            data_spotlight=look.spotlight,
            data_odd=look.odd,
            data_buried=look.buried,
        )


def _label(
    back: Element,
    narrator: Narrator,
    slot: int,
    size: int,
    odds: tuple[float, ...],
    is_uneven: bool,
) -> None:
    if not odds:
        label = narrator.text("table.back", slot=slot + 1, size=size)
        back.set(aria_label=label, data_odds=None, data_percent=None, data_risk=None)
        return
    percent, risk = narrator.text.percent(odds[slot]), odds[slot]
    is_least = percent == narrator.text.percent(min(odds))
    back.set(
        aria_label=narrator.odd("chance", percent=percent, slot=slot + 1, size=size),
        data_odds=f"{risk:.10f}",
        data_percent=percent,
        data_risk=is_uneven and RISKS.get(risk, "lower" if is_least else "higher"),
    )
