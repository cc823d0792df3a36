"""Turns events into the pictures that show them, one after the other."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from ....display.frames import already_dealt, dealing, steps
from ....display.scene import Key, Mood, Motion, Scene
from ....engine.events import Baited, Dealt, Drew, Event, Lost, Paired, Shuffled, WentOut
from ....engine.rules import finders
from ....engine.seats import Seat
from ....engine.variants import ruleset
from ....engine.view import View, less_slot
from .narrator import Narrator
from .picture import Picture, keys
from .scenes import scene_of

# At normal speed. With a pair at every draw and a shuffle, a round of three stays under 3.7 s.
MILLISECONDS = {
    "deal": 750,
    "opening": 650,
    "found": 320,
    "offer": 200,
    "pick": 320,
    "pass": 360,
    "take": 520,
    "lay": 360,
    "shuffle": 420,
    "out": 420,
    # Peter's moments.
    "peter": 1500,
    "rid": 1200,
    "reveal": 1400,
    "hop": 900,
}
LINGER = 200  # the pause on a card that makes no pair, to see where it landed
OVER_YOUR_HAND, IN_A_DUEL = 120, 700  # the paw takes longer where you have something to hope for


def frames(start: View, events: Sequence[Event], narrator: Narrator) -> Iterator[Scene]:
    return (scene_of(picture, narrator) for picture in pictures(start, events, narrator))


def offering(rest: Scene) -> Iterator[Scene]:
    """Let the cards settle before a scene at rest takes input, so nobody taps a moving card."""
    if rest.phase not in ("over", "handover"):
        yield rest.locked()._replace(motion=Motion("offer", MILLISECONDS["offer"]))


def after_loading(scenes: Iterable[Scene]) -> Iterator[Scene]:
    """Shorten the opening, because the player has already waited for Python to load."""
    short = list(_shortened(scenes))
    # The hand is held out while the pairs go down, unless a computer moves first.
    if [scene.motion.kind for scene in short[-2:]] == ["opening", "offer"]:
        *earlier, opening, offer = short
        marked = offer.marking("opening", *opening.motion.leaders)
        short = [*earlier, marked._replace(motion=opening.motion)]
    yield from short


def _shortened(scenes: Iterable[Scene]) -> Iterator[Scene]:
    for scene in already_dealt(scenes):
        motion = scene.motion
        if any(isinstance(event, Drew) for event in scene.view.events) or motion.kind == "pick":
            yield scene
        elif motion.kind != "shuffle":  # before the first draw, there is no card to follow
            yield scene._replace(motion=motion._replace(milliseconds=motion.milliseconds * 2 // 3))


def pictures(
    start: View, events: Sequence[Event], narrator: Narrator, *, watching: bool = False
) -> Iterator[Picture]:
    """The pictures of these events. They come from views, so no motion gives a card away.

    Somebody `watching` did not pick the people's cards, and has to be shown those picks too.
    """
    for before, event, view, following in steps(start, events, _are_shown_together):
        base = Picture(view, "busy", narrator.caption(event), mover=getattr(event, "by", None))
        match event:
            case Dealt():
                hands = (keys(view, seat) for seat in view.hands)
                yield base._replace(motion=dealing(hands, MILLISECONDS["deal"]))
            case Drew():
                yield from _draw(before, base, narrator, following, watching)
            case Paired():
                yield _pairs(before, base, narrator)
            case Shuffled():
                yield _shuffles(before, base, narrator)
            case WentOut():
                out = view.out[len(before.out) :]
                yield _moving(base, "out", {})._replace(moods=dict.fromkeys(out, "relieved"))
            case Baited():
                yield _moving(base, "offer", {})
            case Lost(by, card):
                yield _moving(base, "reveal", {card: keys(before, by)[0]}, (card,))
                yield _moving(base, "hop", {})


def _are_shown_together(event: Event, following: Event) -> bool:
    if isinstance(event, Paired) and isinstance(following, Paired):
        return event.slot is None and following.slot is None  # the opening pairs
    return isinstance(event, Shuffled | WentOut) and type(following) is type(event)


def _moving(
    base: Picture, kind: str, origins: Mapping[Key, Key], *groups: tuple[Key, ...], longer: int = 0
) -> Picture:
    motion = Motion(kind, MILLISECONDS[kind] + longer, origins, groups)
    return base._replace(marks=motion.leaders, motion=motion)


def _draw(
    before: View, base: Picture, narrator: Narrator, following: Event | None, watching: bool
) -> Iterator[Picture]:
    after, setup, draw = base.view, narrator.setup, base.view.events[-1]
    assert isinstance(draw, Drew)
    by, giver, picked = draw.by, draw.giver, keys(before, draw.giver)[draw.slot]
    base = base._replace(giver=giver)
    if watching or by not in setup.people:
        pick = base._replace(view=before, marks=(picked,), moods={by: "hopeful"})
        suspense = IN_A_DUEL if pick.is_duel else OVER_YOUR_HAND if giver in after.eyes else 0
        hesitating = ((picked,),) if suspense else ()
        motion = Motion("pick", MILLISECONDS["pick"] + suspense, groups=hesitating)
        yield pick._replace(motion=motion, held_out=giver if pick.is_duel else None)
    now = keys(after, giver) + keys(after, by)
    then = (*less_slot(keys(before, giver), draw.slot), *keys(before, by), picked)
    origins, drawn = dict(zip(now, then, strict=True)), now[-1:]
    base = base._replace(giver=None)
    # With others in the room, Peter gets no fuss: they would hear it, or notice the wait.
    is_peter = setup.players == 1 and draw.card is not None and draw.card == ruleset(setup).odd
    if is_peter:
        moods: dict[Seat, Mood] = {by: "startled", giver: "relieved"}
        role = {by: "drawn", giver: "gone"}.get(narrator.listener or "", "passed")
        status = narrator.about_odd(f"caption.odd.{role}", name=narrator.name(by))
        base = base._replace(moods=moods, status=status)
    if by in after.eyes and giver not in after.eyes:
        taking = _moving(base, "peter" if is_peter else "take", origins, drawn)
        yield taking._replace(enlarged=drawn)
        if not isinstance(following, Paired):
            yield base._replace(marks=drawn, motion=Motion("land", LINGER))
    elif is_peter and by not in after.eyes:
        yield _moving(base, "rid", origins, drawn)
    elif isinstance(following, Paired):
        partner = keys(after, by)[following.slot or 0]
        yield _moving(base, "pass", origins, drawn)._replace(marks=(*drawn, partner))
    else:
        yield _moving(base, "pass", origins, drawn, longer=LINGER)


def _pairs(before: View, base: Picture, narrator: Narrator) -> Picture:
    pairs = [event for event in base.view.events[len(before.events) :] if isinstance(event, Paired)]
    was = {seat: list(keys(before, seat)) for seat in before.hands}
    origins: dict[Key, Key] = {}
    for pair in pairs:
        slots = before.slots_of(pair)
        origins |= {card: was[pair.by][slot] for card, slot in zip(pair.cards, slots, strict=True)}
        was[pair.by] = [key for slot, key in enumerate(was[pair.by]) if slot not in slots]
        before = before.after(pair)
    laid = tuple(origins)
    for seat, hand in was.items():
        origins.update(zip(keys(base.view, seat), hand, strict=True))
    base = base._replace(moods={pair.by: "pleased" for pair in pairs})
    last, setup = pairs[-1], narrator.setup
    if last.slot is not None:
        return _moving(base, "lay", origins, laid)._replace(enlarged=laid)
    if len(pairs) == 1 and last.by in finders(setup) and last.by in base.view.eyes:
        return _moving(base, "found", origins, laid)._replace(held_out=last.by)
    base = base._replace(status=narrator.text("caption.opening"), mover=None)
    return _moving(base, "opening", origins, laid)


def _shuffles(before: View, base: Picture, narrator: Narrator) -> Picture:
    shuffles = base.view.events[len(before.events) :]
    seats = dict.fromkeys(one.by for one in shuffles if isinstance(one, Shuffled))
    if len(seats) > 1:
        base = base._replace(status=narrator.text("caption.shuffle-all"), mover=None)
    elif base.mover in base.view.eyes and len(base.view.eyes) == 1:
        base = base._replace(held_out=base.mover)  # a person's own hand stays where they have it
    return _moving(base, "shuffle", {}, *(keys(base.view, seat) for seat in seats))
