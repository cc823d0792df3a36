"""Whole games without a page, and the invariants that every game must keep."""

from collections.abc import Iterator
from random import Random

from game.engine import chance, record
from game.engine.events import Drew, Lost, Paired, Shuffled, WentOut
from game.engine.record import Game
from game.engine.rules import Action, Draw, HandOn, Setup, State

MOST_ACTIONS = 1000


def blind_action(game: Game, dice: Random) -> Action:
    state = game.state
    if state.reviewing:
        shuffles = state.hands[state.reviewing] and dice.random() < 0.3
        return chance.shuffle(state, len(game.actions)) if shuffles else HandOn(state.reviewing)
    if state.actor in game.setup.people:
        return Draw(state.turn, dice.randrange(len(state.hands[state.giver])))
    return chance.computer_action(state, len(game.actions))


def positions(setup: Setup) -> Iterator[Game]:
    """The game after the opening and after each action, with everyone drawing blind."""
    game, dice = record.begin(setup, setup.seed), Random(setup.seed)
    yield game
    while not game.state.loser:
        game = game.then(blind_action(game, dice))
        yield game


def finished(setup: Setup) -> Game:
    *_, game = positions(setup)
    return game


def check(history: list[Game]) -> None:
    """Raises AssertionError unless every position of this whole game is sound."""
    variant, last = history[0].setup.ruleset, history[-1]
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
    assert len(last.actions) < MOST_ACTIONS, "the game took too long"
    (card,) = last.state.hands[last.state.turn]
    assert last.events[-1] == Lost(last.state.turn, card, last.state.aside), "no loser"
    assert card == (variant.odd or card), "the wrong card lost"


def _check_hands(state: State, deck: list[str], laid: list[str], out: set[str]) -> None:
    cards = [*laid, state.aside] if state.aside else list(laid)
    for seat, hand in state.hands.items():
        cards += hand
        assert len(set(map(state.setup.ruleset.pair_key, hand))) == len(hand), "a pair stayed"
        assert (seat in out) == (not hand), "out and empty disagree"
    assert sorted(cards) == deck, "a card was lost or doubled"
