"""Properties that hold for every variant, level, first mover and number of people."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import record
from game.engine.events import Drew
from game.engine.rules import Setup
from game.engine.variants import LEVELS, VARIANTS
from game.engine.view import view_of
from tests.support import games
from tests.support.games import SEATS
from tests.support.sample_size import sample_size
from tests.support.samples import always_first, golden_games, setups


@given(setups)
def test_every_position_keeps_the_invariants(setup):
    games.check(list(games.positions(setup)))


@given(setups)
def test_a_record_replays_to_the_same_game(setup):
    game = games.finished(setup)
    assert record.from_json(json.loads(json.dumps(record.to_json(game)))) == game


@given(setups, st.integers(0, 5))
def test_a_view_shows_the_own_hand_and_only_backs_of_the_others(setup, place):
    seat = setup.order[place % setup.seats]
    for game in list(games.positions(setup))[:-1]:
        view = view_of(game.events, (seat,))
        hidden = {other: (None,) * len(hand) for other, hand in game.state.hands.items()}
        assert view.hands == {**hidden, seat: game.state.hands[seat]}
        for event in view.events:
            if isinstance(event, Drew):
                assert (event.card is not None) == (seat in (event.by, event.giver))


@pytest.mark.parametrize("variant", VARIANTS)
@sample_size(45, long=450)
def test_always_taking_slot_0_ends_every_game(variant, sample):
    for n in range(sample):
        setup = Setup(str(n), variant, list(LEVELS)[n % 3], SEATS[n // 3 % 3])
        assert always_first(setup).state.loser


def test_an_endless_game_fails_instead_of_hanging():
    with pytest.raises(AssertionError, match="does not end"):
        always_first(Setup("s", "vieux-garcon", players=3))


def test_released_seeds_give_the_same_games_for_ever():
    for game in golden_games():
        assert always_first(game.setup) == game
