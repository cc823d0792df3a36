"""The nodes of the cards and of all else that a scene puts on the table. They are reused by key."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from ..display.card_svg import face
from ..display.narrator import Narrator
from ..display.scene import Key, Layout, Look, Spots
from ..display.spots import MIDDLE, Spot
from ..engine.cards import Card
from ..games import GAMES
from . import lettering
from .dom import Element, Js, Value, loader, make

DIGIT_SIZES = (26, 16, 12, 9)  # pixels
MOST_NODES = 100  # for reuse: enough for a whole deck, but not for each card in each hand
ART: str = loader.art


class Drawn(NamedTuple):
    element: Element
    look: Look
    spot: Spot | None


def picture(card: Card, narrator: Narrator) -> Element:
    """Return a card for use off the table. An empty name gives a back."""
    if not card:
        return make("span", "card back")
    element = lettering.draw(make("span", "card face"), _face(card, narrator))
    language = narrator.setup.language_of(card) or None
    return element.attributes(role="img", aria_label=narrator.card(card), lang=language)


def place(element: Element, spot: Spot, dx: float = 0, dy: float = 0) -> None:
    width, height = spot.width, spot.width * spot.tall
    # Only a few sizes of type, because the browser prepares the font anew for each.
    least = 12 if spot.layer >= MIDDLE else 9  # what is held out must be easy to read
    digits = next(size for size in DIGIT_SIZES if size <= max(width / 3.6, least))
    element.css_text(
        f"--width:{width:.1f}px;width:{width:.1f}px;height:{height:.1f}px;font-size:{digits}px;"
        f"translate:{spot.x + dx - width / 2:.1f}px {spot.y + dy - height / 2:.1f}px;"
        f"transform:rotate({spot.angle}deg)" + (f";z-index:{spot.layer}" if spot.layer else "")
    )


class Cards:
    def __init__(self) -> None:
        self.drawn: Mapping[Key, Drawn] = {}
        self._elements: dict[tuple[Key, bool], Element] = {}  # by key, and by being a button
        self._prepared: dict[Key, Element] = {}
        self._filled: set[Element] = set()  # the holders
        self._narrator: Narrator
        self._wording: object = None

    @property
    def spots(self) -> Spots:
        return {key: card.spot for key, card in self.drawn.items() if card.spot}

    def key_of(self, node: Js) -> Key | None:
        """Return the key of a button on the table."""
        value = node.getAttribute("value")
        return next((key for key in self.drawn if _value(key) == value), None)

    def prepare(self, looks: Layout, narrator: Narrator) -> None:
        """Make the nodes that a scene needs. Nothing changes on the table yet."""
        setup, self._narrator = narrator.setup, narrator
        wording = narrator.text, setup.variant, setup.own_deck, setup.deck_languages
        if wording != self._wording:
            self._wording, self._elements = wording, {}
        self._prepared = {}
        for held in looks.values():
            for key, look in held.items():
                kind = key, _is_button(look)
                if not (element := self._elements.pop(kind, None)):
                    element = make("button" if _is_button(look) else "span")
                    self._paint(element, look)
                self._prepared[key] = self._elements[kind] = element  # the latest come last
        for kind in list(self._elements)[: -max(MOST_NODES, 2 * len(self._prepared))]:
            del self._elements[kind]

    def element(self, key: Key) -> Element:
        """Return the node for a key of the scene that was prepared last."""
        return self._prepared[key]

    def arrange(self, looks: Layout, spots: Spots, holder: Callable[[str], Element]) -> None:
        """Put each look in its holder and on its spot. Only nodes that differ are touched."""
        drawn, filled = {}, set()
        for name, held in looks.items():
            for key, look in held.items():
                drawn[key] = now = Drawn(self._prepared[key], look, spots.get(key))
                before = self.drawn.get(key)
                if not before or before[:2] != now[:2] or bool(before.spot) != bool(now.spot):
                    self._dress(key, now)
                if now.spot and now != before:
                    place(now.element, now.spot)
            filled.add(holder(name).children(*(drawn[key].element for key in held)))
        for emptied in self._filled - filled:
            emptied.children()
        self.drawn, self._filled = drawn, filled

    def lock(self, picked: Key | None) -> None:
        """Disable every card and mark the picked one, as the quickest answer to a press."""
        drawn = dict(self.drawn)
        for key, card in self.drawn.items():
            if card.look.press:
                mark = "tap" if key == picked and not card.look.thing else None
                locked: dict[str, Value] = {"disabled": True, "data_move": None, "data_mark": mark}
                card.element.replace_attributes({**card.element.replaced, **locked})
                drawn[key] = card._replace(look=card.look.locked()._replace(mark="locked"))
        self.drawn = drawn

    def shift(self, key: Key, dx: float = 0, dy: float = 0, *, pressed: bool = False) -> None:
        """Show a card under a finger, or back on its spot."""
        if (card := self.drawn.get(key)) and card.spot:
            place(card.element.attributes(data_pressed=pressed), card.spot, dx, dy)

    def leave_at(self, key: Key, dx: float, dy: float) -> None:
        """Note where a finger has left the card, so that its next journey starts there."""
        spot = self.spots[key]
        moved = self.drawn[key]._replace(spot=spot._replace(x=spot.x + dx, y=spot.y + dy))
        self.drawn = {**self.drawn, key: moved}

    def _paint(self, element: Element, look: Look) -> None:
        card = look.face
        lettering.draw(element, (_face(card, self._narrator) if card else "") + look.drawing)

    def _dress(self, key: Key, card: Drawn) -> None:
        look, is_button = card.look, _is_button(card.look)
        label = look.label or (look.face and self._narrator.card(look.face)) or None
        kind = look.thing or ("card face" if look.face else "card back")
        # A label of the game's own is in the page's language.
        language = look.face and not look.label and self._narrator.setup.language_of(look.face)
        self._paint(card.element, look)
        card.element.replace_attributes(
            {
                "class": f"{kind} placed" if card.spot else kind,
                "aria_label": label,
                "lang": language or None,
                "role": label and not is_button and "img",
                "value": is_button and _value(key),
                "disabled": is_button and not look.press,
                "data_do": look.gesture or ("press" if is_button else not look.thing and "poke"),
                "data_card": look.face,
                "data_slot": look.slot,
                "data_move": look.move or None,
                "data_mark": look.mark,
                **look.attributes,
            }
        )


def _face(card: Card, narrator: Narrator) -> str:
    own = _own_faces(narrator.setup.game)(card, ART)
    return own or face(card, narrator.writing(card), ART, narrator.setup.language_of(card))


@cache
def _own_faces(game: str) -> Callable[[Card, str], str]:
    """Return the `face` of the game's faces.py. It gives "" for a card that it does not draw."""
    listing = GAMES[game]
    return listing.part("faces").face if listing.has("faces") else lambda *_: ""


def _is_button(look: Look) -> bool:
    return look.stays_button or look.press is not None


def _value(key: Key) -> str:
    return key if isinstance(key, str) else f"{key[0]} {key[1]}"
