"""A game as data: the deal and every action. Saves, replays and links are all this record."""

from functools import reduce
from typing import Any, Generic, NamedTuple, Self, cast

from .. import json_checks
from ..json_checks import MalformedError
from . import protocol, setup_json
from .moves import Move
from .protocol import ActionT, AnyRules, Deal, Event, EventT, Result, Rules, StateT, View, ViewT
from .seats import Eyes, Order, Seat
from .setup import Setup

NEXT = "next"  # the kind of move that begins the next deal of a match
MAX_ID = 60


class Views:
    """A game's latest view for each pair of eyes, so that the next one needs only the new events.

    A game hands this cache on to the games that follow from it.
    """

    def __init__(self) -> None:
        self._latest: dict[Eyes, tuple[tuple[Event, ...], View]] = {}

    def __eq__(self, other: object) -> bool:
        """Equal any other cache, so that games compare equal whatever each has cached."""
        return isinstance(other, Views)

    def of(self, game: "AnyGame", eyes: Eyes) -> View:
        """The game as these eyes have seen it."""
        known, view = self._latest.get(eyes, ((), None))
        if not view or game.events[: len(known)] != known:
            # A view gets no seed, from which the deal could be worked out.
            known, view = (), game.rules.blank_view(game.setup._replace(seed=""), eyes)
        view = view.after_all(game.events[len(known) :])
        self._latest[eyes] = game.events, view
        return view


class Game(NamedTuple, Generic[StateT, ActionT, EventT, ViewT]):
    """The record (id, deal and actions), with the state and events that it leads to."""

    id: str
    deal: Deal
    actions: tuple[ActionT, ...]
    state: StateT
    events: tuple[EventT, ...]
    views: Views
    rewinds: int = 0  # how often moves were taken back

    @property
    def setup(self) -> Setup:
        return self.state.setup

    @property
    def rules(self) -> Rules[StateT, ActionT, EventT, ViewT]:
        return rules_of(self.setup)

    @property
    def result(self) -> Result | None:
        return self.rules.result(self.state, self.events)

    @property
    def actor(self) -> Seat:
        """The seat that the game waits for. Between two deals, that is the first person."""
        return self.setup.people[0] if self.rules.sequel(self.state) else self.state.actor

    @property
    def keepers(self) -> Order:
        """The people whose cards are secret. Between two deals there are none."""
        return () if self.rules.sequel(self.state) else self.rules.keepers(self.state)

    @property
    def waits_for_computer(self) -> bool:
        is_asked = self.actor in self.setup.people and not self.rules.plays_itself(self.state)
        return not is_asked and not self.result

    def legal_actions(self) -> tuple[ActionT, ...]:
        if self.rules.sequel(self.state):
            return (cast(ActionT, Move(self.actor, NEXT)),)
        return tuple(self.rules.legal_actions(self.state, self.actor))

    def then(self, action: ActionT) -> Self:
        if (sequel := self.rules.sequel(self.state)) and action in self.legal_actions():
            return cast(Self, begin(sequel, self.id)._replace(rewinds=self.rewinds))
        state, events = self.rules.apply(self.state, action)
        actions, events = (*self.actions, action), self.events + events
        return self._replace(actions=actions, state=state, events=events)

    def rewound(self, actions: int) -> Self:
        """The game with only its first so many actions."""
        game = begin(self.setup, self.id, self.deal)._replace(rewinds=self.rewinds + 1)
        return cast(Self, reduce(Game.then, self.actions[:actions], game))

    def view(self, eyes: Eyes) -> ViewT:
        """The game as these eyes have seen it."""
        return cast(ViewT, self.views.of(self, eyes))

    def computer_action(self, level: str = "") -> ActionT:
        """What a computer does in the actor's place, at the game's own level or at another."""
        computer: protocol.Computer[ActionT, ViewT] = self.setup.listing.part("computer").COMPUTER
        view, dice = self.view((self.actor,)), self.setup.dice(self.state.tick)
        return computer.choose(view, self.legal_actions(), level or self.setup.level, dice)

    def after_computers(self) -> Self:
        """Play on until a person must act or the game is over."""
        game = self
        while game.waits_for_computer:
            game = game.then(game.computer_action())
        return game


AnyGame = Game[Any, Any, Any, Any]  # for the code that serves every game


def rules_of(setup: Setup) -> AnyRules:
    rules: AnyRules = setup.listing.part("rules").RULES
    return rules


def begin(setup: Setup, game_id: str = "", deal: Deal | None = None) -> AnyGame:
    """A game as it stands after the deal.

    >>> game = begin(Setup(seed="soot"))
    >>> game = game.then(game.legal_actions()[0]).after_computers()
    >>> game.state.drawers
    ('you', 'right', 'left')
    >>> from_json(to_json(game)) == game
    True
    """
    rules = rules_of(setup)
    deal = deal or rules.deal(setup)
    return Game(game_id, deal, (), *rules.start(setup, deal), Views())


def to_json(game: AnyGame) -> dict[str, object]:
    return {
        **setup_json.write(game.setup),
        "id": game.id,
        "deal": {name: " ".join(hand) for name, hand in game.deal.hands.items()},
        "aside": game.deal.aside or "",
        "actions": list(map(game.rules.write_action, game.actions)),
        **({"rewinds": game.rewinds} if game.rewinds else {}),
    }


def from_json(data: object) -> AnyGame:
    """Replay a record through the rules. Anything wrong with it raises MalformedError."""
    setup = setup_json.read(data)
    rules, dealt = rules_of(setup), json_checks.field(data, "deal", dict)
    hands = {name: tuple(json_checks.text(dealt, name, 2000).split()) for name in dealt}
    deal = Deal(hands, json_checks.text(data, "aside", 20) or None)
    lines = json_checks.texts(data, "actions", setup.listing.most_actions)
    try:
        actions = tuple(map(rules.read_action, lines))
        state, opening = rules.start(setup, deal)
        events = list(opening)
        for action in actions:
            state, more = rules.apply(state, action)
            events += more
    except protocol.IllegalActionError as error:
        raise MalformedError(f"against the rules: {error}") from error
    game_id = json_checks.text(data, "id", MAX_ID)
    rewinds = json_checks.count_or_zero(data, "rewinds")
    return Game(game_id, deal, actions, state, tuple(events), Views(), rewinds)
