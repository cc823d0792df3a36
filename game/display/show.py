"""What a game's `show` has to give. It knows nothing of the DOM, and never sees the state."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from ..engine.protocol import ActionT, EventT, Result, Rules, ViewT
from ..engine.seats import Order, Seat
from ..engine.setup import Setup
from ..player.par import Pars
from ..player.settings import Settings
from .frames import already_dealt
from .narrator import Narrator
from .scene import Phase, Scene

USUAL_FIGURES = {
    f"stats.{name}": name for name in ("played", "won", "helped", "streak", "best_streak")
}


NarratorT = TypeVar("NarratorT", bound=Narrator)
DraftT = TypeVar("DraftT")


class Moment(NamedTuple, Generic[ViewT, ActionT]):
    """A game that waits for a person, or is over."""

    view: ViewT  # as whoever has the device sees it; behind the curtain, nobody has it
    phase: Phase  # "your-turn", "handover" or "over"
    actor: Seat
    legal: tuple[ActionT, ...]  # the actor's; behind the curtain, only the blind ones
    draft: object = None  # from the last `Choose`, until a move is made
    result: Result | None = None
    actions: int = 0  # how many actions the record holds
    settings: Settings = Settings()
    is_for_small_children: bool = False
    best: int = 0  # at the end: the player's least effort in this kind of game
    is_evening: bool = False
    rewinds: int = 0  # how often moves were taken back
    hints: int = 0  # how many were asked for
    movers: Order = ()  # the seat that took each of the record's actions
    kept_draft: str = ""
    pars: Pars = {}

    def draft_or(self, empty: DraftT) -> DraftT:
        """The draft, if it is of the same type as `empty`, and otherwise `empty`."""
        return self.draft if isinstance(self.draft, type(empty)) else empty


class Show(NamedTuple, Generic[ViewT, ActionT, EventT, NarratorT]):
    """A game's `SHOW`."""

    rules: Rules[Any, ActionT, EventT, ViewT]  # of the game that it shows
    narrator: type[NarratorT]  # its sentences
    at_rest: Callable[[Moment[ViewT, ActionT], NarratorT], Scene]
    # The scenes that lead from a view through these events, as the view's eyes saw them.
    frames: Callable[[ViewT, Sequence[EventT], NarratorT], Iterable[Scene]]
    # The scenes between the last frame and this scene at rest.
    lead_in: Callable[[Scene], Iterable[Scene]] = lambda rest: ()
    # The opening of a visit's first game, for which the player has already had to wait.
    after_loading: Callable[[Iterable[Scene]], Iterable[Scene]] = already_dealt
    # The statistics to show: the key of each label, and the field of `Tally`.
    figures: Mapping[str, str] = USUAL_FIGURES
    patience: float = 2.5  # seconds before the finger helps a small child
    luck: Callable[[Setup], float | None] = lambda setup: None  # the share won by blind play


AnyShow = Show[Any, Any, Any, Narrator]  # for the code that serves every game


def show_of(setup: Setup) -> AnyShow:
    show: AnyShow = setup.listing.part("show").SHOW
    return show
