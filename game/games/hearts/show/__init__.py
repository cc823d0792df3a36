"""How Hearts is shown."""

from ....display.show import Show
from ..rules import RULES
from . import frames, rest
from .narrator import Narrator

SHOW = Show(RULES, Narrator, rest.at_rest, frames.frames, luck=lambda setup: 1 / setup.seats)
