"""Taking a move back, for someone alone against computers, and the help that a result names."""

from typing import Any

from ..engine.setup import Setup
from .buttons import button
from .catalogue import Text
from .presses import Rewind
from .scene import Key, Look
from .show import Moment


def take_back_button(
    text: Text, setup: Setup, moment: Moment[Any, Any] | None = None, *, whole_turn: bool = True
) -> dict[Key, Look]:
    """The button that leads back to the person's last turn, unless several people play.

    A whole turn is all of the person's moves in a row. The button is disabled without a `moment`.
    """
    if setup.players > 1:
        return {}
    is_own = [seat in setup.people for seat in moment.movers] if moment else []
    turns = [n for n, own in enumerate(is_own) if own and not (whole_turn and n and is_own[n - 1])]
    rewind = Rewind(turns[-1], text("help.taken-back")) if turns else None
    return {"take-back": button(text("button.take-back"), "undo-arrow", rewind, id="take-back")}


def help_used(text: Text, hints: int, take_backs: int) -> list[str]:
    """The hints and take-backs of the whole game, in words."""
    counts = {"help.hints": hints, "help.take-backs": take_backs}
    return [text(key, count=count) for key, count in counts.items() if count]
