"""What a press can mean, besides one of the game's actions."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from ..engine.protocol import Action
from ..engine.record import AnyGame

# A face is known by a key of the game's choice. A back is known only by where it lies, because a
# lasting key would let a reader of the document follow it.
Key = str | tuple[str, int]


class Cue(Enum):
    """A press that makes no move. It keeps a card a button while an open scene plays."""

    NOTHING = auto()
    HURRY = auto()  # this frame ends at once


class Choose(NamedTuple):
    """A half-made choice. It is not a move, and comes back to the game as `Moment.draft`."""

    draft: object
    say: str = ""  # for a screen reader
    kept: str | None = None  # what outlasts a reload, as `Moment.kept_draft`, if that changes


class Refuse(NamedTuple):
    """Refuse the press: the cards wobble, the status says why, and the draft is replaced."""

    why: str
    cards: tuple[Key, ...] = ()
    draft: object = None


class Rewind(NamedTuple):
    """Take moves back."""

    actions: int  # how many of the record's actions stay
    say: str  # announced to a screen reader
    draft: object = None


class Redo(NamedTuple):
    """Make moves again that were taken back, all at once."""

    actions: tuple[Action, ...]
    say: str


class Consult(NamedTuple):
    """Ask for a hint, which counts as help. `ask` gives the press that shows the hint."""

    ask: Callable[[AnyGame], "Press"]


class Roll(NamedTuple):
    """An action that needs the game's dice, which a scene never has. `ask` gives the action."""

    ask: Callable[[AnyGame], Action]


# None takes no press.
Press = Action | Cue | Choose | Refuse | Rewind | Redo | Consult | Roll | None
