"""How Heart to Heart is shown."""

from ....display.show import USUAL_FIGURES, Show
from ..rules import RULES
from . import frames, rest
from .narrator import Narrator

WON_BY_LUCK = {"easy": 0.5, "normal": 0.23, "hard": 0.0}  # from `python -m bench.heart_to_heart`

SHOW = Show(
    RULES,
    Narrator,
    rest.at_rest,
    frames.frames,
    figures={**USUAL_FIGURES, "heart.fewest": "best"},
    luck=lambda setup: WON_BY_LUCK[setup.level],
)
