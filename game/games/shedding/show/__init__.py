"""How the shedding games are shown."""

from ....display.show import Show
from ..rules import RULES
from . import frames, rest
from .narrator import Narrator

SHOW = Show(RULES, Narrator, rest.at_rest, frames.frames)
