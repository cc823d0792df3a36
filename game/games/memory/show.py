"""How Find the Pairs is shown: the table at rest, and the scenes of each turn."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from ...display import paths
from ...display.game_words import words_of
from ...display.paths import Stop, Trip
from ...display.scene import Key, Motion, Placing, Scene, Spots
from ...display.show import USUAL_FIGURES, Moment, Show
from ...display.spots import Boxes, Spot
from ...engine.moves import Event, Move
from . import computer, ending
from .narrator import Narrator
from .rules import RULES
from .scenes import View, key_of, table

# At normal speed. A miss lingers, so that everyone can take both cards in.
MILLISECONDS = {
    **{"deal": 700, "reach": 480, "flip": 260, "look": 700},
    **{"miss": 1600, "back": 160, "found": 900, "take": 450},
}


def at_rest(moment: Moment[View, Move], narrator: Narrator) -> Scene:
    if moment.result:
        return ending.scene(moment, moment.result, narrator)
    view = moment.view
    scene = _waiting(view, narrator)._replace(phase=moment.phase)
    if not any(event.by in narrator.setup.people for event in view.events):
        scene = scene._replace(hint=narrator.pair_rule())
    if moment.is_for_small_children:  # Peter remembers all that was seen, and no more
        move = computer.choose(view, moment.legal, "hard", Random(moment.actions))
        scene = scene._replace(advice=key_of(int(move.what[0])))
    return scene


def frames(view: View, events: Sequence[Event], narrator: Narrator) -> Iterator[Scene]:
    """A person's first frame already knows whose turn is next, so it can take their next tap."""
    for event, following in zip(events, (*events[1:], Event("")), strict=False):
        before, view = view, view.after_all([event])
        is_person = event.by in narrator.setup.people
        if event.kind == "flip" and not is_person:
            yield _reaching(_waiting(before, narrator), key_of(event.slots[0]), event.by)
        if event.kind == "flip" and following.kind not in ("miss", "pair"):
            motion = _turning("flip" if is_person else "look", event)
            yield _waiting(view, narrator)._replace(motion=motion)
        elif event.kind == "miss":
            yield from _miss(view, event, narrator)
        elif event.kind == "pair":
            yield from _pair(view, event, narrator)
        elif event.kind == "deal":
            yield _deal(view, narrator)


def _waiting(view: View, narrator: Narrator) -> Scene:
    if view.table.up is None:
        return table(view, narrator)
    return table(view, narrator, [view.table.up], {view.events[-1].by: "hopeful"})


def _deal(view: View, narrator: Narrator) -> Scene:
    keys = tuple(map(key_of, view.table.slots))
    origins: dict[Key, Key] = dict.fromkeys(keys, "the deck")
    motion = Motion("shuffle", MILLISECONDS["deal"], origins, (keys,), paths.deal)
    scene = table(view, narrator).locked()
    return scene._replace(status=narrator.text("caption.deal"), motion=motion, is_open=False)


def _miss(view: View, miss: Event, narrator: Narrator) -> Iterator[Scene]:
    shown = table(view, narrator, miss.slots, {miss.by: "rueful"})
    yield shown._replace(status=narrator.text("caption.miss"), motion=_turning("miss", miss))
    # The faces are gone at once, so the backs open from edge-on.
    keys = tuple(map(key_of, miss.slots))
    motion = Motion("back", MILLISECONDS["back"], groups=(keys,), route=_opening)
    yield table(view, narrator)._replace(motion=motion)


def _pair(view: View, pair: Event, narrator: Narrator) -> Iterator[Scene]:
    keys, status = tuple(map(key_of, pair.slots)), narrator.about(pair.by, "caption.pair")
    shown = table(view, narrator, pair.slots, {pair.by: "pleased"}).marking("found", *keys)
    yield shown._replace(status=status, motion=_turning("found", pair))
    motion = Motion("take", MILLISECONDS["take"], groups=(keys,))
    yield table(view, narrator, (), {pair.by: "pleased"})._replace(status=status, motion=motion)


def _turning(kind: str, event: Event) -> Motion:
    """The event's last card turns over as quickly as ever, however long the scene lasts."""
    route = partial(_turn_over, MILLISECONDS["flip"] / MILLISECONDS[kind])
    return Motion(kind, MILLISECONDS[kind], groups=((key_of(event.slots[-1]),),), route=route)


def _turn_over(part: float, trip: Trip) -> list[Stop]:
    lifted = trip.end._replace(width=trip.end.width * 1.12)
    return [Stop(0, trip.end), Stop(part * 0.4, lifted, turn=0.0), Stop(part, trip.end)]


def _opening(trip: Trip) -> list[Stop]:
    return [Stop(0, trip.end, turn=0.0)]


def _reaching(scene: Scene, key: Key, seat: str) -> Scene:
    """A computer's paw goes from its owner to the card, and leads the eye there."""

    def place(boxes: Boxes) -> Placing:
        cards = scene.place(boxes).cards
        card, size = cards[key], min(max(cards[key].width * 0.6, 34), 90)
        home = boxes[f"figure {seat}"].spot(0, 0, size * 0.6)
        return Placing(cards, {"paw": Spot(card.x, card.y - size * 0.6, size), "home": home})

    def stops(_before: Spots, now: Placing, _deck: Spot) -> dict[str, list[Stop]]:
        return {"paw": [Stop(0, now.props["home"]), Stop(0.75, now.props["paw"])]}

    return scene._replace(place=place, motion=Motion("pick", MILLISECONDS["reach"], props=stops))


SHOW = Show(
    RULES,
    Narrator,
    at_rest,
    frames,
    words_of(__package__),
    figures={**USUAL_FIGURES, "stats.best": "best"},
    patience=6,  # the finger gives pairs away, so a child gets time to remember first
)
