"""A game as data: the deal and every action. Saves, replays and links are all this record."""

import re
from typing import NamedTuple

from .. import json_checks
from ..json_checks import MalformedError
from . import chance, rules
from .events import Event
from .rules import Action, Deal, Draw, HandOn, IllegalActionError, Setup, Shuffle, State
from .seats import SEATS
from .variants import LEVELS, VARIANTS

VERSION = 1
MAX_SEED = 100
MAX_ACTIONS = 2000


class Game(NamedTuple):
    """The record (id, deal and actions), with the state and events that it leads to."""

    id: str
    deal: Deal
    actions: tuple[Action, ...]
    state: State
    events: tuple[Event, ...]

    @property
    def setup(self) -> Setup:
        return self.state.setup

    def then(self, action: Action) -> "Game":
        state, events = rules.apply(self.state, action)
        return Game(self.id, self.deal, (*self.actions, action), state, self.events + events)

    def after_computers(self) -> "Game":
        """Play on until a person must act or the game is over."""
        game = self
        while not game.state.loser and game.state.actor not in self.setup.people:
            game = game.then(chance.computer_action(game.state, len(game.actions)))
        return game


def begin(setup: Setup, game_id: str = "", deal: Deal | None = None) -> Game:
    """A game with its opening pairs laid.

    >>> game = begin(Setup(seed="soot")).then(Draw("you", 0)).after_computers()
    >>> game.state.drawers
    ('you', 'right', 'left')
    >>> from_json(to_json(game)) == game
    True
    """
    deal = deal or chance.deal(setup)
    return Game(game_id, deal, (), *rules.start(setup, deal))


def to_json(game: Game) -> dict[str, object]:
    return {
        "version": VERSION,
        "id": game.id,
        **game.setup._asdict(),
        "deal": {seat: " ".join(hand) for seat, hand in game.deal.hands.items()},
        "aside": game.deal.aside or "",
        "actions": [_write_action(action) for action in game.actions],
    }


def from_json(data: object) -> Game:
    """Replay a record through the rules. Anything wrong with it raises MalformedError."""
    json_checks.check_version(data, VERSION)
    setup = Setup(
        seed=json_checks.text(data, "seed", MAX_SEED),
        variant=json_checks.choice(data, "variant", VARIANTS, str),
        level=json_checks.choice(data, "level", LEVELS, str),
        first=json_checks.choice(data, "first", SEATS, str),
        players=json_checks.choice(data, "players", (1, 2, 3), int),
    )
    dealt = json_checks.field(data, "deal", dict)
    hands = {seat: tuple(json_checks.text(dealt, seat, 500).split()) for seat in SEATS}
    deal = Deal(hands, json_checks.text(data, "aside", 20) or None)
    try:
        game = begin(setup, json_checks.text(data, "id", 40), deal)
        for line in json_checks.texts(data, "actions", MAX_ACTIONS):
            game = game.then(_read_action(line))
    except IllegalActionError as error:
        raise MalformedError(f"against the rules: {error}") from error
    return game


def _write_action(action: Action) -> str:
    match action:
        case Draw(by, slot):
            return f"{by} draw {slot}"
        case Shuffle(by, order):
            return f"{by} shuffle {' '.join(map(str, order))}"
        case HandOn(by):
            return f"{by} hand-on"


def _read_action(line: str) -> Action:
    words = line.split() if re.fullmatch(r"[a-z]+ [a-z-]+( [0-9]{1,2})*", line) else []
    match words:
        case [by, "draw", slot]:
            return Draw(by, int(slot))
        case [by, "shuffle", *order]:
            return Shuffle(by, tuple(map(int, order)))
        case [by, "hand-on"]:
            return HandOn(by)
    raise MalformedError(f"unknown action {line[:40]!r}")
