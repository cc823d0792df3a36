"""Seeded simulation against the stated figures. Each tolerance is four standard errors."""

import pytest

from game.engine.rules import Setup
from game.engine.seats import ORDERS
from game.engine.variants import LEVELS, VARIANTS
from game.games import HOME
from game.games.peter.luck import HOLDER_LOSES, blind_loss
from tests.support import games, luck
from tests.support.sample_size import sample_size
from tests.support.samples import share

WITH_ODD_CARD = [name for name, variant in VARIANTS.items() if variant.odd]
BY_SIZE = {len(VARIANTS[name].deck): name for name in WITH_ODD_CARD}


@pytest.mark.parametrize(
    "size", [pytest.param(size, marks=[pytest.mark.long] if size > 33 else []) for size in BY_SIZE]
)
def test_the_figure_for_three_seats_agrees_with_the_markov_chain(size):
    stated = HOLDER_LOSES[size][3]
    assert stated == pytest.approx(luck.holder_loses(BY_SIZE[size], 3000), abs=0.006)


def test_the_quick_simulation_agrees_with_the_markov_chain():
    expected = HOLDER_LOSES[len(VARIANTS["animals-small"].deck)][3]
    assert luck.simulated_holder_loses("animals-small", 3, 4000) == share(expected, 4000)


@sample_size(500, long=5000)
@pytest.mark.parametrize("size", BY_SIZE)
def test_the_table_agrees_with_the_quick_simulation(size, sample):
    for seats, stated in HOLDER_LOSES[size].items():
        assert luck.simulated_holder_loses(BY_SIZE[size], seats, sample) == share(stated, sample)


@sample_size(400, long=6000)
@pytest.mark.parametrize(
    ("name", "level", "seats"),
    [
        ("animals-small", "easy", 3),
        ("animals-small", "normal", 3),
        ("colours", "easy", 2),
        ("letters", "easy", 4),
    ],
)
def test_the_luck_figure_agrees_with_play(name, level, seats, sample):
    order = ORDERS[seats]
    setups = (Setup(str(n), name, level, order[n % seats], seats=seats) for n in range(sample))
    lost = sum(games.finished(setup).state.loser == "you" for setup in setups)
    assert lost / sample == share(blind_loss(name, level, seats), sample)


@pytest.mark.parametrize(
    ("name", "seats", "losses"),
    [
        ("classic", 3, [0.325, 0.333, 0.342]),
        ("classic", 2, [0.4745, 0.5, 0.5255]),
        ("animals-small", 3, [0.297, 0.333, 0.370]),
        ("animals-small", 6, [0.163, 0.167, 0.170]),
        ("old-maid", 4, [0.25, 0.25, 0.25]),  # no card is odd until play makes it so
    ],
)
def test_each_level_has_the_figure_worked_out_by_hand(name, seats, losses):
    assert [blind_loss(name, level, seats) for level in LEVELS] == pytest.approx(losses, abs=5e-4)


@pytest.mark.parametrize("name", VARIANTS)
def test_the_levels_tilt_a_fair_game(name):
    for seats in HOME.seats:
        easy, normal, hard = (blind_loss(name, level, seats) for level in LEVELS)
        assert normal == pytest.approx(1 / seats)
        # With a large deck at a large table, it hardly matters who is dealt the odd card.
        assert easy < hard if VARIANTS[name].odd and seats < 5 else abs(easy - hard) < 0.02
