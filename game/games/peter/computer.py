"""Black Peter's computers draw and shuffle blindly, on every level."""

from collections.abc import Sequence
from random import Random

from ...engine.dice import one_of, shuffled
from ...engine.protocol import Computer
from ...engine.rules import Action, Shuffle
from ...engine.view import View
from .rules import RULES


def choose(view: View, legal: Sequence[Action], level: str, dice: Random) -> Action:
    if isinstance(first := legal[0], Shuffle):
        return Shuffle(first.by, shuffled(first.order, dice))
    return one_of(legal, dice)


COMPUTER = Computer(RULES, choose)
