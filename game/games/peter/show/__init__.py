"""How Black Peter is shown."""

from ....display.show import Show
from ..luck import blind_wins
from ..rules import RULES
from . import frames, rest
from .narrator import Narrator

SHOW = Show(
    RULES,
    Narrator,
    rest.at_rest,
    frames.frames,
    lead_in=frames.offering,
    after_loading=frames.after_loading,
    figures={
        "stats.played": "played",
        "stats.safe": "won",
        "stats.out_first": "first",
        "stats.lost": "lost",
        "stats.streak": "streak",
        "stats.best_streak": "best_streak",
    },
    luck=blind_wins,
)
