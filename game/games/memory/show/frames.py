"""The scenes of each turn."""

from collections.abc import Iterator, Sequence
from functools import partial

from ....display.frames import dealing, steps
from ....display.paths import Stop, Trip
from ....display.scene import Key, Motion, Placing, Scene, Spots
from ....display.spots import Boxes, Spot
from ....engine.moves import Event
from ..rules import steps_left
from .narrator import Narrator
from .scenes import View, key_of, scene_of, waiting

# At normal speed. A miss lingers, so that everyone can take both cards in.
MILLISECONDS = {
    **{"deal": 700, "reach": 480, "flip": 260, "look": 700},
    **{"miss": 1600, "back": 160, "found": 900, "take": 450, "cream": 1500},
}


def frames(start: View, events: Sequence[Event], narrator: Narrator) -> Iterator[Scene]:
    """The scenes of these events. Each knows whose turn is next, so it can take their tap."""
    for before, event, view, following in steps(start, events):
        is_person = event.by in narrator.setup.people
        if event.kind == "flip" and not is_person:
            yield _reaching(waiting(before, narrator), key_of(event.slots[0]), event.by)
        if event.kind == "flip" and not (following and following.kind in ("miss", "pair")):
            motion = _turning("flip" if is_person else "look", event)
            yield waiting(view, narrator)._replace(motion=motion)
        elif event.kind == "miss":
            yield from _miss(view, event, narrator)
        elif event.kind == "pair":
            yield from _pair(view, event, narrator)
        elif event.kind == "cream":
            yield _cream(before, narrator)
        elif event.kind == "deal":
            yield _deal(view, narrator)


def _deal(view: View, narrator: Narrator) -> Scene:
    motion = dealing([map(key_of, view.table.slots)], MILLISECONDS["deal"])._replace(kind="shuffle")
    scene = scene_of(view, narrator).locked()
    return scene._replace(status=narrator.text("caption.deal"), motion=motion, is_open=False)


def _cream(view: View, narrator: Narrator) -> Scene:
    scene = scene_of(view, narrator, (), dict.fromkeys(narrator.setup.order, "startled")).locked()
    motion, status = Motion("cream", MILLISECONDS["cream"]), narrator.text("told.cream")
    return scene._replace(status=status, motion=motion, sound="peter", mover=None, is_open=False)


def _miss(view: View, miss: Event, narrator: Narrator) -> Iterator[Scene]:
    shown = scene_of(view, narrator, miss.slots, {miss.by: "rueful"})
    shown = shown._replace(status=narrator.text("caption.miss"), motion=_turning("miss", miss))
    if steps_left(narrator.setup, view.table) == 0:  # nobody is next
        yield shown.locked()._replace(mover=None, is_open=False)
        return
    yield shown
    # The faces are gone at once, so the backs open from edge-on.
    keys = tuple(map(key_of, miss.slots))
    motion = Motion("back", MILLISECONDS["back"], groups=(keys,), route=_opening)
    yield scene_of(view, narrator)._replace(motion=motion)


def _pair(view: View, pair: Event, narrator: Narrator) -> Iterator[Scene]:
    keys, status = tuple(map(key_of, pair.slots)), narrator.about(pair.by, "caption.pair")
    shown = scene_of(view, narrator, pair.slots, {pair.by: "pleased"}).marking("found", *keys)
    yield shown._replace(status=status, motion=_turning("found", pair))
    motion = Motion("take", MILLISECONDS["take"], groups=(keys,))
    yield scene_of(view, narrator, (), {pair.by: "pleased"})._replace(status=status, motion=motion)


def _turning(kind: str, event: Event) -> Motion:
    """The motion that turns the event's last card, at one speed however long the scene is."""
    route = partial(_turn_over, MILLISECONDS["flip"] / MILLISECONDS[kind])
    return Motion(kind, MILLISECONDS[kind], groups=((key_of(event.slots[-1]),),), route=route)


def _turn_over(part: float, trip: Trip) -> list[Stop]:
    lifted = trip.end._replace(width=trip.end.width * 1.12)
    return [Stop(0, trip.end), Stop(part * 0.4, lifted, turn=0.0), Stop(part, trip.end)]


def _opening(trip: Trip) -> list[Stop]:
    return [Stop(0, trip.end, turn=0.0)]


def _reaching(scene: Scene, key: Key, seat: str) -> Scene:
    """The same scene with a computer's paw, which leads the eye from its seat to the card."""

    def place(boxes: Boxes) -> Placing:
        cards = scene.place(boxes).cards
        card, size = cards[key], min(max(cards[key].width * 0.6, 34), 90)
        home = boxes[f"figure {seat}"].spot(0, 0, size * 0.6)
        return Placing(cards, {"paw": Spot(card.x, card.y - size * 0.6, size), "home": home})

    def stops(_before: Spots, now: Placing, _deck: Spot) -> dict[str, list[Stop]]:
        return {"paw": [Stop(0, now.props["home"]), Stop(0.75, now.props["paw"])]}

    return scene._replace(place=place, motion=Motion("pick", MILLISECONDS["reach"], props=stops))
