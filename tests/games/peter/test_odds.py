from itertools import pairwise
from math import inf

import pytest

from game.engine import record
from game.engine.cards import PETER
from game.engine.rules import Draw, Setup
from game.engine.seats import ORDERS
from game.engine.variants import LEVELS, VARIANTS, ruleset
from game.engine.view import View, view_of
from game.games import HOME
from game.teaching import eye
from game.teaching import odds as coach
from game.teaching.budget import Budget
from game.teaching.worlds import NOBODY, Worlds, link
from tests.support import brute_force, games
from tests.support.games import SEATS
from tests.support.samples import seed_where

PAIR = link(("left", 0), ("right", 0), "")


def turns(setup):
    """Each position in which you must draw."""
    waiting = (g for g in games.positions(setup) if not g.state.loser and not g.state.pairing)
    return [game for game in waiting if game.state.actor == "you"]


def seen(game):
    return view_of(game.events, ("you",))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("pairs", ["auto", "manual"])
@pytest.mark.parametrize(("seats", "most_hidden"), [(2, 6), (3, 8)])
def test_the_odds_equal_brute_force_enumeration(level, pairs, seats, most_hidden):
    doubtful = 0
    for n in range(45):
        deck, first = (("a", "b"),) * (5, 6, 7, 8, 8)[n % 5], ORDERS[seats][n % seats]
        setup = Setup(str(n), "own", level, first, seats=seats, own_deck=deck).with_options(
            pairs=pairs
        )
        hands = record.begin(setup).state.hands
        hidden = sum(len(hands[seat]) for seat in setup.order[1:])
        if hidden > most_hidden or not (positions := turns(setup)):
            continue
        exact = brute_force.odds_at_each_turn(setup, seen(games.finished(setup)))
        for game, expected in zip(positions, exact, strict=True):
            for ask in (coach.odds, coach.within_limit):
                odds = ask(setup, seen(game), game.state.giver)
                assert odds == pytest.approx(expected, abs=1e-9)
                assert [x in (0, 1) for x in odds] == [min(x, 1 - x) < 1e-9 for x in expected]
            doubtful += 0 < max(odds) < 1
    assert doubtful > 20


def test_a_pair_that_you_have_yet_to_find_is_as_good_as_laid():
    waits = set()
    for n in range(20):
        setup = Setup(str(n), first=SEATS[n % 3]).with_options(pairs="manual")
        for game, laid in pairwise(games.positions(setup)):
            if game.state.pairing and not laid.state.loser:
                before, after = (coach.odds(setup, seen(one), "left") for one in (game, laid))
                assert before == after
                waits.add(bool(game.state.drawers))
    assert waits == {False, True}


def test_hand_sizes_are_evidence():
    def five_seven_three(game):
        hands = game.state.hands
        return [len(hands[seat]) for seat in SEATS] == [5, 3, 7] and PETER not in hands["you"]

    game = record.begin(Setup(seed_where(five_seven_three)))
    assert sum(coach.odds(game.setup, view_of(game.events, ("you",)), "left")) == pytest.approx(
        5 / 6
    )


@pytest.mark.parametrize("variant", ["classic", "jack", "vieux-garcon", "animals"])
def test_the_coach_is_sure_whenever_the_eye_is_and_never_wrongly(variant):
    sure = 0
    for n in range(60):
        setup = Setup(str(n), variant, list(LEVELS)[n % 3])
        for game in turns(setup):
            view, state = seen(game), game.state
            odds = coach.odds(setup, view, state.giver)
            truth = tuple(float(card == ruleset(setup).odd) for card in state.hands[state.giver])
            assert all(r == real for r, real in zip(odds, truth, strict=True) if r in (0, 1))
            if eye.follow(setup, view):
                assert odds == truth
                sure += 1
    assert sure > 50


@pytest.mark.parametrize("seats", HOME.seats)
def test_the_eye_is_right_at_any_table(seats):
    followed = 0
    for n in range(36):
        variant, pairs = ("classic", "babanuki")[n % 2], ("auto", "manual")[n // 18]
        setup = Setup(str(n), variant, list(LEVELS)[n % 3], seats=seats).with_options(pairs=pairs)
        view = View(("you",))
        for game in games.positions(setup):
            view = view.after_all(game.events[len(view.events) :])
            if not game.state.loser and (place := eye.follow(setup, view)):
                assert game.state.hands[place[0]][place[1]] == ruleset(setup).odd
                followed += place[0] != "you"
    assert followed > 20


def test_the_coach_serves_one_player_at_a_small_table_if_each_card_has_one_partner():
    unserved = {name for name in VARIANTS if not coach.serves(Setup("", name))}
    assert unserved == {"old-maid", "babanuki", "jijinuki"}
    assert [seats for seats in HOME.seats if coach.serves(Setup("", seats=seats))] == [2, 3]
    own = Setup("", "own", own_deck=(("a", "b"),) * 4)
    assert coach.serves(own.with_options(pairs="manual"))
    assert not coach.serves(Setup("", players=2))
    assert not coach.serves(Setup("", device="flat"))


def test_the_coach_gives_no_odds_that_it_cannot_know():
    game = record.begin(Setup("", seats=4))
    assert coach.within_limit(game.setup, seen(game), "left") is None
    with pytest.raises(ValueError, match="3 seats"):
        coach.odds(game.setup, seen(game), "left")


def test_the_coach_loses_track_rather_than_work_on_and_on():
    game, answers = record.begin(Setup("17", "vieux-garcon")).after_computers(), []
    for slot in map(int, "97335153180786080000022110"):
        answers.append(coach.within_limit(game.setup, seen(game), game.state.giver))
        game = game.then(Draw("you", slot)).after_computers()
    assert None in answers
    assert all(answers[:10])


def test_the_weights_of_a_very_long_game_do_not_overflow():
    worlds = Worlds([([link(NOBODY, ("left", 0), PETER), *[PAIR] * 10], 1)], Budget(inf))
    for _ in range(400):
        worlds.change_one(lambda old: old if old == PAIR else None)  # weighs ten times as much
        worlds.change_all(lambda old: old)
    assert worlds.peters_chances() == {("left", 0): 1}
