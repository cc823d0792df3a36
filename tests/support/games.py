"""Whole games without a page, and the invariants that every game must keep."""

from collections.abc import Callable, Iterator
from itertools import product
from random import Random
from typing import cast

from game.engine import record, rules
from game.engine.events import Drew, Lost, Paired, Shuffled, WentOut
from game.engine.record import AnyGame
from game.engine.rules import Action, Arrange, Mix, Setup, Shuffle, State
from game.engine.seats import ORDERS, Seat
from game.engine.variants import LEVELS, VARIANTS, ruleset
from game.engine.view import View
from game.games import HOME
from game.games.peter import hands
from game.teaching import eye

MOST_ACTIONS = 1000
SEATS = ORDERS[3]  # of the usual table
Chooser = Callable[[AnyGame, Random], Action]


def blind_action(game: AnyGame, dice: Random) -> Action:
    """A person does anything that is legal. On a flat table, anyone may shuffle in between."""
    state = game.state
    if state.actor not in game.setup.people:
        return cast(Action, game.computer_action())
    if game.setup.device == "flat" and dice.random() < 0.2:
        return hands.shuffling(game, dice.choice(state.live_people))[0]
    legal = list(rules.legal_actions(state, state.actor))
    if state.reviewing and dice.random() < 0.7:
        return legal[0]
    action = dice.choice(
        [one for one in legal if state.reviewing or not isinstance(one, Arrange | Mix)]
    )
    return hands.shuffling(game, state.actor)[0] if isinstance(action, Shuffle) else action


def first_action(game: AnyGame, _: Random) -> Action:
    """A person takes slot 0, lays the first pair and hands on."""
    state = game.state
    if state.actor not in game.setup.people:
        return cast(Action, game.computer_action())
    return next(rules.legal_actions(state, state.actor))


def positions(setup: Setup, choose: Chooser = blind_action) -> Iterator[AnyGame]:
    """The game after the opening and after each action. An endless game raises."""
    game, dice = record.begin(setup, setup.seed), Random(setup.seed)
    yield game
    while not game.state.loser:
        assert len(game.actions) < MOST_ACTIONS, "the game does not end"
        game = game.then(choose(game, dice))
        yield game


def kinds() -> list[Setup]:
    """Every variant and level at every table, with one, two and all people, in every way."""
    return [
        Setup("", variant, level, first, players, seats, (), device).with_options(pairs=pairs)
        for variant, level, seats in product(VARIANTS, LEVELS, HOME.seats)
        for first, players in product(ORDERS[seats], sorted({1, 2, seats}))
        for device, pairs in (("pass", "auto"), ("pass", "manual"), ("flat", "auto"))
    ]


def finished(setup: Setup, choose: Chooser = blind_action) -> AnyGame:
    *_, game = positions(setup, choose)
    return game


def check(history: list[AnyGame]) -> None:
    """Raises AssertionError unless every position of this whole game is sound."""
    variant, last = ruleset(history[0].setup), history[-1]
    deck, laid, out, known = sorted(variant.deck), list[str](), set[str](), 0
    for game in history:
        for event in game.events[known:]:
            if isinstance(event, Drew):
                assert not out & {event.by, event.giver}, "an empty seat acted"
            elif isinstance(event, Paired):
                assert len(set(map(variant.pair_key, event.cards))) == 1, "a false pair"
                laid += event.cards
            elif isinstance(event, Shuffled | WentOut):
                assert event.by not in out, "an empty seat acted"
                out |= {event.by} if isinstance(event, WentOut) else set()
        known = len(game.events)
        _check_hands(game.state, deck, laid, out)
    (card,) = last.state.hands[last.state.turn]
    assert last.events[-1] == Lost(last.state.turn, card, last.state.aside), "no loser"
    assert card == (variant.odd or card), "the wrong card lost"


def _check_hands(state: State, deck: list[str], laid: list[str], out: set[str]) -> None:
    cards = [*laid, state.aside] if state.aside else list(laid)
    for seat, hand in state.hands.items():
        cards += hand
        holds_pair = len(set(map(ruleset(state.setup).pair_key, hand))) < len(hand)
        assert holds_pair == (seat in state.pairing), "a pair stayed"
        assert (seat in out) == (not hand) or seat in state.may_go_out, "out and empty disagree"
    assert sorted(cards) == deck, "a card was lost or doubled"


def risks_by_eye(setup: Setup, view: View, giver: Seat) -> tuple[float, ...]:
    """The risk of each of the giver's backs, for a player who only follows Peter by eye."""
    return eye.risks_at(eye.follow(setup, view), giver, len(view.hands[giver]))
