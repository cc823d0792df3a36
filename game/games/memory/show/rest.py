"""The table while it waits for a person."""

from random import Random

from ....display.scene import Scene
from ....display.show import Moment
from ....engine.moves import Move
from .. import computer
from ..together import TOGETHER
from . import ending
from .narrator import Narrator
from .scenes import View, key_of, waiting


def at_rest(moment: Moment[View, Move], narrator: Narrator) -> Scene:
    if moment.result:
        return ending.scene(moment, moment.result, narrator)
    view = moment.view
    scene = waiting(view, narrator)._replace(phase=moment.phase)
    if not any(event.by in narrator.setup.people for event in view.events):
        is_together = TOGETHER in narrator.setup.house
        hint = narrator.text("walk.aim") if is_together else narrator.pair_rule()
        scene = scene._replace(hint=hint)
    if narrator.helps(moment.actor):  # Peter remembers all that was seen, and no more
        move = computer.choose(view, moment.legal, "hard", Random(moment.actions))
        scene = scene._replace(advice=key_of(int(move.what[0])))
    return scene
