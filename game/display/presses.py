"""What a press can mean, besides one of the game's actions."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from ..engine.protocol import Action
from ..engine.record import Game

# A face is known by a key of the game's choice. A back is known only by where it lies, because a
# lasting key would let a reader of the document follow it.
Key = str | tuple[str, int]


class Cue(Enum):
    """For an open scene, whose cards stay buttons even while they cannot be played."""

    NOTHING = auto()
    HURRY = auto()  # this frame ends at once


class Choose(NamedTuple):
    """A half-made choice. It is not a move, and comes back to the game as `Moment.draft`."""

    draft: object
    say: str = ""  # to a screen reader


class Refuse(NamedTuple):
    """The cards wobble, the line says why, and the draft is dropped or replaced."""

    why: str
    cards: tuple[Key, ...] = ()
    draft: object = None


class Rewind(NamedTuple):
    """Take moves back."""

    actions: int  # how many of the record's actions stay
    say: str  # to a screen reader


class Consult(NamedTuple):
    """For what takes time to work out, such as a hint. `ask` gives the press that is meant."""

    ask: Callable[[Game], "Press"]


Press = Action | Cue | Choose | Refuse | Rewind | Consult | None  # None takes no press
