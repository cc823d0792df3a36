"""What the table remembers between two moves."""

from typing import NamedTuple

from ....engine.moves import Move
from ..hints import Hint


class Draft(NamedTuple):
    chosen: int | None = None  # the slot of a pair's first card
    hint: Hint | None = None
    is_after_loss: bool = False  # the move that was just taken back cannot win
    restarted: tuple[Move, ...] = ()  # the moves that Restart has just wiped
