"""Turns events into the scenes that show them, one after the other."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product, zip_longest

from ..engine.events import Dealt, Drew, Event, Lost, Paired, Shuffled, WentOut
from ..engine.seats import SEATS
from ..engine.view import View, less_slot
from .narrator import Narrator
from .scene import Key, Motion, Scene, keys

# At normal speed. A round of three draws adds up to about four seconds.
MILLISECONDS = {
    "deal": 150,
    "opening": 520,
    "tap": 70,
    "pick": 320,
    "pass": 520,
    "take": 750,
    "match": 180,
    "lay": 620,
    "shuffle": 780,
    "settle": 50,
    "out": 700,
    "reveal": 1500,
}
PACKET = 4  # cards that are dealt together
ALL_OPENING_PAIRS = 4000  # a full deck has about twenty of them


def frames(view: View, events: Sequence[Event], narrator: Narrator) -> Iterator[Scene]:
    """Each scene is made from views alone, so no motion can give away a hidden card."""
    opening_pairs = sum(isinstance(event, Paired) and event.slot is None for event in events)
    before = view
    for event, following in zip_longest(events, events[1:]):
        view = view.after(event)
        if isinstance(event, Shuffled) and isinstance(following, Shuffled):
            continue  # both computers shuffle in one scene
        for scene in _scenes(before, view, narrator):
            if scene.motion.kind == "opening":
                length = min(scene.motion.milliseconds, ALL_OPENING_PAIRS // opening_pairs)
                yield scene._replace(motion=scene.motion._replace(milliseconds=length))
            else:
                yield scene
        before = view


def _scenes(before: View, after: View, narrator: Narrator) -> Iterator[Scene]:
    event = after.events[-1]
    base = Scene(after, "busy", narrator.caption(event), mover=getattr(event, "by", None))

    def still(kind: str, *marks: Key) -> Scene:
        return base._replace(view=before, marks=marks, motion=Motion(kind, MILLISECONDS[kind]))

    def moving(kind: str, origins: Mapping[Key, Key], *groups: tuple[Key, ...]) -> Scene:
        motion = Motion(kind, MILLISECONDS[kind], origins, groups)
        return base._replace(marks=motion.leaders, motion=motion)

    match event:
        case Dealt():
            yield from _deal(base)
        case Drew(by, giver, slot):
            base, picked = base._replace(giver=giver), keys(before, giver)[slot]
            yield still("tap" if by in narrator.setup.people else "pick", picked)
            now = keys(after, giver) + keys(after, by)
            then = (*less_slot(keys(before, giver), slot), *keys(before, by), picked)
            turns_over = by in after.eyes and giver not in after.eyes
            origins = dict(zip(now, then, strict=True))
            yield moving("take" if turns_over else "pass", origins, now[-1:])
        case Paired(by, cards, slot):
            leaving = [keys(before, by)[index] for index in before.slots_of(event)]
            if slot is not None:
                yield still("match", *leaving)
            staying = [key for key in keys(before, by) if key not in leaving]
            origins = dict(zip((*keys(after, by), *cards), staying + leaving, strict=True))
            yield moving("opening" if slot is None else "lay", origins, cards)
        case Shuffled():
            shuffles = after.events[len(before.events) :]
            hands = [keys(after, one.by) for one in shuffles if isinstance(one, Shuffled)]
            if len(hands) > 1:
                base = base._replace(status=narrator.text("caption.shuffle-both"), mover=None)
            yield moving("shuffle", {key: key for hand in hands for key in hand}, *hands)
            yield moving("settle", {})  # the marks go now: with the next turn's, too much at once
        case WentOut():
            yield moving("out", {})
        case Lost(by, card):
            yield moving("reveal", {card: keys(before, by)[0]}, (card,))


def _deal(dealt: Scene) -> Iterator[Scene]:
    """A cleared table, and then a packet for each seat in turn, until all have their cards."""
    hands = dealt.view.hands
    view = dealt.view._replace(hands=dict.fromkeys(SEATS, ()))
    yield dealt._replace(view=view, motion=Motion("deal", MILLISECONDS["deal"]))
    for held, seat in product(range(0, max(map(len, hands.values())), PACKET), SEATS):
        view = view._replace(hands={**view.hands, seat: hands[seat][: held + PACKET]})
        hand = keys(view, seat)
        if packet := hand[held:]:
            motion = Motion("deal", MILLISECONDS["deal"], {k: k for k in hand[:held]}, (packet,))
            yield dealt._replace(view=view, motion=motion)
