"""The scenes of each event."""

from collections.abc import Iterator, Sequence

from ....display import paths
from ....display.frames import dealing, steps
from ....display.scene import Key, Motion, Scene
from ....engine.moves import Event
from ..table import Table
from . import prompts
from .looks import STOCK, Looks, View, discards_of, hand_of
from .narrator import Narrator
from .scenes import scene_of

# At normal speed.
MILLISECONDS = {
    **{"deal": 700, "open": 450, "turn": 140, "play": 800, "draw": 700, "take": 900},
    **{"wish": 800, "call": 800, "forgot": 1700, "skip": 750, "reverse": 700, "pass": 700},
    **{"again": 700, "reshuffle": 800, "show": 1100},
}
OWN_PLAY, LAST_PLAY, EACH_TAKEN = 420, 1200, 90
READING = 1500  # for a card that was drawn, before the curtain hides it
SOUNDS = {
    **{"play": "pick", "draw": "tap", "take": "wrong", "wish": "found", "call": "out"},
    **{"forgot": "hop", "again": "hop", "skip": "poke", "reverse": "poke", "reshuffle": "shuffle"},
}


def frames(start: View, events: Sequence[Event], narrator: Narrator) -> Iterator[Scene]:
    for before, event, view, following in steps(start, events, _is_one_sweep):
        kind, is_own = event.kind, event.by in view.eyes
        # A person's own call holds nothing up, since the card is about to follow. A call
        # that was made for a child is shown.
        is_skipped = kind == "call" and not narrator.helps(event.by) if is_own else kind == "turn"
        if kind not in MILLISECONDS or is_skipped:
            continue
        scene = scene_of(view, narrator, Looks(view, narrator, event).layout(), event)
        told = narrator.line(following if following and kind == "show" else event)
        status = told.sentence if told else ""
        scene = scene._replace(
            status=prompts.prompt(view.table, narrator) if kind == "turn" else status,
            hint=prompts.explanation(event, before.table, view.table, narrator),
            motion=_motion(event, before.table, view),
            sound=SOUNDS.get(kind, ""),
            spoken=narrator.call if kind == "call" else "",
        )
        yield scene
        if kind in ("draw", "take") and is_own and _curtain_may_fall(following, narrator):
            marked = scene.marking("drawn", *scene.motion.leaders)
            yield marked._replace(motion=Motion("read", READING), sound="")


def _curtain_may_fall(following: Event | None, narrator: Narrator) -> bool:
    """Whether the turn is over at a table where hands are hidden between turns."""
    setup = narrator.setup
    return setup.players > 1 and not setup.has_open_hands and following is not None


def _is_one_sweep(event: Event, following: Event) -> bool:
    """Whether both events deal a hand or both show one, which all seats do at once."""
    return event.kind == following.kind and event.kind in ("deal", "show")


def _motion(event: Event, before: Table, view: View) -> Motion:
    kind, seat, table = event.kind, event.by, view.table
    motion = Motion(kind, MILLISECONDS[kind])
    top: Key = next(reversed(discards_of(table)), "")
    origins: dict[Key, Key] = {}
    route = paths.take
    match kind:
        case "deal":
            return dealing((hand_of(table, seat) for seat in table.order), motion.milliseconds)
        case "open":
            origins = {top: STOCK}
        case "play":
            left = hand_of(table, seat)
            origins = {top: next(key for key in hand_of(before, seat) if key not in left)}
            if not left:
                motion, route = motion._replace(milliseconds=LAST_PLAY), paths.cross
            elif seat in view.eyes:
                motion, route = motion._replace(milliseconds=OWN_PLAY), paths.lay
        case "draw" | "take":
            held = hand_of(before, seat)
            origins = {key: STOCK for key in hand_of(table, seat) if key not in held}
            if len(origins) > 1:
                more = EACH_TAKEN * min(len(origins), 10)
                motion = motion._replace(milliseconds=motion.milliseconds + more)
                route = paths.one_by_one
        case "wish" if seat in view.eyes:
            origins, route = {"wish": f"wish {event.suit}"}, paths.lay
            motion = motion._replace(milliseconds=OWN_PLAY)
        case "reshuffle":
            origins, route = {STOCK: top}, paths.lay
    return motion._replace(origins=origins, groups=(tuple(origins),), route=route)
