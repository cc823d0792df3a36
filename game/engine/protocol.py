"""What a game's `rules.py` and `computer.py` have to give.

States, actions, events and views are each game's own immutable values. `Rules` is generic in these
four, and a game's `Computer` and `Show` name its rules, so mypy checks the parts against each
other. The rest of the program passes the values on, and reads only what the protocols here name.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from .cards import Card, Hand
from .seats import Eyes, Order, Seat
from .setup import Setup


class State(Protocol):
    """The whole truth about a game. Only its rules may look further inside."""

    @property
    def setup(self) -> Setup: ...

    @property
    def actor(self) -> Seat:
        """The seat that the game waits for."""

    @property
    def tick(self) -> int:
        """The number that picks a computer's next dice."""


class Action(Protocol):
    @property
    def by(self) -> Seat: ...


Event = Any  # to the code that serves every game, which never looks inside one


class View(Protocol):
    """The game as some eyes have seen it. Computers and the page get nothing else."""

    @property
    def eyes(self) -> Eyes: ...

    @property
    def events(self) -> tuple[Event, ...]:
        """The game's events, without the faces that these eyes did not see."""

    def after_all(self, events: Iterable[Event]) -> Self: ...


StateT = TypeVar("StateT", bound=State)
ActionT = TypeVar("ActionT", bound=Action)
EventT = TypeVar("EventT")
ViewT = TypeVar("ViewT", bound=View)


class IllegalActionError(ValueError):
    """The rules forbid this deal or action."""


class HouseRulesError(ValueError):
    """These house rules make no game. The message is the key of a sentence that says why."""


class Deal(NamedTuple):
    hands: Mapping[str, Hand]  # of each seat, and of each pile such as "stock"
    aside: Card | None = None

    def check(self, sizes: Mapping[str, int], deck: Iterable[Card]) -> None:
        """Refuse a deal of other sizes or cards, as may come from a link or a file."""
        if {name: len(hand) for name, hand in self.hands.items()} != sizes:
            raise IllegalActionError(f"The hands must have the sizes {sizes}.")
        cards = [card for hand in self.hands.values() for card in hand]
        if sorted(cards if self.aside is None else [*cards, self.aside]) != sorted(deck):
            raise IllegalActionError("These are not the cards of the deck.")


class Result(NamedTuple):
    winners: Order  # nobody, if a solitaire is lost
    places: Mapping[Seat, int]  # from 1; a tie shares its place
    scores: Mapping[Seat, int]
    effort: int = 0  # where players try to beat their own best, such as turns; less is better
    facts: Mapping[str, object] = {}  # more to tell a page that embeds the game
    feats: Mapping[Seat, Mapping[str, int]] = {}  # what each seat did, for the family book
    next_size: int = 0  # for a small child who is ready for more cards


def ranked(scores: Mapping[Seat, int], *, lowest_wins: bool = False) -> Result:
    """The result that these scores give.

    >>> ranked({"you": 3, "right": 2, "left": 3})[:2]
    (('you', 'left'), {'you': 1, 'right': 3, 'left': 1})
    """
    best_first = sorted(scores.values(), reverse=not lowest_wins)
    places = {seat: best_first.index(score) + 1 for seat, score in scores.items()}
    return Result(tuple(seat for seat in places if places[seat] == 1), places, scores)


class Rules(NamedTuple, Generic[StateT, ActionT, EventT, ViewT]):
    """A game's `RULES`. They know nothing of time, the page, the language or the device."""

    deal: Callable[[Setup], Deal]
    # These two give the new state and the events that led to it, or raise IllegalActionError.
    start: Callable[[Setup, Deal], tuple[StateT, tuple[EventT, ...]]]
    apply: Callable[[StateT, ActionT], tuple[StateT, tuple[EventT, ...]]]
    legal_actions: Callable[[StateT, Seat], Iterable[ActionT]]
    # None until the game, or the whole match, is over.
    result: Callable[[StateT, Sequence[EventT]], Result | None]
    blank_view: Callable[[Setup, Eyes], ViewT]  # before the deal
    cards: Callable[[StateT, Sequence[EventT]], Iterable[Card]]  # all of them, wherever they are
    # An action as a line of the record, and back.
    write_action: Callable[[ActionT], str]
    read_action: Callable[[str], ActionT]
    # The people who hold cards that others must not see. Two or more need the curtain.
    keepers: Callable[[StateT], Order] = lambda state: ()
    # A blind action shows no card, so it can be offered behind the curtain, and lifts it.
    is_blind: Callable[[ActionT], bool] = lambda action: False
    # The actor's move is the only one, and so dull that a person need not be asked for it.
    plays_itself: Callable[[StateT], bool] = lambda state: False
    # The actions that are made for a small child before this one, since they are easy to forget.
    forgettable: Callable[[StateT, ActionT], Sequence[ActionT]] = lambda state, action: ()
    # The next deal of a match, once this one is played out.
    sequel: Callable[[StateT], Setup | None] = lambda state: None
    # The setup's house rules in their one plain form. It may raise HouseRulesError.
    settle_house: Callable[[Setup], tuple[str, ...]] = lambda setup: setup.house


class Computer(NamedTuple, Generic[ActionT, ViewT]):
    """A game's `COMPUTER`. It cannot cheat, because it is never handed the state."""

    rules: Rules[Any, ActionT, Any, ViewT]  # that it plays by
    choose: Callable[[ViewT, Sequence[ActionT], str, Random], ActionT]  # view, legal, level, dice


AnyRules = Rules[Any, Any, Any, Any]  # for the code that serves every game
