"""One picture of the table, as data: all that the stage needs to draw it, for any game."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from ..engine.cards import Card
from ..engine.protocol import View
from ..engine.seats import Order, Seat
from ..player.evening import Evening
from . import paths
from .paths import Route, Stop
from .presses import Key as Key
from .presses import Press
from .spots import Boxes, Spot

# What the table waits for. The reference says what each means, as `data-phase`.
Phase = Literal["busy", "your-turn", "handover", "over", "pairing", "review", "replay"]
Mood = Literal["calm", "hopeful", "pleased", "startled", "relieved", "rueful", "cheering"]
# `data_out=True` is the attribute `data-out`. None and False leave an attribute out.
Attributes = Mapping[str, str | int | bool | None]
Spots = Mapping[Key, Spot]


class Look(NamedTuple):
    """A card, or another thing on the table, such as a token or a button."""

    face: Card | None = None  # None shows the back
    label: str = ""  # its accessible name; a face has its card's name anyway
    press: Press = None  # what a press on it means. With one, it is a button.
    move: str = ""  # its `data-move`, if that press is a legal move
    slot: int | None = None
    mark: str | None = None  # gives it a ring, and names the reason for the styles
    attributes: Attributes = {}  # `data_focus` draws the keyboard to it
    drawing: str = ""  # our own markup, after a face, on a back or in a thing
    thing: str = ""  # the class of something that is no card
    stays_button: bool = False  # disabled while it has no press, so that its node is kept
    gesture: str = ""  # "tap" if a quick second press counts too, or a gesture of the game's own

    def offering(self, press: Press, move: str = "", **more: str | int | bool | None) -> "Look":
        """The same look with this press, and with `more` attributes."""
        return self._replace(press=press, move=move, attributes={**self.attributes, **more})

    def locked(self) -> "Look":
        return self._replace(press=None, move="", stays_button=True) if self.press else self


# The looks in each holder, in order. A holder is a seat's hand, "tray SEAT", "tools SEAT", an
# element of the page with that `data-holder`, or else a `data-zone` in the middle of the table.
Layout = Mapping[str, Mapping[Key, Look]]


class Placing(NamedTuple):
    cards: Spots  # a look without a spot is left to the styles
    props: Mapping[str, Spot] = {}  # "paw", "peter" or "finger"


class Motion(NamedTuple):
    """How a scene follows from the one before. Cards that it does not name slide into place."""

    kind: str = "rest"  # also names its sound
    milliseconds: int = 0  # at normal speed
    origins: Mapping[Key, Key] = {}  # what a card was in the last scene, where that differs
    groups: tuple[tuple[Key, ...], ...] = ()  # the cards that it is about, as they move together
    route: Route = paths.slide  # of those cards
    # The stops of the props, from the cards' last spots, the new placing and the deck's spot.
    props: Callable[[Spots, Placing, Spot], Mapping[str, list[Stop]]] | None = None

    @property
    def leaders(self) -> tuple[Key, ...]:
        return sum(self.groups, ())


class Plate(NamedTuple):
    """A seat's character and name card."""

    label: str = ""  # its accessible name, if that says more than the player's name
    mood: Mood = "calm"
    score: int | None = None
    badge: str = ""  # shown beside the name
    is_out: bool = False
    gets_print: bool = False  # for losing this game
    stars: float = 0  # in an evening
    wears_crown: bool = False  # for winning a match or an evening
    angle: int = 0  # turned to face somebody who sits at that edge of the device


class Glimpse(NamedTuple):
    """A card that is up for a moment. It is told and spoken, but kept out of the history."""

    card: Card
    where: str  # the words before its name


class Scene(NamedTuple):
    view: View
    looks: Layout
    place: Callable[[Boxes], Placing]
    phase: Phase = "busy"
    status: str = ""
    hint: str = ""
    mover: Seat | None = None
    plates: Mapping[Seat, Plate] = {}
    motion: Motion = Motion()
    attributes: Mapping[str, Attributes] = {}  # of other elements, by "#id" or by holder
    winners: Order | None = None  # None until the ending is shown
    bottom: Seat | None = None  # who sits nearest, unless it is whoever has the device
    sound: str = ""  # empty for the motion's own sound
    spoken: str = ""  # said aloud to a child who cannot read; at rest, in place of the status
    outcome: str = ""  # the result in a line, which is shared with the link to the deal
    glimpse: Glimpse | None = None
    # Its presses count even while it plays as a frame. One that comes while the next scene is being
    # drawn waits for that scene, and then means what the same key means there.
    is_open: bool = False
    advice: Key | None = None  # the card to point at for a hesitant child; None if any will do
    can_skip: bool = False  # no person has anything left to do
    evening: Evening | None = None  # as it stood before this game

    def all_looks(self) -> dict[Key, Look]:
        """The looks of all holders together."""
        return {key: look for held in self.looks.values() for key, look in held.items()}

    def offered(self) -> list[Key]:
        """The keys of all looks that answer a press."""
        return [key for key, look in self.all_looks().items() if look.press]

    def locked(self) -> "Scene":
        """The same picture, but it takes no press."""
        return self._changing(lambda _, look: look.locked())._replace(phase="busy")

    def marking(self, mark: str, *keys: Key) -> "Scene":
        """The same scene with this mark on these cards, and no other marks."""
        return self._changing(lambda key, look: look._replace(mark=mark if key in keys else None))

    def pointing_at(self, key: Key) -> "Scene":
        """The same scene with Peter's finger pointing at this card."""

        def place(boxes: Boxes) -> Placing:
            cards, props = self.place(boxes)
            card, size = cards[key], max(cards[key].width * 0.7, 40)
            finger = Spot(card.x, card.y - card.width * 0.35 - size * 0.3, size)
            return Placing(cards, {**props, "finger": finger})

        return self._replace(place=place)

    def _changing(self, change: Callable[[Key, Look], Look]) -> "Scene":
        looks = {
            holder: {key: change(key, look) for key, look in held.items()}
            for holder, held in self.looks.items()
        }
        return self._replace(looks=looks)
