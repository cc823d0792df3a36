"""How Find the Pairs is shown."""

from ....display.show import USUAL_FIGURES, Show
from ..rules import RULES
from . import frames, rest
from .narrator import Narrator

SHOW = Show(
    RULES,
    Narrator,
    rest.at_rest,
    frames.frames,
    figures={**USUAL_FIGURES, "stats.best": "best"},
    patience=6,  # the finger gives pairs away, so a child gets time to remember first
)
