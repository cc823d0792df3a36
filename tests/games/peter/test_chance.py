"""Seeded simulation against exact figures. Each tolerance is four standard errors."""

from collections import Counter
from math import sqrt
from statistics import mean, stdev

import pytest

from game.engine import record
from game.engine.rules import Setup
from game.engine.variants import VARIANTS
from game.games.peter.rules import deal
from tests.support import games
from tests.support.games import SEATS
from tests.support.sample_size import sample_size
from tests.support.samples import position, share


@pytest.mark.parametrize(
    ("first", "losses"),
    [
        ("you", (0.3635, 0.4331, 0.2034)),
        ("right", (0.2034, 0.3635, 0.4331)),
        ("left", (0.4331, 0.2034, 0.3635)),
    ],
)
@sample_size(600, long=4000)
def test_blind_play_on_normal_matches_the_markov_chain(first, losses, sample):
    states = [games.finished(Setup(f"{first}{n}", first=first)).state for n in range(sample)]
    losers = Counter(state.loser for state in states)
    assert [losers[seat] / sample for seat in SEATS] == [share(loss, sample) for loss in losses]
    draws = [len(state.drawers) for state in states]
    assert mean(draws) == pytest.approx(21.86, abs=4 * stdev(draws) / sqrt(sample))


@pytest.mark.parametrize(
    ("setup", "card", "to_you"),
    [
        ({"level": "easy"}, "BP", 1 / 6),
        ({"level": "normal"}, "BP", 1 / 3),
        ({"level": "hard"}, "BP", 1 / 2),
        ({"level": "easy", "variant": "jack"}, "JS", 1 / 6),
        ({"level": "hard", "players": 2}, "BP", 1 / 3),
        ({"level": "hard", "variant": "old-maid"}, "QS", 1 / 3),
    ],
)
@sample_size(2000, long=9000)
def test_who_is_dealt_the_odd_card_and_where(setup, card, to_you, sample):
    deals = [deal(Setup(str(n), **setup)).hands for n in range(sample)]
    places = [(s, hand.index(card)) for hands in deals for s, hand in hands.items() if card in hand]
    seats, expected = Counter(seat for seat, _ in places), (to_you, *[(1 - to_you) / 2] * 2)
    assert [seats[seat] / sample for seat in SEATS] == [share(odds, sample) for odds in expected]
    slots, size = Counter(slot for seat, slot in places if seat == "left"), len(deals[0]["left"])
    for slot in range(size):
        assert slots[slot] / seats["left"] == share(1 / size, seats["left"])


def computer_action(state, tick):
    return record.Game(
        "", None, (), state._replace(tick=tick), (), record.Views()
    ).computer_action()


def test_a_computer_picks_every_slot_of_a_much_larger_hand_equally():
    state = position("7C 8C 9C 10C JC QC KC AC 7H 8H 9H BP", "7S", "8S", "right")
    picks = Counter(computer_action(state, number).slot for number in range(6000))
    assert {slot: n / 6000 for slot, n in picks.items()} == dict.fromkeys(
        range(12), share(1 / 12, 6000)
    )


def test_a_shuffle_is_uniform():
    state = position("7C", "7S 8C BP", "8S")._replace(must_shuffle=("right",))
    orders = Counter(computer_action(state, number).order for number in range(6000))
    assert [n / 6000 for n in orders.values()] == [share(1 / 6, 6000)] * 6


def test_jijinuki_sets_any_card_aside():
    aside = {record.begin(Setup(str(n), "jijinuki")).state.aside for n in range(600)}
    assert aside == set(VARIANTS["jijinuki"].deck)
