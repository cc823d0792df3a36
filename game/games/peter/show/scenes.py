"""Makes a scene for the stage of one of Black Peter's pictures."""

from functools import partial

from ....display.scene import Plate, Scene
from ....engine.cards import without
from . import flat_table
from .looks import layout
from .narrator import Narrator
from .picture import Picture
from .placing import place
from .routes import routed

NAMED_ALOUD = ("take", "peter", "lay")
PUZZLE_TUNES = {True: "cheer", False: "sorry", None: ""}


def scene_of(picture: Picture, narrator: Narrator) -> Scene:
    view, setup, text, phase = picture.view, narrator.setup, narrator.text, picture.phase
    lost, is_open = view.lost, phase == "replay"
    is_flat = setup.device == "flat" and not lost and not is_open
    looks = layout(picture, narrator)
    held = picture.enlarged[0] if picture.motion.kind in NAMED_ALOUD else None
    # A helped child's voice would give their cards away to the others in the room.
    is_secret = setup.players > 1 and not narrator.is_for_small_children
    spoken = narrator.card(held) if isinstance(held, str) and not is_secret else ""
    return Scene(
        view,
        {**looks, **flat_table.buttons(view, narrator)} if setup.device == "flat" else looks,
        partial(place, picture, narrator.variant),
        phase,
        picture.status,
        picture.hint,
        picture.mover,
        plates={
            seat: Plate(
                text("seat.label", name=narrator.name(seat), count=len(view.hands[seat])),
                picture.mood_of(seat),
                score=view.laid_by.count(seat),
                is_out=seat in view.out,
                gets_print=bool(lost and lost.by == seat and picture.motion.kind != "reveal"),
                angle=flat_table.angle(setup, seat) if is_flat else 0,
            )
            for seat in setup.order
        },
        motion=routed(picture.motion),
        attributes={
            "#table": {
                "data_flat": is_flat,
                "data_own_staged": view.eyes[:1] == (picture.held_out,),
                "data_open": is_open,
                "data_handless": bool(is_open and lost),
                "data_solved": picture.solved is not None and str(picture.solved).lower(),
                "data_words": narrator.variant.has_words,
                "data_duel": picture.is_duel,
                "data_loser": lost and phase == "over" and lost.by,
            },
            "pairs": {"aria_label": text("table.pairs", count=len(view.laid_by))},
            "#shuffle": {"disabled": phase != "review" or picture.mover in view.out},
        },
        winners=without(setup.order, lost.by) if lost and not is_open else None,
        bottom="you" if setup.device == "flat" else None,
        sound=PUZZLE_TUNES[picture.solved] if phase == "over" else "",
        spoken=text("button.hand-on") if is_secret and phase == "review" else spoken,
        can_skip=not lost and all(person in view.out for person in setup.people),
    )
