"""The scenes of each event. The queen and the moon take their time, and all else is brisk."""

from collections.abc import Iterator, Sequence

from ....display import paths
from ....display.frames import dealing, steps
from ....display.paths import Stop, Trip
from ....display.scene import Key, Look, Mood, Motion, Scene
from ....engine.moves import Event
from .. import bits
from ..table import in_order
from . import looks
from .narrator import Narrator
from .scenes import View, giver_of, layout, scene_of

QUEEN = "QS"
# At normal speed. A card stays in sight until its trick is taken, so its own flight can be short.
MILLISECONDS = {
    **{"deal": 700, "pass": 300, "receive": 1100, "sort": 240},
    **{"own play": 160, "play": 250, "trick": 340, "costly trick": 540, "gather": 200},
    **{"break": 700, "queen": 1200, "queen's trick": 900, "moon": 2800},
}


def frames(start: View, events: Sequence[Event], narrator: Narrator) -> Iterator[Scene]:
    for before, event, view, _ in steps(start, events):
        table, seats = view.table, len(narrator.setup.order)
        match event.kind:
            case "deal" if len(table.hands) == seats:
                yield _deal(view, narrator)
            case "pass" if event.by in view.eyes:
                yield _pass(view, event, narrator)
            case "receive" if len(table.received) == seats and view.eyes:
                yield from _receive(view, narrator)
            case "play":
                yield _play(before, view, event, narrator)
            case "trick":
                yield from _trick(before, view, event, narrator)
            case "moon":
                yield _moon(view, event, narrator)


def _motion(kind: str, cards: Sequence[Key], route: paths.Route) -> Motion:
    return Motion(kind, MILLISECONDS[kind], groups=(tuple(cards),), route=route)


def _deal(view: View, narrator: Narrator) -> Scene:
    lying = layout(view, narrator)
    hands = (lying[seat] for seat in narrator.setup.order)
    scene = scene_of(view, narrator, lying, narrator.text("caption.deal"))
    return scene._replace(motion=dealing(hands, MILLISECONDS["deal"]))


def _pass(view: View, event: Event, narrator: Narrator) -> Scene:
    lying, cards = layout(view, narrator), in_order(event.cards)
    lying["leaving"] = {card: Look(card) for card in cards}
    status = narrator.text("pass.going", receiver=narrator.name(event.to))
    scene = scene_of(view, narrator, lying, status, {event.to: "hopeful"}, taker=event.to)
    return scene._replace(motion=_motion("pass", cards, paths.slide), mover=event.by)


def _receive(view: View, narrator: Narrator) -> Iterator[Scene]:
    """Show the passed cards in the middle, and then sort them into the hand."""
    table, (seat, *_), lying = view.table, view.eyes, layout(view, narrator)
    giver = giver_of(table, seat)
    cards = in_order(table.received[seat])
    status = narrator.text("pass.coming", giver=narrator.name(giver))
    origins: dict[Key, Key] = {card: (giver, slot) for slot, card in enumerate(cards)}
    arriving = _motion("receive", cards, paths.take)._replace(origins=origins)
    scene = scene_of(view, narrator, lying, status, {giver: "pleased"}, laid_out=cards)
    yield scene._replace(motion=arriving, sound="found")
    scene = scene_of(view, narrator, lying, status)
    yield scene._replace(motion=_motion("sort", cards, paths.slide))


def _play(before: View, view: View, event: Event, narrator: Narrator) -> Scene:
    table, seat, card = view.table, event.by, str(event.cards[0])
    status, moods = narrator.about(seat, "trick.plays"), dict[str, Mood]()
    is_seen, lying = seat in view.eyes, layout(view, narrator)
    motion, sound = _motion("play", [card], paths.slide if is_seen else _turn_up), "pick"
    if is_seen and table.hands[seat]:  # a person has just chosen it, unless it is the last
        motion = motion._replace(milliseconds=MILLISECONDS["own play"])
    if table.hearts_are_broken and not before.table.hearts_are_broken:
        status, sound = narrator.text("trick.broken"), "wrong"
        motion = motion._replace(milliseconds=MILLISECONDS["break"], route=paths.take)
    if card == QUEEN:
        status, sound = narrator.text("trick.queen"), "rid"
        moods = {other: "startled" for other in table.hands if other != seat}
        motion = _motion("queen", [card], lambda trip: paths.loom(trip, trip.end.width * 2))
        lying["trick"][card] = lying["trick"][card]._replace(mark="queen")
    origins: dict[Key, Key] = {} if is_seen else {card: (seat, len(table.hands[seat]))}
    light = "queen" if card == QUEEN else None
    scene = scene_of(view, narrator, lying, status, moods, light=light)
    return scene._replace(motion=motion._replace(origins=origins), mover=seat, sound=sound)


def _trick(before: View, view: View, event: Event, narrator: Narrator) -> Iterator[Scene]:
    """Ring the trick's best card, and then send the trick to its taker."""
    taker, cards, lying = event.by, before.table.trick, layout(before, narrator)
    status, moods = narrator.trick(taker, event.number), _moods(view, event)
    lying["trick"] = looks.won_by(lying["trick"], taker)
    why = narrator.text("trick.why", suit=narrator.suit_of(cards[0]))
    hint = why if view.table.is_first_deal else ""
    scene = scene_of(before, narrator, lying, status, moods)._replace(hint=hint)
    kind = "queen's trick" if QUEEN in cards else "costly trick" if event.number else "trick"
    yield scene._replace(motion=Motion("trick", MILLISECONDS[kind]), mover=taker)
    gathered = layout(view, narrator)
    gathered["leaving"] = {card: Look(card) for card in cards}
    scene = scene_of(view, narrator, gathered, status, moods, taker=taker)._replace(hint=hint)
    yield scene._replace(motion=_motion("gather", cards, paths.slide), mover=taker)


def _moods(view: View, trick: Event) -> dict[str, Mood]:
    if trick.number and view.table.shooter == trick.by:
        return {seat: "pleased" if seat == trick.by else "startled" for seat in view.table.hands}
    if QUEEN in trick.cards:
        return {seat: "rueful" if seat == trick.by else "relieved" for seat in view.table.hands}
    if trick.number:
        return {trick.by: "pleased" if trick.number < 0 else "startled"}
    return {}


def _moon(view: View, event: Event, narrator: Narrator) -> Scene:
    lying = layout(view, narrator)
    lying["sky"] = {"moon": Look(thing="moon")}
    moods: dict[str, Mood] = dict.fromkeys(view.table.hands, "startled")
    status = narrator.about(event.by, "log.moon")
    scene = scene_of(view, narrator, lying, status, moods | {event.by: "cheering"}, light="moon")
    key = "trick.moon-subtracts" if view.table.moon_subtracts else "trick.moon"
    hint = narrator.text(key, points=narrator.points(bits.MOON))
    motion = Motion("moon", MILLISECONDS["moon"])
    return scene._replace(motion=motion, hint=hint, mover=event.by, sound="cheer")


def _turn_up(trip: Trip) -> list[Stop]:
    return [Stop(0, trip.start), Stop(0.3, trip.at(0.5), turn=0.0), Stop(0.8, trip.end)]
